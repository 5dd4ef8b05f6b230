// The script time of each frame in Blaster Run's boss fights, as the recorded winning run plays them.
import { DESKTOP, test } from "../support/fixtures.ts";
import { turnFramesByHand } from "../support/frames.ts";
import { dealRecording, playRecording, plugIn, recording } from "../support/gamepad.ts";
import { expectPhase } from "../support/solo.ts";

const SPELL_TICKS = 60;

test("script time per frame", async ({ server, newPlayer }) => {
  const [{ page }, run] = [await newPlayer(DESKTOP), recording("arcade")];
  await Promise.all([turnFramesByHand(page), plugIn(page), dealRecording(page, run)]);
  await page.goto(`${server.url}play/blaster/run`);
  await expectPhase(page, "playing");
  const fights = new Map<string, number[]>();
  for (let tick = 0; tick < run.ticks; tick += SPELL_TICKS) {
    const [boss] = await page.locator(".boss-bar > p").allTextContents();
    const times = await playRecording(page, run, tick, tick + SPELL_TICKS, true);
    if (boss) fights.set(boss, [...(fights.get(boss) ?? []), ...times]);
  }
  for (const [boss, times] of fights) {
    times.sort((one, other) => one - other);
    const at = (share: number): string | undefined => times[Math.floor(times.length * share)]?.toFixed(1);
    console.log(`${boss}: ${times.length} frames, p50 ${at(0.5)} ms, p99 ${at(0.99)} ms`);
  }
});
