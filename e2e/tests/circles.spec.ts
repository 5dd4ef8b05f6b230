import { expectAccessible, expectAccessibleDialog } from "../support/access.ts";
import {
  expectRoundsPlayed,
  inSeatOrder,
  joinCircle,
  movesIn,
  openCircle,
  openCircleMenu,
  overhear,
  ownPlace,
  spot,
} from "../support/circle.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import type { Player } from "../support/player.ts";

const STILL = { ...PHONE, reducedMotion: "reduce" } as const;

type Five = [Player, Player, Player, Player, Player];

const five = async (newPlayer: (device: typeof PHONE) => Promise<Player>): Promise<Five> => [
  await newPlayer({ ...DESKTOP, reducedMotion: "reduce" }),
  await newPlayer(STILL),
  await newPlayer(STILL),
  await newPlayer(STILL),
  await newPlayer(STILL),
];

async function expectPlaces(players: Player[], places: number[]): Promise<void> {
  for (const [seat, player] of players.entries())
    await expect(ownPlace(player)).toContainText(String(places[seat]));
}

test("five finish a circle of Zha through a reload, a kill and a drop-out, and hear no sealed sign", async ({
  server,
  newPlayer,
}) => {
  test.slow();
  const players = await five(newPlayer);
  const [creator, friend] = players;
  const heardBy = new Map(players.map((player) => [player, overhear(player)]));
  const link = await openCircle(creator, server.url, "Zha");
  await expect(creator.button("Start the match")).toHaveAttribute("aria-disabled", "true");
  for (const player of players.slice(1)) await joinCircle(player, link);
  await creator.sees("5 of 8 seats are taken.");
  await expect(friend.button("Start the match")).toHaveCount(0);
  for (const player of [creator, friend]) await expectAccessible(player);
  await creator.press("Start the match");
  const [ada, bo, cy, di, ed] = await inSeatOrder(players);
  const heard = heardBy.get(ed) ?? [];

  await ada.showSigns("Plane", "Plane");
  await bo.showSigns("Human", "Human");
  await bo.sees("Locked in. Waiting for the others…");
  await bo.page.reload();
  await expect(spot(bo, 0).getByRole("img", { name: "Human" })).toHaveCount(2);
  await server.restart();
  await cy.showSigns("Bomb", "Bomb");
  await di.showSigns("Plane", "Plane");
  await expect(ed.stage.getByRole("img", { name: "Locked in" })).toHaveCount(4);
  await expect(ed.stage.getByRole("img", { name: "A secret sign" })).toHaveCount(8);
  expect(heard.length).toBeGreaterThan(4);
  expect(movesIn(heard)).toEqual([]);
  await ed.showSigns("Human", "Human");
  for (const player of players) await expectRoundsPlayed(player, 1);
  expect(movesIn(heard)).toContain('"signs":["bomb","bomb"]');
  await expect(spot(ada, 0).getByRole("img", { name: "You: 4 lives" })).toBeVisible();
  await expect(spot(ada, 1).getByRole("img", { name: /: 2 lives$/ })).toBeVisible();
  await expectAccessible(ed);

  await ed.resign();
  await ed.sees("You ran out of time, or gave up.");
  await expect(spot(ada, 4).getByRole("img", { name: "Out", exact: true })).toBeVisible();
  await ada.showSigns("Plane", "Plane");
  await bo.showSigns("Human", "Human");
  await cy.showSigns("Bomb", "Bomb");
  await di.showSigns("Plane", "Plane");
  await ada.sees("You win!");
  await expectPlaces([ada, bo, cy, di, ed], [1, 2, 2, 2, 5]);
  for (const player of [ada, bo]) await expectAccessible(player);

  await bo.press("Watch the replay");
  await expect(bo.stage.locator(".spot")).toHaveCount(5);
  await ada.page.goto(`${server.url}play/zha/circle`);
  await ada.press("Circle wins");
  await expect(ada.page.locator("tr.own .score")).toHaveText("1");
});

