import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import type { Player } from "../support/player.ts";

async function joinByCode(player: Player, code: string): Promise<void> {
  await player.page.getByLabel("Got a code?").fill(code);
  await player.press("Join");
}

test("a wrong code, the wrong game and a full room each say so and offer a way on", async ({
  server,
  newPlayer,
}) => {
  const [host, friend, latecomer] = [
    await newPlayer(DESKTOP),
    await newPlayer(PHONE),
    await newPlayer(PHONE),
  ];
  await host.openMenu(server.url, "Thumbs");
  await host.press(host.page.getByText("Options", { exact: true }));
  await host.page.getByLabel("Your own room code").fill("no!");
  await host.page.keyboard.press("Enter");
  await host.sees("3 to 32 letters");
  await host.page.getByLabel("Your own room code").fill("pizza club");
  await host.page.keyboard.press("Enter");
  await host.sees("PIZZA-CLUB");

  await friend.openMenu(server.url, "Zha");
  await joinByCode(friend, "pasta-club");
  await expect(friend.page.getByText("There is no room with that code")).toBeInViewport({ ratio: 0.9 });
  await joinByCode(friend, " “Ｐｉｚｚａ club”. ");
  await friend.sees("That room is playing Thumbs, not Zha.");
  await friend.press("Join anyway");
  await expect(host.stage).toBeVisible();

  await latecomer.page.goto(`${server.url}room/pasta-club`);
  await latecomer.press("Type a code");
  await joinByCode(latecomer, `Play Thumbs with me! ${server.url}room/pizzaclub. See you`);
  await latecomer.sees("That room is full");
  await latecomer.press("Watch");
  await latecomer.sees("You are watching.");
});

test("opening a link takes no seat, and a watcher sees rounds but has no controls", async ({
  server,
  newPlayer,
}) => {
  const [host, watcher, friend] = [
    await newPlayer(DESKTOP),
    await newPlayer(DESKTOP),
    await newPlayer(PHONE),
  ];
  await host.openMenu(server.url, "Zha");
  const link = await host.invite();
  await watcher.page.goto(link);
  await watcher.sees("invites you to play Zha");
  expect(await watcher.page.context().cookies()).toEqual([]);

  await friend.accept(link);
  await watcher.sees("This room is full");
  await watcher.press("Watch");
  await host.showSigns("Plane", "Plane");
  await watcher.sees("Locked in");
  await expect(watcher.stage.getByRole("img", { name: "A secret sign" })).toHaveCount(4);
  await expect(watcher.button(/Lock in|Resign|reaction/)).toHaveCount(0);
  await friend.showSigns("Human", "Human");
  await watcher.sees(/ wins!$/);
  await host.press("Rematch");
  await friend.press("Rematch");
  await watcher.sees("You are watching.");
});

test("strangers: nobody waiting, a double tap, then a match with a clock", async ({ server, newPlayer }) => {
  const [first, second] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await first.openMenu(server.url, "Zha");
  await first.button("Play anyone").dblclick();
  await first.sees("Nobody else is waiting yet");
  await expect(first.button("Copy link")).toBeVisible();
  await second.openMenu(server.url, "Zha");
  await second.press("Play anyone");
  for (const player of [first, second]) await expect(player.page.getByRole("timer")).toHaveCount(2);
});

test("a stranger who was passed over while away is paired on coming back", async ({ server, newPlayer }) => {
  const [first, second] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await first.openMenu(server.url, "Thumbs");
  await first.press("Play anyone");
  await first.sees("Nobody else is waiting yet");
  const room = first.page.url();
  await first.page.goto("about:blank");
  await server.restart();

  await second.openMenu(server.url, "Thumbs");
  await second.press("Play anyone");
  await second.sees("Nobody else is waiting yet");
  await first.page.goto(room);
  for (const player of [first, second]) await expect(player.stage).toBeVisible();
});

test("resign, rematch with a tally, switch game on the same link, and leave", async ({ startMatch }) => {
  const { host, friend, link } = await startMatch("Zha");
  await host.rename("Ada");
  await friend.rename("Bo");
  await friend.resign();
  await host.sees("Bo resigned.");
  await host.press("Rematch");
  await friend.sees("Ada wants a rematch!");
  await friend.press("Rematch");
  await friend.sees("You attack.");

  await friend.resign();
  await expect(host.page.getByRole("img", { name: "You 2, Bo 0" })).toBeVisible();
  await friend.press("Switch game");
  await friend.choose("Game", "Chopsticks");
  await friend.choose("Splits", "None");
  await friend.press("Ask to play");
  await host.sees("Bo wants to play Chopsticks! Splits: None.");
  await host.page.setViewportSize({ width: 320, height: 640 });
  const spills = (all: Element[]) => all.filter((one) => one.scrollWidth > one.clientWidth).length;
  expect(
    await host.page.locator("html, .result, .result .actions, .result .button").evaluateAll(spills),
  ).toBe(0);
  await host.press("Play Chopsticks");
  await host.tapHand("left", "left");
  expect(friend.page.url()).toBe(link);

  await host.resign();
  await expect(friend.page.getByRole("img", { name: "You 1, Ada 2" })).toBeVisible();
  await host.press("Back to menu");
  await expect(host.button("Play a friend")).toBeVisible();
  await friend.sees("Ada has left the room.");
});

