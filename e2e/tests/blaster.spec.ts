// Blaster Run, from its start screen to its board, by every kind of control.
import type { Locator, Page } from "@playwright/test";
import { DESKTOP, expect, SIDEWAYS, test } from "../support/fixtures.ts";
import { allowSkipping, playFor, skipRestOfRun, turnFramesByHand } from "../support/frames.ts";
import { dealRecording, playRecording, plugIn, pressButton, recording } from "../support/gamepad.ts";
import type { Player } from "../support/player.ts";
import {
  expectPhase,
  expectRanked,
  finalScore,
  numberIn,
  openRun,
  scoreOnServer,
  stat,
} from "../support/solo.ts";

function health(page: Page): Locator {
  return page.getByRole("meter", { name: "Health" });
}

/** The place in the window of a place in the 960 by 540 view. */
async function inView(page: Page, x: number, y: number): Promise<{ x: number; y: number }> {
  const box = await page.locator("canvas").boundingBox();
  if (!box) throw new Error("there is no view");
  return { x: box.x + (x * box.width) / 960, y: box.y + (y * box.height) / 540 };
}

async function playClassic(player: Player, lobbyUrl: string): Promise<void> {
  await turnFramesByHand(player.page);
  await player.openMenu(lobbyUrl, "Blaster Run");
  await player.choose("Level", "Classic");
  await player.page.getByLabel("Skip intro").check();
  await player.press("Play");
  await expectPhase(player.page, "playing");
}

test("start screen, intro, play, pause, restart, game over and the board", async ({ server, newPlayer }) => {
  await server.useFakeClock();
  const player = await newPlayer({ viewport: { width: 800, height: 520 } });
  const { page } = player;
  await allowSkipping(page);
  await player.openMenu(server.url, "Blaster Run");
  for (const name of ["Arcade", "Juno", "Desert"])
    await expect(page.getByRole("radio", { name })).toBeChecked();
  await player.choose("Level", "Classic");
  await player.choose("Hero", "Moss");
  await player.choose("Map", "Forest");
  await player.press("Play");
  await player.sees("The Rust Gang saw it come down.");
  await expect(page.getByText(/^Unranked/)).toHaveCount(0);
  await page.keyboard.press("KeyZ");
  await expectPhase(page, "playing");

  const shootATrooper = async (): Promise<void> => {
    const { x, y } = await inView(page, 700, 400);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await expect(stat(page, "Combo")).not.toHaveText("0");
    await page.mouse.up();
  };
  await shootATrooper();
  await page.keyboard.press("KeyP");
  await expect(page.locator("canvas")).toBeHidden();
  for (const name of ["Continue", "Controls"]) await expect(player.button(name)).toBeVisible();
  await player.press("Restart");
  await expect(stat(page, "Bullets")).toHaveText("30");
  await expect(stat(page, "Score")).toHaveText("0");
  await shootATrooper();

  const finish = page.waitForResponse(/\/finish/, { timeout: 60_000 });
  server.skip(200);
  await skipRestOfRun(page);
  const score = await finalScore(player);
  await player.sees("Game Over");
  for (const figure of ["Enemies spawned", "Waves completed", "Highest combo"]) await player.sees(figure);
  expect(score).toBeGreaterThan(10);
  expect(await (await finish).json()).toMatchObject({ score, rank: 1 });
  expect(await scoreOnServer(player, "blaster", "classic")).toBe(score);
  await expect(player.rows("Leaderboard")).toHaveText([new RegExp(`You${score}Replay$`)]);
  const watch = await player.button("Watch the replay").first().getAttribute("href");
  const replay = await page.request.get(`${server.url}api/v1/replays/${watch?.replace("replay/", "")}`);
  expect((await replay.json()).options).toEqual({ hero: "copilot", map: "forest" });

  await player.press("Retry");
  await expect(stat(page, "Wave")).toHaveText("1/3");
  await expect(health(page)).toHaveText("100");
});

