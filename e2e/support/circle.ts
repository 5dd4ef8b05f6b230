// Gathering a circle and playing in it, by what is on the screen.
import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player.ts";

export async function openCircleMenu(player: Player, lobbyUrl: string, game: string): Promise<void> {
  await player.openMenu(lobbyUrl, game);
  await player.press(/^Play in a circle/);
  await expect(player.page.getByRole("heading", { name: `${game} in a circle` })).toBeVisible();
}

/** Its clock is long enough for a busy computer. Returns the invite link. */
export async function openCircle(
  creator: Player,
  lobbyUrl: string,
  game: string,
  length = "One match",
): Promise<string> {
  await openCircleMenu(creator, lobbyUrl, game);
  await creator.setLength(length);
  await creator.press(creator.page.getByText("Options", { exact: true }));
  await creator.choose("Time for each round", "5 min");
  await creator.press("Gather your friends");
  return creator.page.getByRole("textbox", { name: "Invite link" }).inputValue();
}

export async function joinCircle(player: Player, link: string): Promise<void> {
  await player.page.goto(link);
  await player.press("Join the circle");
  await expect(player.button("Leave this circle").or(player.stage)).toBeVisible();
}

/** So many places round the table from the player's own. */
export function spot(player: Player, steps: number): Locator {
  return player.stage.locator(`.spot[data-steps="${steps}"]`);
}

export function ownPlace({ page }: Player): Locator {
  return page.getByRole("list", { name: "Places" }).locator(".own .rank");
}

/** Waits until the round has been cleared away, or the match is over. */
export async function expectRoundsPlayed(player: Player, count: number): Promise<void> {
  await expect(player.page.locator(".log li")).toHaveCount(count);
}

/** Collects all that the server tells this page from its next load on, by socket or by HTTP. */
export function overhear({ page }: Player): string[] {
  const heard: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(String(payload))));
  page.on("response", async (response) => {
    if (response.url().includes("/api/v1/rooms")) heard.push(await response.text().catch(() => "null"));
  });
  return heard;
}

/** The moves in what was overheard, besides those that the player is offered. */
export function movesIn(heard: string[]): string[] {
  const withoutOffers = (key: string, value: unknown): unknown => (key === "legal_moves" ? [] : value);
  const texts = heard.map((text) => JSON.stringify(JSON.parse(text || "null", withoutOffers)));
  return texts.flatMap((text) => text.match(/"(signs|raise|call)":[^}]*/g) ?? []);
}

/** A circle's seats are drawn by lot. */
export async function inSeatOrder<Group extends Player[]>(players: Group): Promise<Group> {
  const ordered = [...players] as Group;
  for (const player of players) {
    await expect(player.stage).toBeVisible();
    const room = await player.page.request.get(player.page.url().replace("/room/", "/api/v1/rooms/"));
    ordered[(await room.json()).match.seat] = player;
  }
  return ordered;
}
