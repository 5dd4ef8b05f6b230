// Playing the real-time games by looking at the screen.
import { expect, type Locator, type Page } from "@playwright/test";
import { playFor } from "./frames.ts";
import type { Player } from "./player.ts";

export async function expectPhase(page: Page, phase: string, timeout?: number): Promise<void> {
  await expect(page.locator(".run")).toHaveAttribute("data-phase", phase, { timeout });
}

export async function openRun(player: Player, lobbyUrl: string, game: string, level: string): Promise<void> {
  await player.page.goto(`${lobbyUrl}play/${game}/run?level=${level}`);
  await expectPhase(player.page, "ready");
  if (await player.page.locator(".briefing").isVisible()) await player.press("Go");
}

/** Waits out a slow server, after which the page lays the run out again as a ranked one. */
export async function expectRanked({ page }: Player): Promise<void> {
  await expectPhase(page, "ready");
  await expect(page.getByText(/^Unranked/)).toHaveCount(0);
}

export function stat(page: Page, label: string): Locator {
  return page.getByRole("group", { name: label, exact: true }).locator("b");
}

export function numberIn(text: string | null): number {
  return Number(text?.replace(/\D/g, ""));
}

/** Waits for the results, and until they take input. */
export async function finalScore({ page }: Player): Promise<number> {
  await expectPhase(page, "over", 75_000);
  await expect(page.locator(".ending:not([data-guarded])")).toBeVisible();
  return numberIn(await page.locator(".ending-head h2").getAttribute("aria-label"));
}

/** The player's best, as a program would get it. */
export async function scoreOnServer(
  { page }: Player,
  game: string,
  preset: string,
): Promise<number | undefined> {
  const board = await page.request.get(
    new URL(`/api/v1/leaderboards/${game}?preset=${preset}`, page.url()).href,
  );
  return (await board.json()).me?.score;
}

export interface Sighting {
  x: number;
  y: number;
  key: string;
}

/** The next mole that has had time to rise, or nothing once the game is over. */
export async function spotMole(page: Page): Promise<Sighting | null> {
  const found = await page.waitForFunction(() => {
    if (document.querySelector(".run")?.getAttribute("data-phase") !== "playing") return { mole: null };
    const hole = document.querySelector('.hole[aria-label$="mole!"]');
    if (!hole || hole.querySelector(".mole")?.getAnimations().length) return false;
    // With reduced motion nothing above waits, and a fast machine would swing on every frame.
    if (document.querySelector(".hole .mole.hit, .mole-field[data-stunned]")) return false;
    const { x, y, width, height } = hole.getBoundingClientRect();
    return {
      mole: { x: x + width / 2, y: y + height / 2, key: hole.querySelector("kbd")?.textContent ?? "" },
    };
  });
  return ((await found.jsonValue()) as { mole: Sighting | null }).mole;
}

/** The keys that lead to the nearest pig and catch it. */
export async function routeToPig(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const tiles = [...document.querySelectorAll(".tile")];
    const steps = (from: number, to: number): number =>
      Math.abs((from % 8) - (to % 8)) + Math.abs((from >> 3) - (to >> 3));
    let here = tiles.findIndex((tile) => tile.classList.contains("here"));
    const pigs = tiles.flatMap((tile, index) => (tile.querySelector(".pig") ? [index] : []));
    const pig = pigs.sort((one, other) => steps(here, one) - steps(here, other))[0];
    const keys: string[] = [];
    while (pig !== undefined && here !== pig) {
      here += Math.sign((pig % 8) - (here % 8)) || Math.sign(pig - here) * 8;
      keys.push(tiles[here]?.textContent ?? "");
    }
    return [...keys, "enter"];
  });
}

/** The keys for the next amounts in the column. */
export async function keysForAmounts(page: Page, count: number): Promise<string[]> {
  const amounts = await page.locator(".entries > .entry > b").allTextContents();
  return amounts.slice(0, count).flatMap((amount) => [...amount.replaceAll(",", ""), "enter"]);
}

export function numpadCode(key: string): string {
  return { enter: "NumpadEnter", ".": "NumpadDecimal", backspace: "Backspace" }[key] ?? `Numpad${key}`;
}

/** Types at a steady pace. Playwright's numpad sends what a real one does with NumLock off. */
export async function typeOnNumpad(page: Page, keys: string[], perSecond = 20): Promise<void> {
  const start = Date.now();
  for (const [index, key] of keys.entries()) {
    await new Promise((due) => setTimeout(due, start + (index * 1000) / perSecond - Date.now()));
    await page.keyboard.press(numpadCode(key));
  }
}

export async function tapOnKeypad(page: Page, keys: string[]): Promise<void> {
  for (const key of keys) await page.locator(`.pad-key[data-control="${key}"]`).tap();
}

/** Keys in one amount and lets the clock run out. The page's frames must be turned by hand. */
export async function finishTenKey({ page }: Player): Promise<void> {
  await typeOnNumpad(page, await keysForAmounts(page, 1), 1000);
  await playFor(page, 61_000);
}

/** Keys in enough of a lesson for one star. The page's frames must be turned by hand. */
export async function passLesson({ page }: Player): Promise<void> {
  for (let entries = 0; entries < 8; entries++) {
    await typeOnNumpad(page, await keysForAmounts(page, 1), 1000);
    await playFor(page, 1000);
  }
  await playFor(page, 60_000);
}

/** A drill of one weak key is unranked, so it leaves a visitor a visitor. */
export async function takeDrill(player: Player, lobbyUrl: string, digit: number): Promise<number> {
  // Going straight to the address that is open would only reload its results.
  if (player.page.url().endsWith(`weak-keys-${digit}`)) await player.page.goto("about:blank");
  await openRun(player, lobbyUrl, "tenkey", `weak-keys-${digit}`);
  await finishTenKey(player);
  return finalScore(player);
}

/** Opens the Ten-Key Test's menu, and checks the numbers of the drills and lessons in the player's history. */
export async function expectPractised(player: Player, lobbyUrl: string, numbers: number[]): Promise<void> {
  await player.page.goto(`${lobbyUrl}play/tenkey`);
  await expect(player.nameTag).toBeVisible();
  const history = player.page.locator("details", { hasText: "My progress" });
  await expect(history).toContainText(numbers.length === 0 ? "Take a test" : "Export CSV");
  const practised = async (): Promise<number[]> => {
    const files = await history
      .locator("a[download]")
      .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
    const levels = decodeURIComponent(files.join()).matchAll(/,(?:weak-keys|lesson|stage)-(\d+),/g);
    return [...new Set([...levels].map((level) => Number(level[1])))].sort();
  };
  await expect.poll(practised).toEqual(numbers);
}
