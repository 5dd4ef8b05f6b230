// The tour of the lobby, and of Zha, Thumbs and Chopsticks.
import type { Locator } from "@playwright/test";
import { joinCircle } from "../support/circle.ts";
import { DESKTOP, expect, test } from "../support/fixtures.ts";
import type { Player } from "../support/player.ts";
import { presetRecordings, resume } from "../support/recordings.ts";
import { say, stopAt, TOURIST } from "../support/tour.ts";

const FRIEND = { ...DESKTOP, reducedMotion: "reduce" } as const;
const GAMES = ["zha", "thumbs", "chopsticks"] as const;
type Game = (typeof GAMES)[number];

/** Stops once the landmark, or the element that a selector names, is on the screen. */
async function look(player: Player, landmark: Locator | string, screen: string): Promise<void> {
  const locator = typeof landmark === "string" ? player.page.locator(landmark) : landmark;
  await expect(locator.filter({ visible: true }).first()).toBeVisible();
  await stopAt(player, screen, await player.page.locator(".spot-name bdi").allTextContents());
}

async function lookInDialog(player: Player, button: string, screen: string): Promise<void> {
  await player.press(say(button));
  await look(player, "dialog[open]", screen);
  await player.press(say("close"));
}

async function setOneMatch({ page }: Player): Promise<void> {
  await page.getByRole("combobox", { name: say("set_length") }).selectOption({ index: 0 });
}

function inviteLink({ page }: Player): Promise<string> {
  return page.getByRole("textbox", { name: say("room_invite_link") }).inputValue();
}

/** Does all of a first move but its last press, and returns what is left to press. */
async function prepareMove(player: Player, game: Game): Promise<Locator> {
  const { page } = player;
  if (game === "chopsticks") {
    await player.press(page.locator(".pickable").first());
    return page.locator(".target").first();
  }
  if (game === "zha") for (const sign of [0, 2]) await player.press(page.locator(".sign-button").nth(sign));
  else {
    await player.press(page.locator(".numbers").first().locator(".key").last());
    if ((await page.locator(".numbers:has(.key)").count()) > 1)
      await player.press(page.locator(".numbers").last().locator(".key", { hasText: "3" }));
  }
  return page.locator(".lock-row .primary");
}

async function move(player: Player, game: Game): Promise<void> {
  await player.press(await prepareMove(player, game));
}

async function resign(player: Player, screen?: string): Promise<void> {
  await player.press(say("room_resign"));
  if (screen) await look(player, "dialog[open]", screen);
  await player.press(player.page.getByRole("dialog").getByRole("button", { name: say("room_resign") }));
}

test("the lobby and the pages around it", async ({ server, newPlayer }) => {
  const tourist = await newPlayer(TOURIST);
  const { page } = tourist;
  await page.goto(server.url);
  await look(tourist, tourist.button(say("sound")), "lobby-new");
  await lookInDialog(tourist, "language", "language-dialog");
  await page.goto(`${server.url}nowhere`);
  await look(tourist, page.getByText(say("not_found")), "missing-page");
  await page.goto(`${server.url}room/NOWHERE`);
  await look(tourist, tourist.button(say("room_type_code")), "missing-room");
  await tourist.press(say("room_type_code"));
  await tourist.press(say("room_join"));
  await look(tourist, page.getByText(say("room_code_empty")), "join-by-code");

  await page.goto(`${server.url}play/chopsticks/together`);
  await move(tourist, "chopsticks");
  await expect(page.locator(".log li")).toHaveCount(1);
  await page.goto(`${server.url}play/zha`);
  await tourist.press(say("menu_play_friend"));
  await inviteLink(tourist);
  await page.goto(server.url);
  await expect(page.locator(".open-rooms")).toHaveCount(2);
  await stopAt(tourist, "lobby-returning");
  await tourist.press(say("device_drop"));
  await look(tourist, "dialog[open]", "lobby-drop-match");

  await page.route("**/api/**", (route) => route.abort());
  await page.goto(`${server.url}play/zha`);
  await look(tourist, ".offline-note", "offline-note");
});

