import type { Page } from "@playwright/test";

interface Turned {
  playFor: (ms: number) => Promise<void>;
  /** Moves the clock on and draws one frame. Returns how long its scripts really took. */
  stepFrame: (ms: number, isPaced: boolean) => Promise<number>;
}

/** Gives the page a screen of this rate, a clock that moves only when told to, and fixed luck. */
export async function turnFramesByHand(page: Page, hertz = 60): Promise<void> {
  await page.addInitScript((frameMs: number) => {
    let [now, lastFrame, luck] = [1000, 1000, 1];
    let waiting: FrameRequestCallback[] = [];
    const realFrame = window.requestAnimationFrame.bind(window);
    const realNow = performance.now.bind(performance);
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
    Math.random = () => {
      luck = (luck * 48271) % 2147483647;
      return luck / 2147483647;
    };
    const drawFrame = (): void => {
      const due = waiting;
      waiting = [];
      for (const draw of due) draw(now);
    };
    window.requestAnimationFrame = (draw) => waiting.push(draw);
    const turned = window as unknown as Turned;
    turned.stepFrame = async (ms, isPaced) => {
      if (isPaced) await new Promise(realFrame);
      now += ms;
      const start = realNow();
      drawFrame();
      // The page's own updates follow each frame as microtasks.
      for (let turn = 0; turn < 8; turn++) await Promise.resolve();
      return realNow() - start;
    };
    turned.playFor = async (ms) => {
      const end = now + ms;
      for (; lastFrame + frameMs <= end; lastFrame += frameMs)
        await turned.stepFrame(lastFrame + frameMs - now, false);
      now = end;
    };
    // Outside a run, frames come by themselves, so that dialogs open.
    setInterval(() => document.querySelector('[data-phase="playing"]') ?? drawFrame(), 20);
  }, 1000 / hertz);
}

export async function playFor(page: Page, ms: number): Promise<void> {
  await page.evaluate((time) => (window as unknown as Turned).playFor(time), ms);
}

export async function stepFrame(page: Page, ms = 1000 / 60): Promise<void> {
  await page.evaluate((time) => (window as unknown as Turned).stepFrame(time, false), ms);
}

export async function setHidden(page: Page, isHidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isHidden);
}