test("every fault in the options has its message; Close discards, Default refills, Save applies", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  const [minutes, seconds, between, decrease, packs] = [
    "Wave minutes",
    "Wave seconds",
    "Seconds between troopers",
    "Decrease per wave",
    "Milliseconds between health packs",
  ] as const;
  await player.openMenu(server.url, "Blaster Run");
  await player.choose("Level", "Classic");
  await player.press("Options");
  for (const [field, text, message] of [
    ...[minutes, seconds, between, decrease, packs].flatMap((field) => [
      [field, "", `${field} cannot be empty.`],
      [field, "1.5", `${field} must be a whole number.`],
      [field, "-1", `${field} cannot be negative.`],
      [field, "3600001", `${field} can be `],
    ]),
    [minutes, "60", `${minutes} can be 59 at most.`],
    [seconds, "60", `${seconds} can be 59 at most.`],
    [minutes, "0", "cannot both be 0."],
    [between, "0", `${between} must be at least 1.`],
    [decrease, "5", "under 1 second between troopers in the last wave. The decrease can be 4 at most."],
    [packs, "999", `${packs} must be at least 1000.`],
  ] as [string, string, string][]) {
    await page.getByLabel(field).fill(text);
    await page.keyboard.press("Enter");
    await player.sees(message);
    await expect(page.locator("[aria-invalid]")).toHaveCount(1);
    await player.button("Default").press("Enter");
  }
  await page.getByLabel(minutes).fill("7");
  await player.press("Close");
  await player.press("Options");
  await expect(page.getByLabel(minutes)).toHaveValue("1");
  await player.submit("Save", { [minutes]: "0", [seconds]: "05" });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await player.press("Options");
  await player.press("Default");
  await expect(page.getByLabel(seconds)).toHaveValue("0");
  await player.press("Close");
  await player.sees("You have changed the options, so this is unranked.");

  // This fixes the seed. With some, a player who stands still is shot before the three waves are over.
  await page.evaluate(() => {
    Math.random = () => 0.5;
  });
  await player.press("Play");
  await player.press("Skip");
  await player.sees("Unranked · Classic, with your options");
  await finalScore(player);
  await player.sees("You Survived");
  await player.press("Retry");
  await expect(stat(page, "Time")).toHaveText(/0:0[1-5]/);
});

test("keys can be changed, an empty gun says so, and losing the focus stops the shooting", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ viewport: { width: 640, height: 500 } });
  const { page } = player;
  await playClassic(player, server.url);
  await page.keyboard.press("Escape");
  await player.press("Controls");
  await player.press("Shoot Space");
  await page.keyboard.press("KeyR");
  await expect(player.button("Reload Space")).toBeVisible();
  await player.press("Close");
  await player.press("Continue");

  await page.keyboard.down("KeyR");
  await playFor(page, 100);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await player.press("Continue");
  await playFor(page, 2000);
  await expect(stat(page, "Bullets")).toHaveText("29");

  await page.keyboard.up("KeyR");
  await page.keyboard.down("KeyS");
  await playFor(page, 2000);
  await page.keyboard.up("KeyS");
  await page.keyboard.down("KeyR");
  await playFor(page, 7000);
  await player.sees("Out of bullets! Press Space to reload.");
  await page.keyboard.up("KeyR");
  await page.keyboard.press("Space");
  await playFor(page, 5100);
  await expect(stat(page, "Bullets")).toHaveText("30");
});

test("two thumbs play it on a phone held sideways", async ({ server, newPlayer }) => {
  const player = await newPlayer(SIDEWAYS);
  const { page } = player;
  await playClassic(player, server.url);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  const browser = await page.context().newCDPSession(page);
  const centreOf = async (name: string): Promise<{ x: number; y: number }> => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await player.button(name).boundingBox()) ?? {};
    return { x: x + width / 2, y: y + height / 2 };
  };
  const target = { ...(await inView(page, 700, 385)), id: 1 };
  await browser.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [target, { ...(await centreOf("Crouch")), id: 2 }],
  });
  await playFor(page, 1000);
  await expect(stat(page, "Bullets")).toHaveText("30");
  await browser.send("Input.dispatchTouchEvent", {
    type: "touchMove",
    touchPoints: [target, { ...(await centreOf("Left")), id: 2 }],
  });
  await expect(player.button("Left")).toHaveAttribute("data-held", "true");
  await playFor(page, 2500);
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  expect(numberIn(await stat(page, "Score").textContent())).toBeGreaterThan(0);
  await player.press("Reload");
  await playFor(page, 5100);
  await expect(stat(page, "Bullets")).toHaveText("30");
});

