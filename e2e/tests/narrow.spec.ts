import { DESKTOP, expect, test } from "../support/fixtures.ts";
import { playFor, turnFramesByHand } from "../support/frames.ts";
import { expectNoOverflow } from "../support/narrow.ts";
import { hostParty, joinParty } from "../support/party.ts";
import type { Player } from "../support/player.ts";
import { followClues, newGame, openSwamp } from "../support/snark.ts";
import { expectPhase, finalScore, openRun } from "../support/solo.ts";

// Not `isMobile`, which would widen the page to fit whatever sticks out.
const NARROW = { viewport: { width: 320, height: 640 }, hasTouch: true, reducedMotion: "reduce" } as const;

async function visit(player: Player, lobbyUrl: string, paths: string[]): Promise<void> {
  for (const path of paths) {
    await player.page.goto(lobbyUrl + path);
    await expect(player.button("Sound")).toBeVisible();
    await expect(player.page.locator(".loading")).toHaveCount(0);
    await player.page.locator("details").evaluateAll((all) => all.map((one) => one.setAttribute("open", "")));
    await expectNoOverflow(player, `/${path}`);
  }
}

async function checkDialog(player: Player, button: string): Promise<void> {
  await player.press(button);
  await expect(player.page.getByRole("dialog")).toBeVisible();
  await expectNoOverflow(player, `the dialog ${button}`);
  await player.press("Close");
}

test("menus, matches and records fit 320 px, with big text too", async ({ server, newPlayer }) => {
  test.slow();
  const [player, friend] = [await newPlayer(NARROW), await newPlayer(DESKTOP)];
  const menus = (await server.games("id")).flatMap((game) => [`play/${game}`, `play/${game}/rules`]);
  await visit(player, server.url, [
    "",
    "join",
    "party",
    "replay",
    "daily",
    "signup",
    "login",
    "reset",
    ...menus,
  ]);
  await player.signUp(server.url, "Maximiliana Wolstenholme");
  await friend.signUp(server.url, "Wilhelmina Featherstoneh");
  server.admin("grant", "Maximiliana Wolstenholme");
  await player.beat(server.url, friend);
  await checkDialog(player, "Review");
  for (const game of ["Thumbs", "Chopsticks", "Zha"]) {
    await friend.press("Switch game");
    await friend.choose("Game", game);
    await friend.press("Ask to play");
    await expect(player.button(`Play ${game}`)).toBeVisible();
    await expectNoOverflow(player, `the offer of ${game}`);
    await player.press(`Play ${game}`);
    await expect(player.button("Resign")).toBeVisible();
    await expectNoOverflow(player, `a match of ${game}`);
    await friend.resign();
    await player.sees("resigned.");
  }
  await checkDialog(player, "Switch game");
  await player.press("Watch the replay");
  await checkDialog(player, "Share");
  await expectNoOverflow(player, "a match's replay");
  await visit(player, server.url, ["account", "admin", "leaderboards/zha", "leaderboards/zha?preset=rating"]);
  await player.openAccount("My profile");
  await player.sees("Head to head");
  await expectNoOverflow(player, "a profile");
  await player.openMenu(server.url, "Chopsticks");
  await player.invite();
  await expectNoOverflow(player, "an invite");
  await visit(player, server.url, ["play/chopsticks/together", "play/zha/tutorial"]);
});

test("the games for one and a party fit 320 px, with big text too", async ({ server, newPlayer }) => {
  test.slow();
  const [player, pupil] = [await newPlayer(NARROW), await newPlayer(NARROW)];
  const { page } = player;
  const code = await hostParty(player, server.url, [["Hunt the Snark"]]);
  await joinParty(pupil, server.url, code, "Wilhelmina Feather");
  await player.sees("1 player");
  await expectNoOverflow(player, "a party's host");
  await expectNoOverflow(pupil, "a party's guest");
  for (const button of ["Line-up", "Players"]) await checkDialog(player, button);

  await player.openMenu(server.url, "Hunt the Snark");
  await openSwamp(player, "5 × 5", "1", false);
  await newGame(player);
  await expectNoOverflow(player, "a hunt");
  await followClues(player);
  await expectNoOverflow(player, "a hunt's result");
  await player.press("Watch the replay");
  await expect(page.getByRole("slider")).toBeVisible();
  await expectNoOverflow(player, "a hunt's replay");

  await turnFramesByHand(page);
  for (const [game, level, lengthMs] of [
    ["moles", "hard", 30_100],
    ["numwarrior", "standard", 0],
    ["tenkey", "stage-2", 60_100],
    ["blaster", "classic-0-1-1-0-1000", 0],
  ] as const) {
    await openRun(player, server.url, game, level);
    await page.keyboard.press(game === "tenkey" ? "Digit4" : "Enter");
    await expectPhase(page, "playing");
    await expectNoOverflow(player, `a run of ${game}`);
    if (lengthMs === 0) continue;
    await playFor(page, lengthMs);
    await finalScore(player);
    await expectNoOverflow(player, `the results of ${game}`);
  }
});
