// The script time of each frame in Blaster Run's boss fights, as the recorded winning run plays them.
import type { Browser, Page } from "@playwright/test";
import { DESKTOP, expect, test } from "../support/fixtures.ts";
import { turnFramesByHand } from "../support/frames.ts";
import { dealRecording, playRecording, plugIn, recording } from "../support/gamepad.ts";
import { percentile } from "../support/measure.ts";
import { expectPhase } from "../support/solo.ts";

const SPELL_TICKS = 60;

/** Plays some frames, and gives each one's milliseconds. */
type Meter = (play: () => Promise<number[]>, browser: Browser, page: Page) => Promise<number[]>;

const meters: Record<string, Meter> = {
  "by the clock": (play) => play(),
  // Leaves out the time that the thread spends waiting for a core.
  "on the processor": async (play, browser, page) => {
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    const { length } = await play();
    const trace: { traceEvents: { name: string; tdur?: number }[] } = JSON.parse(
      (await browser.stopTracing()).toString(),
    );
    const frames = trace.traceEvents.filter(({ name }) => name === "FireAnimationFrame");
    expect(frames).toHaveLength(length);
    return frames.map(({ tdur }) => (tdur ?? Number.NaN) / 1000);
  },
};

for (const [name, meter] of Object.entries(meters)) {
  test(`script time per frame, ${name}`, async ({ browser, server, newPlayer }) => {
    const [{ page }, run] = [await newPlayer(DESKTOP), recording("arcade")];
    await Promise.all([turnFramesByHand(page), plugIn(page), dealRecording(page, run)]);
    await page.goto(`${server.url}play/blaster/run`);
    await expectPhase(page, "playing");
    const fights = new Map<string, number[]>();
    for (let tick = 0; tick < run.ticks; tick += SPELL_TICKS) {
      const [boss] = await page.locator(".boss-bar > p").allTextContents();
      const play = (): Promise<number[]> => playRecording(page, run, tick, tick + SPELL_TICKS, true);
      if (boss) fights.set(boss, [...(fights.get(boss) ?? []), ...(await meter(play, browser, page))]);
      else await play();
    }
    for (const [boss, times] of fights) {
      const at = (share: number): string => percentile(times, share).toFixed(1);
      console.log(`${boss}: ${times.length} frames, p50 ${at(0.5)} ms, p99 ${at(0.99)} ms`);
    }
  });
}
