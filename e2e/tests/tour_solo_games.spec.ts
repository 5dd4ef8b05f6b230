// The tour of the games for one, and of the challenges and stickers that go with them.
import { DESKTOP, expect, test } from "../support/fixtures.ts";
import { playFor, turnFramesByHand } from "../support/frames.ts";
import type { Player } from "../support/player.ts";
import { recordingOf, resume } from "../support/recordings.ts";
import { expectPhase, finalScore, finishTenKey, keysForAmounts, typeOnNumpad } from "../support/solo.ts";
import { say, stopAt, TOURIST } from "../support/tour.ts";

const NAME = "Wilhelmina Feather";
const LONGEST_RUN_SECONDS = 65;

async function unfold({ page }: Player): Promise<void> {
  await page.locator("details").evaluateAll((all) => all.map((one) => one.setAttribute("open", "")));
}

async function stopAtDialog(player: Player, buttonId: string, screen: string): Promise<void> {
  await player.press(say(buttonId));
  await expect(player.page.getByRole("dialog")).toBeVisible();
  await stopAt(player, screen);
  await player.press(say("close"));
}

/** Visits what comes before a game. It ends at a stage's briefing. */
async function tourIntroduction(player: Player, lobbyUrl: string, game: string): Promise<void> {
  for (const [screen, path, landmark] of [
    ["menu", "", ".stops"],
    ["rules", "/rules", ".steps"],
    ["tutorial", "/tutorial", ".coach"],
    ["briefing", "/run?level=stage-8", ".briefing"],
  ] as const) {
    await player.page.goto(`${lobbyUrl}play/${game}${path}`);
    await expect(player.page.locator(landmark)).toBeVisible();
    await unfold(player);
    await stopAt(player, `${game}-${screen}`);
  }
}

/** In some languages the game's own Start, behind the briefing, has the same name. */
async function leaveBriefing(player: Player): Promise<void> {
  await player.press(player.page.locator(".briefing").getByRole("button", { name: say("stage_go") }));
}

async function startRun(player: Player, game: string): Promise<void> {
  await expectPhase(player.page, "ready");
  if (game === "tenkey") await typeOnNumpad(player.page, await keysForAmounts(player.page, 2), 1000);
  else await player.page.keyboard.press("Enter");
  await expectPhase(player.page, "playing");
}

async function stopAtReplay(player: Player, screen: string): Promise<void> {
  const slider = player.page.getByRole("slider");
  await slider.fill((await slider.getAttribute("max")) ?? "");
  await stopAt(player, screen);
}

for (const [game, level] of [
  ["moles", "hard"],
  ["numwarrior", "stage-2"],
  ["tenkey", "stage-2"],
  ["blaster", "classic-0-3-1-0-1000"],
] as const) {
  test(`the tour of ${game}`, async ({ server, newPlayer }) => {
    await server.useFakeClock();
    const player = await newPlayer(TOURIST);
    const { page } = player;
    await tourIntroduction(player, server.url, game);

    await turnFramesByHand(page, 20);
    await page.goto(`${server.url}play/${game}/run?level=${level}`);
    await expectPhase(page, "ready");
    if (level.startsWith("stage")) await leaveBriefing(player);
    await stopAt(player, `${game}-ready`);
    await startRun(player, game);
    await playFor(page, 2000);
    await stopAt(player, `${game}-playing`);
    await page.keyboard.press("Escape");
    await expectPhase(page, "paused");
    await stopAt(player, `${game}-paused`);
    await player.press(say("run_continue"));
    server.skip(LONGEST_RUN_SECONDS);
    await playFor(page, LONGEST_RUN_SECONDS * 1000);
    await finalScore(player);
    await expect(page.getByText(say("run_checking"))).toHaveCount(0);
    await unfold(player);
    await stopAt(player, `${game}-result`);

    await page.goto(`${server.url}replay`);
    const buffer = Buffer.from(JSON.stringify(recordingOf(game, "stage-1")));
    await page
      .locator('input[type="file"]')
      .setInputFiles({ name: "replay.json", mimeType: "application/json", buffer });
    await stopAtReplay(player, `${game}-replay`);
  });
}

test("the tour of a hunt", async ({ server, newPlayer }) => {
  const player = await newPlayer(TOURIST);
  const { page } = player;
  await tourIntroduction(player, server.url, "snark");
  await leaveBriefing(player);
  await expect(page.locator(".terrain-line").first()).toBeVisible();
  await stopAt(player, "snark-expedition");

  await page.goto(`${server.url}play/snark/run`);
  await player.sees(say("snark_idle"));
  await stopAt(player, "snark-ready");
  await player.press(say("snark_new_game"));
  await player.sees(say("snark_pick_square"));
  await stopAtDialog(player, "save", "snark-save");
  const [unsearched, result] = [page.locator('[data-state="unsearched"]'), page.locator(".hunt-result")];
  const search = async (): Promise<void> => {
    const square = page.locator(`#${await unsearched.first().getAttribute("id")}`);
    await square.press("Enter");
    await expect(square).not.toHaveAttribute("data-state", "unsearched");
  };
  await search();
  await stopAt(player, "snark-playing");
  await stopAtDialog(player, "snark_new_game", "snark-give-up");
  while (!(await result.isVisible())) await search();
  await stopAt(player, "snark-result");
  await player.press(say("watch_replay"));
  await stopAtReplay(player, "snark-replay");
});