test("five finish a circle of Thumbs through a reload, a kill and a drop-out, and hear no sealed call", async ({
  server,
  newPlayer,
}) => {
  test.slow();
  const players = await five(newPlayer);
  const [creator] = players;
  const heardBy = new Map(players.map((player) => [player, overhear(player)]));
  const link = await openCircle(creator, server.url, "Thumbs");
  for (const player of players.slice(1)) await joinCircle(player, link);
  await creator.sees("5 of 8 seats are taken.");
  await creator.press("Start the match");
  const [ada, bo, cy, di, ed] = await inSeatOrder(players);
  const heard = heardBy.get(ed) ?? [];

  await ada.showThumbs(1, 5);
  await ada.sees("Locked in. Waiting for the others…");
  await server.restart();
  await ada.page.reload();
  await expect(ada.button("Call 5")).toHaveAttribute("aria-pressed", "true");
  for (const player of [bo, cy, di]) await player.showThumbs(1);
  await expect(ed.stage.getByRole("img", { name: "Locked in" })).toHaveCount(4);
  await expect(ed.stage.locator(".call")).toHaveText("?");
  expect(movesIn(heard)).toEqual([]);
  await ed.showThumbs(1);
  await expectRoundsPlayed(ed, 1);
  expect(movesIn(heard).join()).toContain('"call":5');
  await ed.resign();

  const stayers = [ada, bo, cy, di];
  for (const [round, caller] of [bo, cy, di, ada].entries()) {
    for (const player of stayers) {
      await expectRoundsPlayed(player, round + 1);
      await expect(player.stage.getByRole("img", { name: "Out", exact: true })).toHaveCount(1);
      // Only the last call is right.
      await player.showThumbs(caller === ada ? 1 : 0, player === caller ? 4 : undefined);
    }
  }
  await ada.sees("You win!");
  await expectPlaces([ada, bo, cy, di, ed], [1, 2, 2, 2, 5]);
});

test("four finish a circle of Chopsticks, and the fifth watches, takes a freed seat and follows them to Zha", async ({
  server,
  newPlayer,
}) => {
  test.slow();
  const [creator, one, two, three, ed] = await five(newPlayer);
  const link = await openCircle(creator, server.url, "Chopsticks");
  for (const player of [one, two, three]) await joinCircle(player, link);
  const [ada, bo, cy, di] = await inSeatOrder<[Player, Player, Player, Player]>([creator, one, two, three]);
  await ed.page.goto(link);
  await ed.sees("You are watching.");
  await expect(ed.button(/^This circle is full/)).toBeVisible();

  let rounds = 0;
  const tap = async (player: Player, own: string, steps: number, theirs: string): Promise<void> => {
    await expectRoundsPlayed(player, rounds++);
    if (own !== "only") await player.press(new RegExp(`^Your ${own} hand`));
    await player.press(
      spot(player, steps).getByRole("button", { name: new RegExp(`${theirs} hand.*Tap to`) }),
    );
  };
  await tap(ada, "left", 1, "left");
  await bo.page.reload();
  await tap(bo, "left", 1, "left");
  await expectRoundsPlayed(ed, 2);
  await server.restart();
  await di.resign();
  await di.sees("You ran out of time, or gave up.");
  await tap(cy, "left", 3, "left");
  await expect(spot(ada, 3).getByRole("img", { name: "Out", exact: true })).toBeVisible();
  await expectAccessible(cy);
  await tap(ada, "left", 1, "right");
  await tap(bo, "only", 3, "left");
  await tap(cy, "left", 3, "right");
  await tap(ada, "left", 2, "left");
  await tap(cy, "only", 2, "right");
  await tap(ada, "left", 2, "right");
  await tap(cy, "only", 2, "left");
  await tap(ada, "only", 2, "right");
  await expectPlaces([ada, bo, cy, di], [1, 3, 2, 4]);

  await three.press("Leave");
  await ed.press("Join the next match");
  await creator.sees("plays in the next match too.");
  await expectAccessibleDialog(creator, "Players");
  await creator.press("Switch game");
  await creator.choose("Game", "Zha");
  await creator.press("Play this game");
  for (const player of [creator, one, two, ed]) await player.showSigns("Bomb", "Bomb");
  await ed.sees("Nobody is hurt!");
  await expect(ed.stage.locator(".spot")).toHaveCount(4);
});

test("a latecomer who waits in the lobby is called back when the match ends", async ({
  server,
  newPlayer,
}) => {
  const [creator, friend, late] = [await newPlayer(STILL), await newPlayer(STILL), await newPlayer(STILL)];
  const link = await openCircle(creator, server.url, "Zha");
  await joinCircle(friend, link);
  await creator.press("Start the match");
  await expect(friend.stage).toBeVisible();
  await late.page.goto(link);
  await late.press("Join the next match");
  await expect(late.button("Join the next match")).toHaveCount(0);
  await late.press("Lobby");
  await expect(late.page).toHaveURL(server.url);
  // The lobby has now seen the match being played.
  await late.page.waitForResponse((response) => /\/api\/v1\/rooms\/\w+/.test(response.url()));
  await friend.resign();
  await expect(late.page).toHaveURL(link);
});

