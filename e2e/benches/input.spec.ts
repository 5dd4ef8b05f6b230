// From a key going down to the end of the next frame, on a slow phone. That the frame shows the key's
// effect is one of the tests.
import { PHONE, test } from "../support/fixtures.ts";
import { percentile, slowDownFourfold } from "../support/measure.ts";
import { expectPhase, expectRanked } from "../support/solo.ts";

const PRESSES = 100;
const GAMES = {
  moles: { start: "Enter", keys: ["KeyQ", "KeyW", "KeyA"] },
  numwarrior: { start: "Numpad5", keys: ["Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad6", "Numpad7"] },
  tenkey: { start: "Numpad5", keys: ["Numpad1", "Numpad2", "NumpadEnter"] },
  blaster: { start: "Space", keys: ["KeyD", "Space", "KeyA"] },
};

for (const [game, { start, keys }] of Object.entries(GAMES)) {
  test(`input to frame, ${game}`, async ({ server, newPlayer }) => {
    const player = await newPlayer(PHONE);
    const { page } = player;
    await page.goto(`${server.url}play/${game}`);
    await player.press("Play");
    await expectRanked(player);
    await page.keyboard.press(start);
    await expectPhase(page, "playing");
    await slowDownFourfold(page);
    const delays = await page.evaluateHandle(() => {
      const all: number[] = [];
      addEventListener("keydown", ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => all.push(performance.now() - timeStamp))),
      );
      return all;
    });
    for (let press = 0; press < PRESSES; press++) {
      await page.keyboard.press(keys[press % keys.length] ?? "", { delay: 40 });
      await page.waitForTimeout(30 + (press % 17));
    }
    await expectPhase(page, "playing");
    const times = await delays.jsonValue();
    console.log(
      `${game}: ${times.length} keys, p50 ${percentile(times, 0.5).toFixed(0)} ms, p95 ${percentile(times, 0.95).toFixed(0)} ms`,
    );
  });
}
