// Bots, pass and play, and the review.
import { expectAccessible, expectAccessibleDialog } from "../support/access.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { PASSWORD, type Player } from "../support/player.ts";

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;

async function playUntilOver(player: Player, move: () => Promise<void>): Promise<void> {
  const [prompt, result] = [
    player.page.locator(".prompt", { hasText: /Pick|tap one/ }),
    player.page.locator(".result"),
  ];
  for (let moves = 0; ; moves++) {
    await expect(prompt.or(result)).toBeVisible();
    if (await result.isVisible()) return expect(moves).toBeGreaterThan(0);
    await move();
  }
}

test("a bot is one click from the menu, outlasts a restart, and leaves a review of habits", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(STILL_PHONE);
  const { page } = player;
  await player.openMenu(server.url, "Zha");
  await player.setLength();
  await player.press("Easy Bot");
  await expect(page.locator(".plate.far")).toContainText("Easy BotBot");
  await expect(player.button("Review")).toHaveCount(0);
  await server.restart();
  await playUntilOver(player, async () => {
    const rounds = await page.locator(".log li").count();
    await player.showSigns("Plane", "Plane");
    await expect(page.locator(".log li")).toHaveCount(rounds + 1);
  });
  await player.sees("Matches with a bot stay off the leaderboards.");
  await player.press("Review");
  await expect(page.getByRole("img", { name: /^Your winning chances.*: 66%, .*(100| 0)%$/ })).toBeVisible();
  await expect(
    player.rows("Your moves and a perfect player’s").filter({ hasText: "100%" }).first(),
  ).toContainText("Plane");
  await expectAccessible(player);
  await player.press("Close");
  await player.press("Rematch");
  await player.sees("You defend. Pick 2 signs.");
});

test("the player's own tap is shown before the bot's, and the review finds the losing move", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await player.openMenu(server.url, "Chopsticks");
  await player.press(page.getByText("Options", { exact: true }));
  await player.choose("Splits", "Free");
  await player.choose("Self-tap", "Off");
  await player.setLength();
  await player.press("Perfect Bot");
  // Notes each count of rounds that the log passes through.
  const counts = await page.locator(".log").evaluateHandle((log) => {
    const seen = new Set<number>();
    new MutationObserver(() => seen.add(log.querySelectorAll("li").length)).observe(log, {
      childList: true,
      subtree: true,
    });
    return seen;
  });
  await playUntilOver(player, async () => {
    const rounds = await player.log.count();
    if (await page.locator(".pickable").count()) await player.press(page.locator(".pickable").first());
    await player.press(page.locator(".target").last());
    await expect(
      player.log
        .nth(rounds + 1)
        .or(page.locator(".result"))
        .first(),
    ).toBeVisible();
  });
  expect(await counts.evaluate((seen) => [...seen].filter(Boolean).slice(0, 3))).toEqual([1, 2, 3]);
  await player.sees("Perfect Bot wins!");
  await player.press("Review");
  const mistake = page.getByRole("article");
  await expect(mistake).toHaveText(/^Round \d+: You threw away a draw.*Better: (tap|split|add)/);
  const round = Number((await mistake.innerText()).match(/\d+/)?.[0]);
  await player.press("Show me");
  await expect(page.getByRole("slider")).toHaveValue(String(round - 1));
  const advice = page.locator(".prompt");
  await expect(advice).toHaveText(new RegExp(`^Round ${round}: You threw away a draw\\. Better: `));
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", `Before round ${round}`);
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 740 });
    expect(await advice.evaluate((words) => words.scrollWidth - words.clientWidth)).toBe(0);
  }
  await player.press("Back");
  await player.sees("Perfect Bot wins!");
});

test("the review of a resigned match praises nobody", async ({ startMatch }) => {
  const { host, friend } = await startMatch("Chopsticks");
  await host.resign();
  await host.press("Review");
  await expect(host.page.getByRole("dialog")).toContainText(
    "No round was played, so there is nothing to review.",
  );
  await host.press("Close");
  await host.press("Rematch");
  await friend.press(/rematch|accept/i);
  await friend.press(/^Your left hand/);
  await friend.press(/^Add to my other hand/);
  await expect(host.log).toHaveCount(1);
  await host.resign();
  await host.press("Review");
  await expect(host.page.getByRole("dialog")).toContainText("The match ended early.");
});