test("a set waits while its creator picks another game", async ({ server, newPlayer }) => {
  const [creator, friend, other] = [await newPlayer(STILL), await newPlayer(STILL), await newPlayer(STILL)];
  const link = await openCircle(creator, server.url, "Zha", "First to 2 wins");
  for (const player of [friend, other]) await joinCircle(player, link);
  await creator.press("Start the match");
  for (const player of [other, friend]) await player.resign();
  await friend.sees(/Next match in/);
  await creator.press("Switch game");
  await expect(friend.page.getByText(/Next match in/)).toHaveCount(0);
  await creator.choose("Game", "Thumbs");
  await creator.press("Play this game");
  await expect(friend.button("Raise 1")).toBeVisible();
});

test("eight seats fit a phone, with bots in seven of them", async ({ server, newPlayer }) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  await openCircle(player, server.url, "Thumbs");
  for (let seats = 1; seats < 8; seats++) {
    await player.sees(`${seats} of 8 seats are taken.`);
    // Any sooner, it would be the second half of a double tap.
    await page.waitForTimeout(500);
    await player.press(seats % 2 ? "Add an easy bot" : "Add a medium bot");
  }
  await expect(player.stage.locator(".spot")).toHaveCount(8);
  await player.press("Raise 1");
  if (await player.button("Call 8").isVisible()) await player.press("Call 8");
  await player.press("Lock in");
  await expectRoundsPlayed(player, 1);
  await expectAccessible(player);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  for (const one of await player.stage.locator(".spot").all()) await expect(one).toBeInViewport({ ratio: 1 });

  await player.resign();
  await player.press("Skip to the end");
  await expect(ownPlace(player)).toContainText("8");
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test("three pass one phone round a circle, and a reload shows nobody's signs", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(STILL);
  await openCircleMenu(player, server.url, "Zha");
  await player.sees("The perfect bot, reviews and ratings are only for matches of two.");
  await expectAccessible(player);
  await player.press("Pass and play");
  await player.press("Start");
  const show = async (number: number, sign: string): Promise<void> => {
    await player.press(`I am Player ${number}`);
    await player.showSigns(sign, sign);
  };
  await show(1, "Plane");
  await show(2, "Human");
  await player.page.reload();
  await expect(player.button("I am Player 3")).toBeVisible();
  await expect(player.page.getByRole("img", { name: /^(Plane|Human)/ })).toHaveCount(0);
  await show(3, "Plane");
  // Whoever holds the phone at the end of a round starts the next.
  await show(3, "Plane");
  await show(1, "Plane");
  await show(2, "Human");
  await expect(player.stage.getByRole("img", { name: "Player 2: 0 lives" })).toBeVisible();
  for (const _ of [1, 2, 3, 4]) {
    const number = Number((await player.button(/^I am Player/).innerText()).at(-1));
    await show(number, number === 1 ? "Bomb" : "Plane");
  }
  await player.sees("Player 1 wins!");
  await expect(player.page.getByRole("list", { name: "Places" }).getByRole("listitem")).toContainText([
    "Player 1",
    "Player 3",
    "Player 2",
  ]);
});

const LESSONS: Record<string, (player: Player) => Promise<void>> = {
  Zha: async (player) => {
    await player.showSigns("Plane", "Plane");
    await player.press("Next");
    await player.showSigns("Human", "Bomb");
  },
  Thumbs: (player) => player.showThumbs(1, 3),
  Chopsticks: async (player) => {
    await player.press(/^Your left hand/);
    await player.press(/^Easy Bot’s left hand/);
  },
};

test("each game teaches its circle", async ({ server, newPlayer }) => {
  const player = await newPlayer(STILL);
  for (const [game, learn] of Object.entries(LESSONS)) {
    await openCircleMenu(player, server.url, game);
    await player.press("Tutorial");
    await expect(player.stage.locator(".spot")).toHaveCount(3);
    await expectAccessible(player);
    await learn(player);
    await player.press("Finish");
    await player.sees("You are ready!");
  }
});

test("a set for two goes on by itself until one has won twice", async ({ server, newPlayer }) => {
  const [host, friend] = [await newPlayer(STILL), await newPlayer(STILL)];
  await host.openMenu(server.url, "Zha");
  await friend.accept(await host.invite("First to 2 wins"));
  await host.showSigns("Plane", "Plane");
  await friend.showSigns("Human", "Human");
  await host.sees("You win!");
  await friend.sees("First to 2 wins. Next match in");
  await expect(friend.button("Lock in")).toBeVisible();
  // The seats have swapped, so the host defends first.
  for (const player of [host, friend]) await player.showSigns("Bomb", "Bomb");
  for (const player of [host, friend]) await expectRoundsPlayed(player, 1);
  await host.showSigns("Plane", "Plane");
  await friend.showSigns("Human", "Human");
  await host.sees("You win the set!");
  await friend.sees("wins the set!");
});
