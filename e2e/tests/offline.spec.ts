// The installed app, and what can be played with no network.
import { PNG } from "pngjs";
import { expectAccessible } from "../support/access.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { expectKeptForOffline, goOffline } from "../support/offline.ts";
import type { Player } from "../support/player.ts";
import { startProxy } from "../support/proxy.ts";
import type { Server } from "../support/server.ts";
import { followClues, newGame, openSwamp } from "../support/snark.ts";
import { expectPhase, expectRanked, finalScore, openRun } from "../support/solo.ts";
import { TUTORIALS } from "../support/tutorials.ts";

const WORKER = { serviceWorkers: "allow", reducedMotion: "reduce" } as const;

/** One look at the lobby, and then no server and no network. */
async function visitOnce(player: Player, server: Server): Promise<void> {
  await player.page.goto(server.url);
  await expectKeptForOffline(player.page);
  await server.kill();
  await goOffline(player.page);
}

test("Chromium finds the app fit to install, and its icons are as stated", async ({ server, newPlayer }) => {
  const { page } = await newPlayer(PHONE);
  await page.goto(server.url);
  const browser = await page.context().newCDPSession(page);
  const { url, errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test has a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { icons } = JSON.parse(data ?? "");
  expect(icons).toHaveLength(3);
  for (const { src, sizes } of icons) {
    const { width, height } = PNG.sync.read(await (await page.request.get(new URL(src, url).href)).body());
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test("offline, bots and pass and play work, unranked, and outlast a reload", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ ...PHONE, ...WORKER });
  const { page } = player;
  await visitOnce(player, server);
  await player.openMenu(server.url, "Zha");
  await player.sees("You are offline.");
  await expectAccessible(player);
  await expect(player.button("Play a friend")).toBeHidden();

  await player.press("Medium Bot");
  await player.sees(/^Unranked/);
  await expect(page.locator(".plate.far")).toContainText("Medium Bot");
  const result = page.locator(".result");
  for (let rounds = 1; !(await result.isVisible()); rounds++) {
    await player.showSigns("Plane", "Plane");
    await expect(page.locator(".log li")).toHaveCount(rounds);
    await page.reload();
    await expect(page.locator(".log li")).toHaveCount(rounds);
  }
  await player.sees(/^(You win|Medium Bot wins)!$/);
  await player.press("Play again");
  await player.sees("You defend. Pick 2 signs.");

  await player.openMenu(server.url, "Chopsticks");
  await player.press("Perfect Bot");
  await player.tapHand("left", "right");
  await expect(page.locator(".log li")).toHaveText([/^2Perfect Bot /, /^1You /]);

  await player.openMenu(server.url, "Thumbs");
  await player.press("Pass and play");
  await player.sees(/^Unranked/);
  await player.press("I am Player 1");
  await player.showThumbs(1, 2);
  await player.press("I am Player 2");
  await player.showThumbs(1);
  await expect(page.locator(".log li")).toHaveCount(1);
});

test("a bot takes over on this device when the server goes, with no service worker", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  await player.openMenu(`http://laptop.test:${server.port}/`, "Thumbs");
  await expect(player.button("Easy Bot")).toBeVisible();
  await server.kill();
  await player.press("Easy Bot");
  await player.sees("We cannot reach the server, so this match is unranked.");
  await player.showThumbs(1, 2);
  await expect(player.page.locator(".log li")).toHaveCount(1);
});

test("offline, every game for one plays unranked, and is ranked again with the network", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ ...DESKTOP, ...WORKER });
  const { page } = player;
  await visitOnce(player, server);
  await player.openMenu(server.url, "Hunt the Snark");
  await openSwamp(player, "7 × 7", "1", false);
  await newGame(player);
  await player.sees(/^Unranked/);
  await followClues(player);

  for (const [game, start] of Object.entries({
    "Whack-a-Mole": "Enter",
    NumWarrior: "Numpad5",
    "Ten-Key Test": "Numpad5",
    "Blaster Run": "Space",
  })) {
    await player.openMenu(server.url, game);
    await player.press("Play");
    await player.sees(/Unranked/);
    await page.keyboard.press(start);
    await expectPhase(page, "playing");
  }

  await openRun(player, server.url, "moles", "custom-9-500-1000-6");
  await page.keyboard.press("Space");
  await finalScore(player);
  await player.sees(/Unranked/);

  await server.start();
  await page.context().setOffline(false);
  await openRun(player, server.url, "tenkey", "1min");
  await expectRanked(player);
});

test("offline, a tutorial of each kind can be finished", async ({ server, newPlayer }) => {
  const player = await newPlayer({ ...DESKTOP, ...WORKER });
  await visitOnce(player, server);
  for (const game of ["Zha", "Hunt the Snark", "Ten-Key Test"]) {
    await player.openMenu(server.url, game);
    await player.press("Teach me");
    for (const [index, step] of (TUTORIALS[game] ?? []).entries()) {
      await expect(player.page.getByRole("region", { name: "Coach" })).toContainText(`${index + 1} of `);
      await step(player);
    }
    await player.sees("You are ready!");
  }
});

test("under a path behind a proxy, a changed site replaces what was kept, and a 502 shows it", async ({
  server,
  newPlayer,
}) => {
  const proxy = await startProxy(server.port, "/arcade");
  const lobby = `http://127.0.0.1:${proxy.port}/arcade/`;
  const player = await newPlayer({ ...PHONE, ...WORKER });
  const keptBuilds = (): Promise<string[]> => player.page.evaluate(() => caches.keys());
  try {
    await server.restart(["--public-url", lobby]);
    await player.page.goto(lobby);
    await expectKeptForOffline(player.page);
    const [first] = await keptBuilds();

    await server.restart(["--public-url", lobby, "--hide-game", "blaster"]);
    await player.page.reload();
    await expect(player.button(/^Zha/)).toBeVisible();
    await expect(player.button(/^Blaster Run/)).toHaveCount(0);
    await expect.poll(keptBuilds, { timeout: 30_000 }).not.toContain(first);

    await server.kill();
    await player.page.reload();
    await player.sees("You are offline.");
    await expect(player.button(/^Blaster Run/)).toHaveCount(0);
    await player.press(/^Zha/);
    await expect(player.button("Easy Bot")).toBeVisible();
  } finally {
    proxy.close();
  }
});