test("names and reactions reach the other player, and a name is only ever text", async ({ startMatch }) => {
  const { host, friend } = await startMatch("Zha");
  await friend.rename("me@home");
  await friend.sees("A name cannot have @ in it.");
  await friend.page.getByLabel("What should other players call you?").fill("<img src=x onerror=f()>");
  await friend.press("Save");
  await host.sees("<img src=x onerror=f()>");
  await expect(host.page.locator("img")).toHaveCount(0);

  await friend.press("Send a reaction");
  await friend.press("Good game!");
  await host.sees("Good game!");
});

test("the lobby leads back to a room, and notices when the friend arrives", async ({ server, newPlayer }) => {
  const [host, friend] = [await newPlayer(PHONE), await newPlayer(DESKTOP)];
  await host.openMenu(server.url, "Thumbs");
  await host.invite();
  await host.press("Recess lobby");
  await host.press("Close this room");
  await expect(host.button("Open")).toHaveCount(0);

  await host.press(/^Zha/);
  const link = await host.invite();
  await host.press("Recess lobby");
  await host.sees("waiting for a friend");
  await friend.accept(link);
  await host.press("Carry on");
  await host.showSigns("Bomb", "Bomb");
  await host.page.goBack();
  await expect(host.button("Carry on")).toBeInViewport();

  await host.press("Close this room");
  await host.press("Give up and close");
  await friend.sees("You win!");
  await expect(host.button("Carry on")).toHaveCount(0);
});

test("a visitor is told when the host closes the room", async ({ server, newPlayer }) => {
  const [host, visitor] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await host.openMenu(server.url, "Zha");
  await visitor.page.goto(await host.invite());
  await visitor.press("Just watch");
  await visitor.sees("You are watching");
  await host.press("Close this room");
  await expect(host.button("Play a friend")).toBeVisible();
  await visitor.sees("This room has closed");
});

test("the clock is right on a device whose own is wrong, and the late player loses", async ({
  server,
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await friend.page.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 3 * 3600 * 1000;
  });
  await host.openMenu(server.url, "Chopsticks");
  await host.press(host.page.getByText("Options", { exact: true }));
  await host.choose("Time for each round", "10 s");
  const link = await host.invite();
  // The clock starts only for a friend who has been told of it, and calls back a host who has wandered off.
  await host.press("Recess lobby");
  await friend.page.goto(`${server.url}join`);
  await joinByCode(friend, link);
  await friend.sees("You have 10 seconds for each round.");
  await friend.press("Join game");
  await expect(friend.page.getByRole("timer")).toHaveText(/^0:(0[1-9]|10)$/);
  await host.sees("You ran out of time.");
  await friend.sees("You win!");
});

test("a hidden tab signals with its title, a chime and a vibration", async ({ server, newPlayer }) => {
  const [host, friend] = [await newPlayer(PHONE), await newPlayer(DESKTOP)];
  await host.openMenu(server.url, "Chopsticks");
  const link = await host.invite();
  // A headless tab is never really hidden, and has no speaker or motor to observe.
  const signals = await host.page.evaluateHandle(() => {
    const signals = { hidden: true, notes: 0, vibrations: 0 };
    Object.defineProperty(document, "hidden", { get: () => signals.hidden });
    navigator.vibrate = () => ++signals.vibrations > 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      signals.notes++;
      start.call(this, when);
    };
    return signals;
  });
  const setHidden = (hidden: boolean) =>
    signals.evaluate((signals, hidden) => {
      signals.hidden = hidden;
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);

  await friend.accept(link);
  await expect(host.page).toHaveTitle(/is here!/);
  const { notes, vibrations } = await signals.jsonValue();
  expect([notes > 0, vibrations]).toEqual([true, 1]);

  await setHidden(false);
  await expect(host.page).toHaveTitle("Chopsticks · Recess");
  await host.press("Sound");
  await host.tapHand("left", "left");
  await setHidden(true);
  const notesWhenMuted = (await signals.jsonValue()).notes;
  await friend.tapHand("left", "left");
  await expect(host.page).toHaveTitle(/Your turn!/);
  expect((await signals.jsonValue()).notes).toBe(notesWhenMuted);

  await host.page.reload();
  await expect(host.button("Sound")).toHaveAttribute("aria-pressed", "false");
});

test("a game that has not arrived yet is offered without the last one's options", async ({
  server,
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await friend.page.route(/thumbs\.pack$/, (route) => route.abort());
  await host.openMenu(server.url, "Zha");
  await friend.accept(await host.invite());
  await friend.resign();
  await friend.press("Switch game");
  await friend.choose("Game", "Chopsticks");
  await friend.choose("Splits", "None");
  await friend.choose("Game", "Thumbs");
  await friend.press("Ask to play");
  await host.sees(/wants to play Thumbs!/);
});