for (const game of GAMES) {
  test(`${game} on one device`, async ({ server, newPlayer }) => {
    const tourist = await newPlayer(TOURIST);
    const { page } = tourist;
    const menu = `${server.url}play/${game}`;
    await page.goto(menu);
    await tourist.press(page.getByText(say("menu_options"), { exact: true }));
    await look(tourist, ".stops", `${game}-menu`);
    await tourist.press(say("tutorial_teach_me"));
    await look(tourist, ".coach", `${game}-tutorial`);
    await move(tourist, game);
    await look(tourist, ".next-step .button", `${game}-tutorial-praise`);
    await page.goto(`${menu}/rules`);
    await look(tourist, ".steps", `${game}-rules`);

    await page.goto(`${menu}/together`);
    if (game !== "chopsticks") await tourist.press(page.locator("main .primary:not([aria-disabled])"));
    await move(tourist, game);
    await look(tourist, game === "chopsticks" ? ".log li" : ".hand-over", `${game}-pass-and-play`);

    await page.goto(menu);
    await tourist.press(page.locator(".stops a").first());
    await look(tourist, tourist.button(say("stage_go")), `${game}-briefing`);
    const [recording] = presetRecordings(game);
    if (!recording) throw new Error(`no recording of ${game}`);
    await resume(tourist, server.url, recording, 2);
    await look(tourist, ".bout-targets", `${game}-bout`);
    await resume(tourist, server.url, recording);
    await look(tourist, page.getByText(say("stage_next")), `${game}-bout-result`);
  });

  test(`${game} with a friend`, async ({ server, newPlayer }) => {
    const [tourist, friend] = [await newPlayer(TOURIST), await newPlayer(FRIEND)];
    const { page } = tourist;
    await page.goto(`${server.url}play/${game}`);
    await setOneMatch(tourist);
    await tourist.press(say("menu_play_friend"));
    const link = await inviteLink(tourist);
    await stopAt(tourist, `${game}-invite`);
    const guest = await newPlayer(TOURIST);
    await guest.page.goto(link);
    await look(guest, guest.button(say("room_join_game")), `${game}-join-form`);
    await guest.page.close();
    await friend.accept(link);

    await look(tourist, ".stage", `${game}-match-start`);
    const lastPress = await prepareMove(tourist, game);
    await stopAt(tourist, `${game}-match-picked`);
    await tourist.press(lastPress);
    await move(friend, game);
    await expect(page.locator(".log li")).toHaveCount(game === "chopsticks" ? 2 : 1);
    await stopAt(tourist, `${game}-match`);
    await lookInDialog(tourist, "turn_see_all_rounds", `${game}-log`);
    await lookInDialog(tourist, "how_to_play", `${game}-rules-dialog`);
    if (game === "zha") await lookInDialog(tourist, "room_send_reaction", "reactions");
    await resign(tourist, `${game}-resign`);
    await look(tourist, ".result", `${game}-result`);
    await tourist.press(say("review_title"));
    await look(tourist, game === "chopsticks" ? ".chance-plot" : ".habits", `${game}-review`);
    await tourist.press(say("close"));
    await lookInDialog(tourist, "room_switch_game", `${game}-switch-game`);
    await friend.press("Rematch");
    await look(tourist, ".news:not(:empty)", `${game}-rematch`);
    await friend.press("Switch game");
    await friend.choose("Game", game === "chopsticks" ? "Thumbs" : "Chopsticks");
    await friend.press("Ask to play");
    const offered = say(game === "chopsticks" ? "game_thumbs" : "game_chopsticks");
    await look(tourist, tourist.button(say("room_play_game", { game: offered })), `${game}-other-game`);

    await tourist.press(say("watch_replay"));
    await page.getByRole("slider").fill("1");
    await stopAt(tourist, `${game}-replay`);
    await lookInDialog(tourist, "replay_share", `${game}-replay-share`);
  });

  test(`${game} in a circle`, async ({ server, newPlayer }) => {
    const [tourist, friend] = [await newPlayer(TOURIST), await newPlayer(FRIEND)];
    const { page } = tourist;
    await page.goto(`${server.url}play/${game}/circle`);
    await setOneMatch(tourist);
    await tourist.press(page.getByText(say("menu_options"), { exact: true }));
    await stopAt(tourist, `${game}-circle-menu`);
    await tourist.press(
      page
        .getByRole("group", { name: say("menu_clock") })
        .getByRole("radio")
        .last(),
    );
    await tourist.press(say("circle_gather_friends"));
    await joinCircle(friend, await inviteLink(tourist));
    for (const [index, bot] of ["gathering_add_easy_bot", "gathering_add_medium_bot"].entries()) {
      await expect(page.locator(".circle-players li")).toHaveCount(2 + index);
      await tourist.press(say(bot));
    }
    if (game !== "chopsticks") {
      await expect(page.locator(".circle-players li")).toHaveCount(4);
      await stopAt(tourist, `${game}-circle-gathering`);
      await tourist.press(say("gathering_start"));
    }
    await look(tourist, ".ring", `${game}-circle-table`);
    // Whose turn comes first in Chopsticks is drawn by lot.
    if (game !== "chopsticks") {
      await expect(friend.stage).toBeVisible();
      for (const player of [tourist, friend]) await move(player, game);
      await look(tourist, ".log li", `${game}-circle-round`);
    }
    await friend.resign();
    await resign(tourist);
    // The bots play on by lot. Skipping is offered only while two or more of their rounds are still to be
    // shown, so the button is found and pressed in one step, if it is there at all.
    const skip = tourist.button(say("gathering_skip_to_end"));
    await expect(skip.or(page.locator(".placings")).first()).toBeVisible();
    await skip.evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
    await look(tourist, ".placings", `${game}-circle-result`);
  });
}