test("someone left waiting for a stranger is offered a bot", async ({ server, newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.openMenu(server.url, "Thumbs");
  await player.press("Play anyone");
  await player.sees("Nobody else is waiting yet");
  await expect(player.button("Medium Bot")).toBeInViewport();
  await player.press("Medium Bot");
  await player.showThumbs(1, 2);
  await expect(player.log).toHaveCount(1);
});

test("pass and play hides the sealed move at the hand-over and after a reload", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(STILL_PHONE);
  const { page } = player;
  const pagesAfter = async (...signs: string[]): Promise<string[]> => {
    await player.press("I am Player 1");
    await player.showSigns(...signs);
    await player.sees("Pass to Player 2");
    await expectAccessible(player);
    const handOver = await page.locator("main").innerHTML();
    await page.reload();
    await player.press("I am Player 2");
    await player.sees("You defend. Pick 2 signs.");
    return [handOver, await page.locator("main").innerHTML()];
  };
  await player.openMenu(server.url, "Zha");
  await player.press("Pass and play");
  const withBombs = await pagesAfter("Bomb", "Bomb");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  expect(await pagesAfter("Plane", "Plane")).toEqual(withBombs);
  await expectAccessible(player);

  await player.showSigns("Human", "Human");
  await player.sees("Player 1 wins!");
  await player.press("Review");
  await expect(page.getByRole("img", { name: /winning chances/ })).toBeVisible();
  await player.press("Close");
  await player.press("Play again");
  await expect(player.button("I am Player 2")).toBeVisible();
  await expect(page.locator(".plate", { hasText: "Player 1" })).toContainText("1 win");
  expect(await page.context().cookies()).toEqual([]);
});

test("in Chopsticks on one device both sides play from the same table", async ({ server, newPlayer }) => {
  const player = await newPlayer(STILL_PHONE);
  await player.openMenu(server.url, "Chopsticks");
  await player.press("Pass and play");
  for (const [own, theirs] of [
    ["1’s left", "2’s left"],
    ["2’s left", "1’s left"],
    ["1’s left", "2’s left"],
    [undefined, "1’s left"],
    ["1’s left", "2’s right"],
  ]) {
    if (own) await player.press(new RegExp(`^Player ${own} hand`));
    await player.press(new RegExp(`^Player ${theirs} hand.*Tap to make`));
  }
  await player.sees("Player 1 wins!");
  await expectAccessibleDialog(player, "Review");
  await expectAccessibleDialog(player, "Start again");
  await player.press("Watch the replay");
  await expect(player.page.getByRole("slider")).toHaveAttribute("max", "5");
});

test("an account makes a token, revokes it, and marks itself as a bot", async ({ server, newPlayer }) => {
  const player = await newPlayer(STILL_PHONE);
  const { page } = player;
  await player.signUp(server.url, "Robo");
  await player.openAccount("Settings");
  await player.press(page.getByText("API tokens", { exact: true }));
  await player.submit("Make a token", { "What is it for?": "My <b>bot</b>", "Your password": PASSWORD });
  const headers = { authorization: `Bearer ${await page.getByLabel("Your new token").inputValue()}` };
  const status = async (): Promise<number> => (await fetch(`${server.url}api/v1/me`, { headers })).status;
  expect(await status()).toBe(200);
  await expect(player.rows("API tokens")).toContainText("My <b>bot</b>");
  await expectAccessible(player);
  await player.press("Revoke");
  await expect(player.rows("API tokens")).toHaveCount(0);
  expect(await status()).toBe(401);

  await player.press(page.getByText("API tokens", { exact: true }));
  await player.press(page.getByText("Bot account", { exact: true }));
  await player.submit("Mark as a bot for good", { "Your password, to confirm": PASSWORD });
  await player.sees("This is a bot account.");
});
