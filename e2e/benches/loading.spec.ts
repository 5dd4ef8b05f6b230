// How soon a slow phone on a slow link sees the lobby, and can play each game.
import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "../support/fixtures.ts";
import { percentile, slowDownFourfold } from "../support/measure.ts";
import { expectKeptForOffline } from "../support/offline.ts";
import { startSlowLink } from "../support/slow_link.ts";

const RUNS = 3;
// A secure origin gets Brotli and the service worker.
const HOSTS = { secure: "127.0.0.1", "plain HTTP": "laptop.test" };

/** From the game's link: what to press, and what shows that the game takes input. */
const DUEL = { presses: ["Easy Bot"], ready: ".dock .controls button, .pickable" };
const RUN = { presses: ["Play"], ready: '.run[data-phase="ready"]' };
const GAMES = {
  zha: DUEL,
  thumbs: DUEL,
  chopsticks: DUEL,
  snark: { presses: ["Play", "New Game"], ready: '[data-state="unsearched"]' },
  moles: RUN,
  numwarrior: RUN,
  tenkey: RUN,
  blaster: RUN,
};

interface Timed {
  /** When the menu was drawn, and when the game was. */
  times: Promise<[number, number]>;
}

/** Has each page press its buttons in the frame that shows them, with no trips to the test. */
async function hurryThrough(page: Page, way: { presses: string[]; ready: string }): Promise<void> {
  await page.addInitScript(({ presses, ready }) => {
    const drawn = async (find: () => HTMLElement | null | undefined): Promise<HTMLElement> => {
      const found = await new Promise<HTMLElement>((resolve) => {
        const look = (): void => {
          const element = find();
          if (!element) return;
          watcher.disconnect();
          resolve(element);
        };
        const watcher = new MutationObserver(look);
        watcher.observe(document, { subtree: true, childList: true, attributes: true });
        look();
      });
      await new Promise(requestAnimationFrame);
      return new Promise((painted) => setTimeout(painted, 0, found));
    };
    const buttons = (): HTMLElement[] => [
      ...document.querySelectorAll<HTMLElement>(".button:not(:disabled, [aria-disabled='true'])"),
    ];
    const play = async (): Promise<[number, number]> => {
      let menuAt = 0;
      for (const label of presses) {
        const button = await drawn(() => buttons().find((one) => one.textContent?.trim() === label));
        menuAt ||= performance.now();
        button.click();
      }
      await drawn(() => document.querySelector<HTMLElement>(ready));
      return [menuAt, performance.now()];
    };
    (window as unknown as Timed).times = play();
  }, way);
}

function median(rows: number[][], column: number): string {
  return percentile(
    rows.map((row) => row[column] ?? Number.NaN),
    0.5,
  ).toFixed(0);
}

for (const [origin, host] of Object.entries(HOSTS)) {
  test(`the lobby, ${origin}`, async ({ server, newPlayer }) => {
    const [link, rows] = [await startSlowLink(server.port), [] as number[][]];
    for (let run = 0; run < RUNS; run++) {
      const player = await newPlayer({ ...PHONE, serviceWorkers: "allow" });
      await slowDownFourfold(player.page);
      await player.page.goto(`http://${host}:${link.port}/`);
      await expect(player.button("Your name")).toBeVisible();
      rows.push(
        await player.page.evaluate(() => {
          const arrival = (file: string): number =>
            performance
              .getEntriesByType("resource")
              .find(({ name }) => name.includes(file))
              ?.toJSON().responseEnd;
          const shifts = new PerformanceObserver(() => {});
          shifts.observe({ type: "layout-shift", buffered: true });
          const shift = shifts.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
          const paint = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? Number.NaN;
          return [paint, arrival("art.svg"), arrival("client_bg.wasm"), shift];
        }),
      );
      await player.page.close();
    }
    const shift = Math.max(...rows.map((row) => row[3] ?? Number.NaN));
    console.log(
      `lobby, ${origin}: paint ${median(rows, 0)} ms, pictures ${median(rows, 1)} ms, WebAssembly ${median(rows, 2)} ms, shift ${shift.toFixed(4)}`,
    );
    link.close();
  });

  for (const [game, way] of Object.entries(GAMES)) {
    test(`${game}, ${origin}`, async ({ server, newPlayer }) => {
      const [link, rows] = [await startSlowLink(server.port), [] as number[][]];
      for (let run = 0; run < RUNS; run++) {
        const first = (await newPlayer({ ...PHONE, serviceWorkers: "allow" })).page;
        const visit = async (page: Page): Promise<number[]> => {
          await Promise.all([slowDownFourfold(page), hurryThrough(page, way)]);
          await page.goto(`http://${host}:${link.port}/play/${game}`, { waitUntil: "commit" });
          const times = await page.evaluate(() => (window as unknown as Timed).times);
          if (origin === "secure") await expectKeptForOffline(page);
          await page.close();
          return times;
        };
        rows.push([...(await visit(first)), ...(await visit(await first.context().newPage()))]);
      }
      console.log(
        `${game}, ${origin}: cold menu ${median(rows, 0)} ms, in play ${median(rows, 1)} ms; warm menu ${median(rows, 2)} ms, in play ${median(rows, 3)} ms`,
      );
      link.close();
    });
  }
}
