// Hunting by looking at the screen.
import { expect, type Locator, type Page } from "@playwright/test";
import type { Player } from "./player.ts";

export function square(page: Page, name: string): Locator {
  return page.getByRole("button", { name: new RegExp(`^${name}, `) });
}

export async function openSwamp(
  player: Player,
  size: string,
  snarks: string,
  hasItems: boolean,
): Promise<void> {
  await player.page.getByLabel("Swamp size").selectOption(size);
  await player.choose("Snarks", snarks);
  await player.page.getByLabel("Bonus items").setChecked(hasItems);
  await player.press("Play");
}

export async function newGame(player: Player): Promise<void> {
  await player.press("New Game");
  await player.sees("Pick a square to search.");
}

export async function search(player: Player, name: string): Promise<void> {
  const isFiddly = await square(player.page, name).evaluate((button) => button.clientWidth < 30);
  await player.press(square(player.page, name));
  // A finger only aims at so small a square.
  if (isFiddly && player.usesTouch) await player.press(`Search ${name}`);
  await expect(square(player.page, name)).not.toHaveAttribute("data-state", "unsearched");
}

export function names(squares: Locator): Promise<string[]> {
  return squares.evaluateAll((all) => all.map((one) => one.id));
}

/** Points at each clue that still holds, and keeps the squares that they all light. */
export async function suspects(page: Page): Promise<string[]> {
  let open = await names(page.locator('[data-state="unsearched"]'));
  for (const clue of await page.locator(".clue:not(.overtaken)", { hasText: "A Snark" }).all()) {
    await clue.focus();
    const lit = await names(page.locator("[data-lit]"));
    if (open.some((name) => lit.includes(name))) open = open.filter((name) => lit.includes(name));
  }
  return open;
}

/** Shoots amid the suspects until the hunt is over. Returns whether it was won. */
export async function followClues(player: Player): Promise<boolean> {
  const result = player.page.locator(".hunt-result h2");
  while (!(await result.isVisible())) {
    const open = await suspects(player.page);
    const middle = <T>(values: T[]): T | undefined => values.sort()[Math.floor(values.length / 2)];
    const best = `${middle(open.map((name) => name[0]))}${middle(open.map((name) => name.slice(1)))}`;
    await search(player, open.includes(best) ? best : (open[0] ?? ""));
  }
  return (await result.textContent()) === "You win!";
}
