// The tour of parties, classes, accounts and records. See support/tour.ts.
import type { Locator } from "@playwright/test";
import { answerQuestions } from "../support/class.ts";
import { test as base, DESKTOP, expect } from "../support/fixtures.ts";
import { confirm, hostParty, joinParty } from "../support/party.ts";
import { PASSWORD, type Player } from "../support/player.ts";
import { expectPhase, keysForAmounts, tapOnKeypad } from "../support/solo.ts";
import { say, stopAt, TOURIST } from "../support/tour.ts";

const ENGLISH = { ...DESKTOP, reducedMotion: "reduce" } as const;
const ANSWERS = { "7 × 8": "56", "6 × 7": "42", "9 × 9": "81" };
const TYPED = ["Wilhelmina", "Ada", "Bo", "Cy", "Di", "Kingfisher", "Quiz", "Hilltop"];

const test = base.extend<{ twinOf: (player: Player) => Promise<Player> }>({
  /** A tourist with the login of an English player, who can then do the setting up. */
  twinOf: async ({ newPlayer }, use) => {
    await use(async ({ page }) =>
      newPlayer({ ...TOURIST, storageState: await page.context().storageState() }),
    );
  },
});

const shown = ({ page }: Player, css: string): Locator => page.locator(css).filter({ visible: true }).first();

/** Waits for some text or an element, opens whatever is folded, and checks the screen. */
async function stop(player: Player, screen: string, landmark: string | Locator): Promise<void> {
  await (typeof landmark === "string" ? player.sees(landmark) : expect(landmark).toBeVisible());
  await player.page.locator("details").evaluateAll((all) => all.map((one) => one.setAttribute("open", "")));
  await stopAt(player, screen, TYPED);
}

