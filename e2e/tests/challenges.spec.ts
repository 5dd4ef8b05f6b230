import { expectAccessible } from "../support/access.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { allowSkipping, skipRestOfRun } from "../support/frames.ts";
import { Player } from "../support/player.ts";
import {
  expectPhase,
  expectRanked,
  finalScore,
  numberIn,
  openRun,
  scoreOnServer,
  spotMole,
  stat,
} from "../support/solo.ts";

async function bop({ page }: Player, score: number): Promise<void> {
  await expectPhase(page, "playing");
  while (numberIn(await stat(page, "Score").textContent()) < score) {
    const mole = await spotMole(page);
    if (!mole) throw new Error("the game ended first");
    await page.mouse.click(mole.x, mole.y);
  }
}

/** Returns the key of the first mole's hole. The page notes it, since that mole may be gone in a second. */
async function startWhacking(player: Player): Promise<string> {
  const first = await player.page.evaluateHandle(() => {
    const seen = { key: "" };
    new MutationObserver(() => {
      seen.key ||= document.querySelector('.hole[aria-label$="mole!"] kbd')?.textContent ?? "";
    }).observe(document.body, { attributeFilter: ["aria-label"], subtree: true });
    return seen;
  });
  await player.press("Start");
  const key = (): Promise<string> => first.evaluate((seen) => seen.key);
  await expect.poll(key).not.toBe("");
  return key();
}

async function takeLink(player: Player, button: string): Promise<string> {
  await player.press(button);
  return player.page.getByRole("textbox", { name: "Challenge link" }).inputValue();
}

test("an account's daily attempt survives a reload, counts once, and gives a result to share", async ({
  server,
  newPlayer,
}) => {
  await server.useFakeClock();
  const [ada, visitor] = [await newPlayer({ ...DESKTOP, reducedMotion: "reduce" }), await newPlayer(PHONE)];
  const card = ({ page }: Player) => page.getByRole("region", { name: "Whack-a-Mole" });
  await allowSkipping(ada.page);
  await ada.signUp(server.url, "Ada");
  await ada.openMenu(server.url, "Daily challenge");
  await ada.sees("0 day streak");
  await card(ada).getByRole("button", { name: "Play" }).click();
  await ada.press("Start");
  await bop(ada, 2);
  await expect(ada.button("Restart")).toHaveCount(0);
  await ada.page.goto(`${server.url}daily`);
  await ada.press("Carry on");
  await ada.press("Continue");
  const kept = numberIn(await stat(ada.page, "Score").textContent());
  expect(kept).toBeGreaterThanOrEqual(2);
  await expectPhase(ada.page, "playing");
  server.skip(30);
  await skipRestOfRun(ada.page);
  expect(await finalScore(ada)).toBe(kept);
  await ada.sees("You are number 1 today.");
  await expectAccessible(ada);
  await expect(ada.page.getByRole("textbox")).toHaveValue(
    new RegExp(`^Recess daily [\\d-]{10}: ${kept} at Whack-a-Mole \\(1-day streak\\) http`),
  );
  await expect(ada.button(/^Challenge|replay/)).toHaveCount(0);
  await ada.press("Today’s games and boards");
  await ada.sees("1 day streak");
  await expectAccessible(ada);
  await ada.press("Practise");
  await ada.sees("Unranked · Daily challenge");

  await visitor.page.goto(`${server.url}daily`);
  await expect(visitor.rows("Leaderboard")).toHaveText([`1Ada${kept}`]);
  await expect(visitor.button("Watch the replay")).toHaveCount(0);
  await visitor.press(card(visitor).getByRole("button", { name: "Play" }));
  await visitor.sees("Unranked · Daily challenge");
});

test("a lost answer to Play does not spend the daily try, on the same page or in a new tab", async ({
  server,
  newPlayer,
}) => {
  await server.useFakeClock();
  const ada = await newPlayer(DESKTOP);
  const play = ({ page }: Player, game: string, button: string) =>
    page.getByRole("region", { name: game }).getByRole("button", { name: button }).click();
  const loseAnswerTo = async (game: string): Promise<void> => {
    await ada.page.goto(`${server.url}daily`);
    await ada.page.route(/daily\/\w+\/runs/, (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await play(ada, game, "Play");
    await ada.sees("We cannot reach the server.");
  };
  const expectTheTry = async ({ page }: Player): Promise<void> => {
    await expectPhase(page, "ready");
    await expect(page.locator(".match-title p")).toHaveText("Daily challenge");
  };
  await ada.signUp(server.url, "Ada");
  await loseAnswerTo("Whack-a-Mole");
  await play(ada, "Whack-a-Mole", "Play");
  await expectTheTry(ada);

  await loseAnswerTo("NumWarrior");
  await ada.page.reload();
  const tab = new Player(await ada.page.context().newPage(), false);
  await tab.page.goto(`${server.url}daily`);
  await expect(tab.page.getByRole("button", { name: "Carry on" })).toBeVisible();
  await play(ada, "NumWarrior", "Carry on");
  await expectTheTry(ada);
  await play(tab, "NumWarrior", "Carry on");
  await expectTheTry(tab);
});

test("a challenge is the same game with the sender's score alongside, unranked, and can be sent back", async ({
  server,
  newPlayer,
}) => {
  const [ada, bo] = [await newPlayer(DESKTOP), await newPlayer({ ...DESKTOP, reducedMotion: "reduce" })];
  await server.useFakeClock();
  for (const { page } of [ada, bo]) await allowSkipping(page);
  await openRun(ada, server.url, "moles", "easy");
  await expectRanked(ada);
  const firstHole = await startWhacking(ada);
  await bop(ada, 1);
  server.skip(30);
  await skipRestOfRun(ada.page);
  const score = await finalScore(ada);
  await ada.sees("Replay-checked.");
  const link = await takeLink(ada, "Challenge a friend");
  await expectAccessible(ada);
  expect(link).toMatch(/challenge\/\w+$/);

  await bo.page.goto(link);
  await bo.sees(`They scored ${score} at Whack-a-Mole.`);
  await expectAccessible(bo);
  await bo.press("Play");
  const rival = bo.page.getByRole("group", { name: /’s score$/ }).locator("b");
  await expect(rival).toHaveText("0");
  expect(await startWhacking(bo)).toBe(firstHole);
  await bop(bo, score + 1);
  await expect(rival).toHaveText(String(score));
  await skipRestOfRun(bo.page);
  const answer = await finalScore(bo);
  await bo.page.reload();
  expect(await finalScore(bo)).toBe(answer);
  await bo.sees(/^You beat /);
  await expectAccessible(bo);
  expect(await scoreOnServer(bo, "moles", "easy")).toBeUndefined();

  const linkBack = await takeLink(bo, "Challenge them back");
  await ada.page.goto(linkBack);
  await ada.sees(`They scored ${answer} at Whack-a-Mole.`);
  await ada.press("Play");
  await expectPhase(ada.page, "ready");
  await ada.page.goto(linkBack.slice(0, -30));
  await ada.sees("This challenge will not play");
});
