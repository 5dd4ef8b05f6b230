// Hosting and joining a party, by what is on the screen.
import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player.ts";

const HAND_GAMES = ["Zha", "Thumbs", "Chopsticks"];

/** Replaces the line-up. A round is a game's name, and what to pick in the other lists. Returns the code. */
export async function hostParty(
  host: Player,
  lobbyUrl: string,
  rounds: [string, Record<string, string>?][],
): Promise<string> {
  await host.openMenu(lobbyUrl, "Host a party");
  await host.press(host.page.getByRole("button", { name: "Host a party" }));
  await host.press("Line-up");
  const listed = host.page.getByRole("list", { name: "Rounds" }).getByRole("listitem");
  for (let left = 3; left > 0; left--) {
    await expect(listed).toHaveCount(left);
    await host.press(host.button("Remove").first());
  }
  for (const [place, [game, more]] of rounds.entries()) {
    await expect(listed).toHaveCount(place);
    const length = HAND_GAMES.includes(game) ? { Length: "One match" } : {};
    for (const [list, label] of Object.entries({ Game: game, ...length, ...more }))
      await host.page.getByRole("combobox", { name: list }).selectOption({ label });
    await host.press("Add this round");
  }
  await expect(listed).toHaveCount(rounds.length);
  await expect(host.page.getByRole("list", { name: "Rounds" })).not.toHaveAttribute("aria-busy");
  await host.press("Close");
  return host.page.locator(".party-code b").innerText();
}

export async function joinParty(
  player: Player,
  lobbyUrl: string,
  code: string,
  nickname: string,
): Promise<void> {
  await player.page.goto(`${lobbyUrl}party/${code}`);
  await player.submit("Join the party", { "Your nickname": nickname });
  await expect(player.page.getByRole("heading", { name: nickname })).toBeVisible();
}

export function standing({ page }: Player, nickname: string): Locator {
  return page.getByRole("list", { name: "Standings" }).getByRole("listitem").filter({ hasText: nickname });
}

/** A button that asks whether the host is sure. */
export async function confirm(host: Player, label: string): Promise<void> {
  await host.press(label);
  await host.press(host.page.getByRole("dialog").getByRole("button", { name: label }));
}

export async function manage(host: Player, nickname: string): Promise<void> {
  await host.press("Players");
  await host.press(new RegExp(`^${nickname}`));
}