async function close({ page }: Player): Promise<void> {
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function stopInDialog(player: Player, screen: string, button: string, css = "h2"): Promise<void> {
  await player.press(player.button(say(button)).first());
  await stop(player, screen, shown(player, `dialog ${css}`));
  await close(player);
}

async function join(player: Player, link: string, nickname: string): Promise<void> {
  await player.page.goto(link);
  await player.submit(say("party_join"), { [say("party_nickname")]: nickname });
  await player.sees(say("party_news_joined"));
}

test("the ways into a party, and its host's dialogs", async ({ server, newPlayer }) => {
  const [host, guest] = [await newPlayer(TOURIST), await newPlayer(TOURIST)];
  await guest.page.goto(`${server.url}party/ZZZZZZ`);
  await stop(guest, "party-missing", say("party_missing"));
  await host.page.goto(`${server.url}party`);
  await stop(host, "party-landing", say("party_for_teachers"));
  await host.press(host.page.getByRole("button", { name: say("party_host_one") }));
  await stop(host, "party-console-empty", say("party_waiting_for_first"));
  await guest.page.goto(host.page.url());
  await stop(guest, "party-joining", say("party_nickname_hint"));
  await join(guest, host.page.url(), "Wilhelmina");
  await stop(guest, "party-waiting", say("party_news_joined"));
  await stop(host, "party-console", "Wilhelmina");
  await stopInDialog(host, "party-line-up", "host_line_up", ".line-up");
  await stopInDialog(host, "party-settings", "host_settings");
  await host.press(say("host_link_save"));
  await host.press(say("host_link_make"));
  await stop(host, "party-host-link", say("host_link_once"));
  await close(host);
  await host.press(say("party_players"));
  await stop(host, "party-players", say("host_roster_hint"));
  await host.press(shown(host, ".roster .button"));
  await host.press(host.page.getByText(say("host_move_device")));
  await host.press(say("host_make_place_link"));
  await stop(host, "party-player", shown(host, ".place-link .room-code"));
  await host.press(say("host_remove"));
  await stop(host, "party-remove", say("host_remove_warning"));
  await host.press(say("host_remove_yes"));
  await stop(guest, "party-removed", say("party_removed"));
  await host.page.goto(`${server.url}party`);
  await stop(host, "party-list", shown(host, ".party-list"));

  await guest.page.goto(server.url);
  await guest.press(guest.page.getByRole("link", { name: say("party_friends") }));
  await stop(guest, "party-friends", say("party_friends_about"));
  await guest.page.getByLabel(say("party_nickname")).fill("Wilhelmina");
  await guest.press(shown(guest, ".banner-panel .primary"));
  await stop(guest, "party-friends-waiting", say("party_news_invite"));
});

test("a party in teams, from a race and a knockout to the podium", async ({ server, newPlayer, twinOf }) => {
  test.slow();
  const [driver, guest] = [await newPlayer(ENGLISH), await newPlayer(TOURIST)];
  const code = await hostParty(driver, server.url, [
    ["Ten-Key Test", { Level: "5 minutes" }],
    ["Zha", { "Played in": "A knockout" }],
  ]);
  const host = await twinOf(driver);
  await host.page.goto(driver.page.url());
  await join(guest, driver.page.url(), "Wilhelmina");
  const rival = await newPlayer({ ...TOURIST, locale: "en" });
  await joinParty(rival, server.url, code, "Ada");
  for (const nickname of ["Bo", "Cy", "Di"]) {
    const { request } = (await newPlayer(ENGLISH)).page;
    await request.post(`${server.url}api/v1/guests`, { data: {} });
    await request.post(`${server.url}api/v1/parties/${code}/join`, { data: { nickname } });
  }
  await host.press(say("party_players"));
  await host.press(shown(host, "dialog summary"));
  await host.press(say("host_teams_by_lot"));
  await stop(host, "party-team-sheet", shown(host, ".team-sheet"));
  await close(host);
  await stop(guest, "party-teams", shown(guest, ".teams"));

  await driver.press("Start round 1");
  await stop(guest, "party-get-ready", shown(guest, ".get-ready, .rivals"));
  for (const { page } of [rival, guest]) {
    await expectPhase(page, "ready");
    await tapOnKeypad(page, await keysForAmounts(page, page === guest.page ? 2 : 1));
  }
  await stop(guest, "party-rivals", shown(guest, ".nearest bdi"));
  await stop(host, "party-race", shown(host, ".race li"));
  await host.press(say("host_pause"));
  await stop(guest, "party-paused", say("party_host_paused"));
  await stop(host, "party-console-paused", host.button(say("party_carry_on")));
  await host.press(say("party_carry_on"));
  await stopInDialog(host, "party-end-round", "host_end_round");
  await confirm(driver, "End round now");
  await stop(host, "party-console-standings", shown(host, ".party-standings"));
  await stop(guest, "party-standings", shown(guest, ".party-standings"));

  await driver.press("Start round 2");
  await stop(host, "party-bracket", shown(host, ".tables li"));
  await confirm(driver, "End round now");
  await stop(host, "party-console-podium", shown(host, ".podium"));
  await stop(guest, "party-podium", shown(guest, ".podium"));
  await stopInDialog(guest, "party-picture", "party_picture", "img");
  await stopInDialog(guest, "party-my-results", "party_my_results", "table");
  await stopInDialog(host, "party-results", "host_results");
  await stopInDialog(host, "party-new-meeting", "host_new_meeting");
});

test("a class, from its list to its report", async ({ server, newPlayer }) => {
  test.slow();
  const [teacher, pupil] = [await newPlayer(TOURIST), await newPlayer(TOURIST)];
  const { page } = teacher;
  await page.goto(`${server.url}privacy`);
  await stop(teacher, "class-privacy", say("privacy_stored_pupil"));
  await page.goto(`${server.url}party`);
  await teacher.submit(say("party_set_up_class"), { [say("party_class_name")]: "4 Kingfisher" });
  await stop(teacher, "class-import", say("class_paste_list"));
  const buffer = Buffer.from("PK\x03\x04 is how a workbook starts");
  await page
    .getByLabel(say("class_upload"))
    .setInputFiles({ name: "4K.xlsx", mimeType: "text/plain", buffer });
  await stop(teacher, "class-bad-file", shown(teacher, ".fault:not(:empty)"));
  await teacher.press(say("class_change_list"));
  await teacher.submit(say("class_check_list"), { [say("class_paste_list")]: "Wilhelmina\nAda\nAda" });
  await stop(teacher, "class-preview", shown(teacher, ".note.stack"));
  await teacher.press(say("class_add_list"));
  await stop(teacher, "class-cards", shown(teacher, ".card-sheet .qr-code path"));
  const card = await shown(teacher, ".card-code").innerText();
  const party = page.url().replace(/\/class.*/, "");
  await teacher.press(say("done"));
  await stop(teacher, "class-cards-away", say("class_put_away_warning"));
  await teacher.press(say("class_put_away_yes"));

  await pupil.page.goto(party);
  await stop(pupil, "class-door", say("party_no_card"));
  await pupil.submit(say("party_ask_to_join"), { [say("your_name")]: "Bo" });
  await stop(pupil, "class-asked", say("party_applied"));
  await stop(teacher, "class-pupils", teacher.button(say("host_let_in")));
  await teacher.press(say("host_turn_away"));
  await stopInDialog(teacher, "class-add-pupil", "class_add_pupil");
  await teacher.press(shown(teacher, ".pupils .button"));
  await stop(teacher, "class-pupil", say("class_give_easier_hint"));
  await close(teacher);

  await teacher.press(say("class_questions"));
  await teacher.press(say("class_write_set"));
  await stop(teacher, "class-write-set", say("class_paste_questions_hint"));
  const lines = Object.entries(ANSWERS).map((pair) => pair.join(" | "));
  await teacher.submit(say("class_check_questions"), {
    [say("class_set_name")]: "Quiz",
    [say("class_paste_questions")]: lines.join("\n"),
  });
  await stop(teacher, "class-set-preview", teacher.button(say("class_save_set")));
  await teacher.press(say("class_save_set"));
  await stop(teacher, "class-questions", teacher.button(say("class_edit")).first());

  await teacher.press(say("class_assignments"));
  await teacher.press(say("class_set_work"));
  await page.getByRole("combobox", { name: say("host_questions") }).selectOption({ label: "Quiz" });
  await stop(teacher, "class-set-work", say("class_work_hint"));
  await page.getByLabel(say("class_goal"), { exact: true }).fill("5");
  await page.getByLabel(say("class_attempts"), { exact: true }).fill("2");
  // In some languages the button that opened the dialog has the same name.
  await teacher.press(
    page.getByRole("dialog").getByRole("button", { name: say("class_set_it"), exact: true }),
  );
  await stop(teacher, "class-assignments", shown(teacher, ".class-list li"));

  await pupil.page.goto(`${server.url}card`);
  await pupil.submit(say("party_sign_in"), { [say("party_card_code")]: "AAAA-AAAA-AAAA" });
  await stop(pupil, "class-card-sign-in", shown(pupil, ".fault:not(:empty)"));
  await pupil.submit(say("party_sign_in"), { [say("party_card_code")]: card });
  await stop(pupil, "class-homework", shown(pupil, ".homework"));

  await teacher.press(say("class_start_lesson"));
  await stop(teacher, "class-console", shown(teacher, ".round-panel"));
  await teacher.press(say("host_line_up"));
  const rounds = page.locator(".line-up li");
  for (let left = 3; left > 0; left--) {
    await expect(rounds).toHaveCount(left);
    await teacher.press(teacher.button(say("remove")).first());
  }
  await page
    .getByRole("combobox", { name: say("host_game") })
    .first()
    .selectOption({ label: say("game_moles") });
  await page.getByRole("combobox", { name: say("host_questions") }).selectOption({ label: "Quiz" });
  await teacher.press(say("host_add_round"));
  await expect(rounds).toHaveText([/Quiz/]);
  await expect(page.locator(".line-up")).not.toHaveAttribute("aria-busy");
  await close(teacher);
  await teacher.press(say("host_start_round", { round: 1 }));
  await answerQuestions(pupil, ANSWERS, { misses: ["7 × 8", "6 × 7"], questions: 3 });
  await confirm(teacher, say("host_end_round"));
  await stop(pupil, "class-lesson-over", shown(pupil, ".podium"));
  await page.goto(`${party}/class?tab=work`);
  await stopInDialog(teacher, "class-work-results", "class_results", "table");
  await teacher.press(say("class_report"));
  await stop(teacher, "class-report", shown(teacher, ".weeks"));
  await teacher.press(say("class_settings"));
  await teacher.press(say("class_invite_teacher"));
  await stop(teacher, "class-settings", say("class_invitation_hint"));
});

test("a guest's name, and an account", async ({ server, newPlayer }) => {
  const player = await newPlayer(TOURIST);
  const { page } = player;
  const nameTag = page.locator(".name-tag");
  await page.goto(`${server.url}login`);
  await player.submit(say("log_in"), {
    [say("account_name_or_email")]: "Ada",
    [say("account_password")]: "no",
  });
  await stop(player, "account-log-in", shown(player, ".fault:not(:empty)"));
  await player.press(say("account_forgot"));
  await stop(player, "account-reset", say("account_code_hint"));
  await player.press(nameTag);
  await page.getByLabel(say("session_name_question")).fill("Wilhelmina");
  await player.press(say("save"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await player.press(nameTag);
  await stop(player, "account-name", say("session_why_sign_up"));
  await player.press(shown(player, "dialog").getByText(say("session_not_you"), { exact: true }));
  await stop(player, "account-not-you", say("session_guest_loses"));
  await page.goto(`${server.url}signup`);
  await stop(player, "account-sign-up", say("account_guest_reason"));
  await player.submit(say("session_sign_up"), { [say("account_password")]: PASSWORD });
  await stop(player, "account-recovery-code", shown(player, ".recovery-code"));
  await player.press(say("account_code_noted"));
  await page.goto(`${server.url}account`);
  await stop(player, "account-settings", say("account_export"));
});

test("a profile, the leaderboards, the admin page and a private site", async ({
  server,
  newPlayer,
  twinOf,
}) => {
  const [winner, loser] = [await newPlayer(ENGLISH), await newPlayer(ENGLISH)];
  await winner.signUp(server.url, "Wilhelmina");
  await loser.signUp(server.url, "Ada");
  server.admin("grant", "Wilhelmina");
  await winner.beat(server.url, loser);
  const player = await twinOf(winner);
  const { page } = player;
  await page.goto(`${server.url}leaderboards/thumbs`);
  await stop(player, "board-empty", say("board_empty"));
  await page.goto(`${server.url}leaderboards/zha?preset=rating`);
  await stop(player, "board-ratings", shown(player, "tr.own"));
  await player.press(shown(player, "tr.own .player-link"));
  await stop(player, "profile", say("profile_head_to_head"));
  await page.goto(`${server.url}admin`);
  await stop(player, "admin", say("admin_log_command_line"));
  await stopInDialog(player, "admin-manage", "admin_manage", "summary");

  await server.restart(["--private", "--site-name=Hilltop", "--site-contact=Ada"]);
  const outsider = await newPlayer(TOURIST);
  await outsider.page.goto(server.url);
  await stop(outsider, "private-site", say("account_private_site"));
});
