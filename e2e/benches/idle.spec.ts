// What a page costs while nobody touches it.
import { DESKTOP, expect, test } from "../support/fixtures.ts";

const SETTLE_MS = 2000;
const IDLE_MS = 5000;

test("menus left open", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const figures = async (): Promise<Record<string, number>> =>
    Object.fromEntries(
      (await browser.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]),
    );
  for (const path of ["", ...(await server.games("id")).map((game) => `play/${game}`)]) {
    await page.goto(server.url + path);
    await expect(player.button("Your name")).toBeVisible();
    await page.waitForTimeout(SETTLE_MS);
    const before = await figures();
    await page.waitForTimeout(IDLE_MS);
    const after = await figures();
    const [script, all] = ["ScriptDuration", "TaskDuration"].map((name) =>
      (((after[name] ?? Number.NaN) - (before[name] ?? 0)) * 1000).toFixed(1),
    );
    const animations = await page.evaluate(
      () => document.getAnimations().filter(({ playState }) => playState === "running").length,
    );
    console.log(
      `/${path}: in ${IDLE_MS} ms, ${script} ms of script, ${all} ms of tasks, ${animations} animations`,
    );
  }
});
