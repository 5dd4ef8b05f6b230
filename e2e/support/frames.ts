import type { Page } from "@playwright/test";

interface Turned {
  playFor: (ms: number) => Promise<void>;
}

/** Gives the page a screen of this rate, a clock that moves only in `playFor`, and fixed luck. */
export async function turnFramesByHand(page: Page, hertz = 60): Promise<void> {
  await page.addInitScript((frameMs: number) => {
    let [now, nextFrame, luck] = [1000, 1000, 1];
    let waiting: FrameRequestCallback[] = [];
    const realFrame = window.requestAnimationFrame.bind(window);
    const isPlaying = (): boolean => document.querySelector('[data-phase="playing"]') !== null;
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
    Math.random = () => {
      luck = (luck * 48271) % 2147483647;
      return luck / 2147483647;
    };
    // Outside a run, frames come by themselves, so that dialogs open.
    const betweenTurns = (draw: FrameRequestCallback): number =>
      realFrame(() => (isPlaying() ? waiting.push(draw) : draw(now)));
    window.requestAnimationFrame = betweenTurns;
    (window as unknown as Turned).playFor = async (ms) => {
      window.requestAnimationFrame = (draw) => waiting.push(draw);
      await new Promise((drawn) => realFrame(() => realFrame(drawn)));
      const end = now + ms;
      for (; nextFrame + frameMs <= end; nextFrame += frameMs) {
        now = nextFrame + frameMs;
        const due = waiting;
        waiting = [];
        for (const draw of due) draw(now);
        await Promise.resolve();
      }
      now = end;
      window.requestAnimationFrame = betweenTurns;
    };
  }, 1000 / hertz);
}

export async function playFor(page: Page, ms: number): Promise<void> {
  await page.evaluate((time) => (window as unknown as Turned).playFor(time), ms);
}

export async function setHidden(page: Page, isHidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isHidden);
}
