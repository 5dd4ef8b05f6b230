// Each real-time game shows an input no later than the frame after it.
import type { Page } from "@playwright/test";
import { DESKTOP, expect, test } from "../support/fixtures.ts";
import { playFor, stepFrame, turnFramesByHand } from "../support/frames.ts";
import { dealRecording, recording } from "../support/gamepad.ts";
import { expectPhase, expectRanked, numpadCode } from "../support/solo.ts";

async function press(page: Page, key: string): Promise<void> {
  await page.keyboard.down(key);
  await stepFrame(page);
}

test("a whack, a step and a digit show on the next frame", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await turnFramesByHand(page);
  const open = async (game: string): Promise<void> => {
    await page.goto(`${server.url}play/${game}/run`);
    await expectRanked(player);
  };

  await open("moles");
  await page.keyboard.press("Space");
  await playFor(page, 500);
  await press(page, "KeyQ");
  expect(await page.locator(".mallet").count()).toBe(1);

  await open("numwarrior");
  const beside = page.locator(".tile.beside:not(:has(.pig))").first();
  const tile = await beside.elementHandle();
  const digit = numpadCode(await beside.innerText());
  await press(page, digit);
  expect(await tile?.getAttribute("class")).toContain("here");
  // Left down, it would come again as a repeat, which the games ignore.
  await page.keyboard.up(digit);

  await open("tenkey");
  const entry = page.locator(".entries > .entry").first();
  const before = await entry.innerHTML();
  await press(page, digit);
  expect(await entry.innerHTML()).not.toBe(before);
});

test("in Blaster Run a step, a shot and a jump each change the very next picture", async ({
  server,
  newPlayer,
}) => {
  const pictureAfter = async (key: string): Promise<string> => {
    const { page } = await newPlayer(DESKTOP);
    await Promise.all([turnFramesByHand(page), dealRecording(page, recording("arcade"))]);
    await page.goto(`${server.url}play/blaster/run`);
    await expectPhase(page, "playing");
    await page.waitForLoadState("networkidle");
    // Half a tick out of step with the frames, as on average.
    await stepFrame(page, 8);
    for (let frame = 0; frame < 20; frame++) await stepFrame(page);
    await press(page, key);
    return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  const [untouched, again] = [await pictureAfter("KeyZ"), await pictureAfter("KeyZ")];
  expect(again === untouched).toBe(true);
  for (const key of ["KeyD", "Space", "KeyE"])
    expect((await pictureAfter(key)) === untouched, key).toBe(false);
});