test("the tour of an expedition's kit and result, and of the sticker book", async ({ server, newPlayer }) => {
  const player = await newPlayer(TOURIST);
  const { page } = player;
  const recording = recordingOf("snark", "stage-1");
  await resume(
    player,
    server.url,
    recording,
    recording.inputs.findIndex((move) => "kit" in (move as object)),
  );
  await player.sees(say("snark_pick_kit"));
  await stopAt(player, "snark-kit");
  await resume(player, server.url, recording, -1);
  const { row, col } = recording.inputs.at(-1) as { row: number; col: number };
  await page.locator(`#${String.fromCharCode(65 + col)}${row + 1}`).press("Enter");
  await player.sees(say("stage_three_stars"));
  await stopAt(player, "snark-expedition-result");
  await page.goto(`${server.url}stickers`);
  await expect(page.locator(".shelves")).toBeVisible();
  await stopAt(player, "sticker-book");
});

test("the tour of Blaster Run's controls, options and upgrades", async ({ server, newPlayer }) => {
  const player = await newPlayer(TOURIST);
  const { page } = player;
  await turnFramesByHand(page, 20);
  await page.goto(`${server.url}play/blaster`);
  await stopAtDialog(player, "blaster_controls", "blaster-controls");
  await stopAtDialog(player, "blaster_options", "blaster-options");
  await page.goto(`${server.url}play/blaster/run?level=easy`);
  await leaveBriefing(player);
  await expectPhase(page, "playing");
  await player.button(say("blaster_aim_stick")).hover();
  await page.mouse.down();
  // A bomb falls on anyone who stands still.
  await page.keyboard.down("KeyD");
  while ((await page.locator(".offer-card").count()) === 0) {
    await expectPhase(page, "playing");
    await playFor(page, 3000);
  }
  await stopAt(player, "blaster-upgrades");
});

test("the tour of a Ten-Key test's history, certificate and challenge", async ({ server, newPlayer }) => {
  await server.useFakeClock();
  const [player, friend] = [await newPlayer(TOURIST), await newPlayer(TOURIST)];
  const { page } = player;
  for (const one of [player, friend]) await turnFramesByHand(one.page, 1);
  await page.goto(`${server.url}play/tenkey/run?level=1min`);
  await expectPhase(page, "ready");
  await expect(page.locator(".match-title")).not.toContainText(say("run_unranked"));
  server.skip(LONGEST_RUN_SECONDS);
  await finishTenKey(player);
  await expect(player.button(say("tenkey_certificate")).first()).toBeVisible();
  await finalScore(player);
  await stopAt(player, "tenkey-test-result");
  await player.press(say("dare_a_friend"));
  const link = await page.getByRole("textbox", { name: say("dare_link") }).inputValue();
  await stopAt(player, "challenge-link");

  await friend.page.goto(link);
  await expect(friend.button(say("play"))).toBeVisible();
  await stopAt(friend, "challenge-page");
  await friend.press(say("play"));
  await startRun(friend, "tenkey");
  await stopAt(friend, "challenge-playing");
  await playFor(friend.page, LONGEST_RUN_SECONDS * 1000);
  await finalScore(friend);
  await stopAt(friend, "challenge-result");

  await page.goto(`${server.url}play/tenkey`);
  await player.press(page.getByText(say("tenkey_my_progress")));
  await expect(player.button(say("tenkey_certificate"))).toBeVisible();
  await stopAt(player, "tenkey-history");
  await player.press(say("tenkey_certificate"));
  await player.submit(say("tenkey_make_certificate"), { [say("tenkey_certificate_name")]: NAME });
  const address = await player.button(say("tenkey_open_and_print")).getAttribute("href");
  await stopAt(player, "tenkey-certificate-dialog");
  await page.goto(server.url + address);
  await stopAt(player, "tenkey-certificate", [NAME]);
});

test("the tour of the daily challenge", async ({ server, newPlayer }) => {
  await server.useFakeClock();
  const [player, english] = [await newPlayer(TOURIST), await newPlayer(DESKTOP)];
  const { page } = player;
  await turnFramesByHand(page, 20);
  await page.goto(`${server.url}daily`);
  await player.sees(say("daily_no_scores"));
  await stopAt(player, "daily-visitor");

  await english.signUp(server.url, NAME);
  const cookies = await english.page.context().cookies();
  await page.context().addCookies(cookies);
  await page.reload();
  await expect(page.locator(".streak")).toBeVisible();
  await stopAt(player, "daily-account");
  await player.press(
    page
      .locator(".daily-card")
      .getByRole("button", { name: say("play"), exact: true })
      .first(),
  );
  await expectPhase(page, "ready");
  await stopAt(player, "daily-ready");
  await startRun(player, "moles");
  server.skip(LONGEST_RUN_SECONDS);
  await playFor(page, LONGEST_RUN_SECONDS * 1000);
  await finalScore(player);
  await expect(page.getByText(say("daily_checking"))).toHaveCount(0);
  await stopAt(player, "daily-result");
  await player.press(say("daily_games_and_boards"));
  await expect(player.button(say("daily_practise"))).toBeVisible();
  await stopAt(player, "daily-played");
});
