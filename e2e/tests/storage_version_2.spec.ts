// What each release since 0.2.0 left in a browser. Once released, a fixture is never changed.
// `RECESS_NEW_FIXTURE=NAME` adds one.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openCircleMenu } from "../support/circle.ts";
import { DESKTOP, expect, test } from "../support/fixtures.ts";
import { turnFramesByHand } from "../support/frames.ts";
import type { Player } from "../support/player.ts";
import { names, search } from "../support/snark.ts";
import { expectPractised, finalScore, openRun, passLesson } from "../support/solo.ts";
import { type Areas, leaveInBrowser } from "../support/storage.ts";

const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;
const FOLDER = join(import.meta.dirname, "../fixtures");
const VERSION_1 = "storage-0.1.0.json";

interface Fixture extends Areas {
  /** Where the unfinished games are. */
  paths: { bout: string; expedition: string; circle: string };
  searched: string;
}

/** A visitor plays with the server out of reach, so that nothing is kept anywhere else. */
async function capture(player: Player, lobbyUrl: string): Promise<Fixture> {
  const { page } = player;
  const path = (): string => page.url().slice(lobbyUrl.length);
  await page.route(/\/api\//, (route) => route.abort());
  await turnFramesByHand(page, 1);
  await openRun(player, lobbyUrl, "tenkey", "stage-1");
  await passLesson(player);
  await finalScore(player);

  await player.openMenu(lobbyUrl, "Chopsticks");
  await page.getByLabel("Music").uncheck();
  await player.press(/^Stage 1: /);
  await player.press("Go");
  await player.tapHand("left", "left");
  await expect(page.locator(".log li")).toHaveCount(3);
  const bout = path();

  await player.openMenu(lobbyUrl, "Hunt the Snark");
  await player.press(/^Stage 1: /);
  await player.press("Go");
  await player.sees("Pick a square to search.");
  const [searched = ""] = await names(page.locator('[data-state="unsearched"]'));
  await search(player, searched);
  const expedition = path();

  await openCircleMenu(player, lobbyUrl, "Zha");
  await player.press("Pass and play");
  await player.press("Start");
  await player.press("I am Player 1");
  await player.showSigns("Plane", "Plane");
  await expect(player.button("I am Player 2")).toBeVisible();
  const areas = await page.evaluate(() => ({ local: { ...localStorage }, session: { ...sessionStorage } }));
  return { ...areas, paths: { bout, expedition, circle: path() }, searched };
}

test("the browser storage of every release opens whole", async ({ server, newPlayer }) => {
  const release = process.env.RECESS_NEW_FIXTURE;
  if (release) {
    const fixture = JSON.stringify(await capture(await newPlayer(STILL), server.url), null, 2);
    writeFileSync(join(FOLDER, `storage-${release}.json`), `${fixture}\n`);
  }
  const files = readdirSync(FOLDER).filter((file) => file.startsWith("storage-") && file !== VERSION_1);
  expect(files).not.toEqual([]);
  for (const [number, file] of files.entries()) {
    const fixture: Fixture = JSON.parse(readFileSync(join(FOLDER, file), "utf8"));
    const player = await newPlayer(STILL);
    const { page } = player;
    await leaveInBrowser(player, server.url, fixture);

    await page.goto(server.url + fixture.paths.circle);
    await expect(player.button("I am Player 2")).toBeVisible();
    await page.goto(server.url + fixture.paths.bout);
    await expect(page.locator(".log li")).toHaveCount(3);
    await page.goto(server.url + fixture.paths.expedition);
    await expect(page.locator(`[id="${fixture.searched}"]`)).not.toHaveAttribute("data-state", "unsearched");
    await expectPractised(player, server.url, [1]);
    await expect(page.getByRole("img", { name: "Stars: 1 of 60" })).toBeVisible();
    await expect(page.getByLabel("Music")).not.toBeChecked();

    await player.signUp(server.url, `Ada ${number}`);
    const stars = async () => (await (await page.request.get(`${server.url}api/v1/me/stars`)).json()).total;
    await expect.poll(stars).toBe(1);
  }
});