test("a gamepad works the dialogs, and wins the recorded run to the point", async ({ server, newPlayer }) => {
  test.slow();
  const player = await newPlayer({ viewport: { width: 480, height: 500 } });
  const [{ page }, run] = [player, recording("arcade")];
  await Promise.all([turnFramesByHand(page), plugIn(page), dealRecording(page, run)]);
  await player.openMenu(server.url, "Blaster Run");
  const moveTo = async (control: Locator): Promise<void> => {
    await expect(control).toBeVisible();
    // A press has been acted on by the time that `pressButton` returns, so there is nothing to wait for.
    for (let presses = 0; presses < 40; presses++) {
      await pressButton(page, "down");
      if (await control.evaluate((element) => element === document.activeElement)) break;
    }
    await expect(control).toBeFocused();
  };
  await moveTo(player.button("Options"));
  await pressButton(page, "a");
  await moveTo(page.getByLabel("Wave seconds"));
  await pressButton(page, "right");
  await expect(page.getByLabel("Wave seconds")).toHaveValue("36");
  await pressButton(page, "b");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await pressButton(page, "start");
  await expectPhase(page, "playing");
  await pressButton(page, "start");
  await expectPhase(page, "paused");
  await pressButton(page, "a");
  await expectPhase(page, "playing");

  await playRecording(page, run, 0, 2300);
  await player.sees("Sheriff Pincer");
  const [numbers, bossBar] = [
    await page.locator(".hud").boundingBox(),
    await page.locator(".boss-bar").boundingBox(),
  ];
  expect((numbers?.y ?? 0) + (numbers?.height ?? Infinity)).toBeLessThanOrEqual(bossBar?.y ?? 0);
  await playRecording(page, run, 2300, run.ticks + 1);
  expect(await finalScore(player)).toBe(run.score);
  await player.sees("You Survived");
});

test("a run does not start behind the rules", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  await player.page.clock.install();
  await openRun(player, server.url, "blaster", "arcade");
  await expectRanked(player);
  await player.press("How to play");
  await expect(player.page.getByRole("dialog")).toBeVisible();
  await player.page.clock.runFor(20_000);
  await player.press("Close");
  await expectPhase(player.page, "ready");
  await player.press("Skip");
  await expectPhase(player.page, "playing");
});

test("the canvas keeps the screen's density when a phone is turned in mid-play", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ ...SIDEWAYS, deviceScaleFactor: 2 });
  const { page } = player;
  await openRun(player, server.url, "blaster", "arcade");
  await player.press("Skip");
  await expectPhase(page, "playing");
  const dotsPerPixel = (): Promise<number> =>
    page
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.getBoundingClientRect().width);
  await expect.poll(dotsPerPixel).toBeCloseTo(2, 1);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(dotsPerPixel).toBeCloseTo(2, 1);
});

test("the same keys give the same fight at 30, 60 and 144 Hz", async ({ server, newPlayer }) => {
  const endings: unknown[] = [];
  for (const hertz of [30, 60, 144]) {
    const player = await newPlayer({ viewport: { width: 480, height: 320 } });
    const { page } = player;
    await turnFramesByHand(page, hertz);
    await openRun(player, server.url, "blaster", "classic-0-4-1-0-1000");
    await page.keyboard.press("Enter");
    await expectPhase(page, "playing");
    for (const key of ["KeyD", "Space", "KeyE", "Space", "KeyQ", "Space"]) {
      await page.keyboard.down(key);
      await playFor(page, 1303);
      await page.keyboard.up(key);
    }
    await playFor(page, 15_000);
    const score = await finalScore(player);
    expect(score).toBeGreaterThan(0);
    endings.push([score, await page.locator(".ending-score .stats").textContent()]);
  }
  expect(endings).toEqual([endings[1], endings[1], endings[1]]);
});
