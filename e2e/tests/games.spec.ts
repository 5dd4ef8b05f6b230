// Each game from the lobby to its result, on a desktop and a phone, through a reload and a restart.
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";

test("Zha", { tag: "@installed" }, async ({ startMatch, server }) => {
  const { host, friend } = await startMatch("Zha");
  await expect(friend.button("Lock in")).toBeDisabled();
  await friend.press(/^Bomb beats/);
  await friend.press("Reset");
  await friend.showSigns("Human", "Human");
  await host.sees("Locked in");
  await expect(host.stage.getByRole("img", { name: "A secret sign" })).toHaveCount(2);

  await friend.page.reload();
  await expect(friend.stage.getByRole("img", { name: "Human", exact: true })).toHaveCount(2);
  await server.kill();
  await host.sees("Reconnecting");
  await server.start();
  await host.showSigns("Plane", "Bomb");
  await expect(friend.log.first()).toContainText(/You lost 1 life.*Bomb \+ Plane against Human \+ Human/);
  await expect(friend.stage.getByRole("img", { name: "You: 1 life" })).toBeVisible();

  await host.showSigns("Bomb", "Bomb");
  await friend.showSigns("Human");
  await expect(host.log).toHaveCount(2);
  await host.page.reload();
  await expect(host.log).toHaveText([/You lost 1 life/, /You attacked/]);
  await host.showSigns("Plane");
  await friend.showSigns("Human");

  await host.sees("You win!");
  await friend.sees(/ wins!$/);
  await expect(friend.stage.getByRole("img", { name: "Human, knocked out" })).toBeVisible();
  await expect(friend.button("Lock in")).toHaveCount(0);
  await friend.page.reload();
  await friend.sees(/ wins!$/);
});

test("Thumbs", async ({ startMatch, server }) => {
  const { host, friend } = await startMatch("Thumbs");
  await expect(friend.button(/^Call/)).toHaveCount(0);
  await host.showThumbs(2, 0);
  await friend.sees("Locked in");
  await host.page.reload();
  await expect(host.button("Call 0")).toHaveAttribute("aria-pressed", "true");
  await server.restart();
  await friend.showThumbs(1);
  await expect(host.log.first()).toContainText("Wrong call: 3 up. You called 0 and raised 2.");

  await friend.showThumbs(1, 2);
  await host.showThumbs(1);
  await expect(friend.stage.getByRole("img", { name: "You: 1 thumb left" })).toBeVisible();
  await expect(friend.button(/^Raise/)).toHaveText(["0", "1"]);
  await expect(host.button(/^Call/)).toHaveText(["0", "1", "2", "3"]);

  await host.showThumbs(0, 3);
  await friend.showThumbs(0);
  await expect(host.log).toHaveCount(3);
  await friend.showThumbs(1, 1);
  await host.showThumbs(0);
  await friend.sees("You win!");
  await host.sees(/ wins!$/);
});

test("Chopsticks", async ({ startMatch, server }) => {
  const { host, friend } = await startMatch("Chopsticks");
  await expect(friend.button(/^Your left hand/)).toBeDisabled();
  await host.press(/^Your left hand/);
  await host.press("Add to my other hand: 1 → 2");
  await friend.tapHand("left", "right");
  await host.tapHand("right", "left");
  await expect(friend.button("Your left hand: 4 fingers")).toBeEnabled();

  await friend.page.reload();
  await server.restart();
  await friend.press("Split 2 and 3");
  await host.tapHand("right", "right");
  await expect(friend.button("Your right hand: out")).toBeDisabled();
  await friend.tapHand("only", "left");
  await host.tapHand("left", "left");

  await host.sees("You win!");
  await friend.sees(/ wins!$/);
  await expect(host.log).toHaveCount(7);
  await expect(host.log.nth(3)).toContainText("split 4 and 1 into 2 and 3");
});

test("Chopsticks options reach the invite and the board", async ({ server, newPlayer }) => {
  const [host, friend] = [await newPlayer(PHONE), await newPlayer(DESKTOP)];
  await host.openMenu(server.url, "Chopsticks");
  await host.press(host.page.getByText("Options", { exact: true }));
  await host.choose("Past five", "Rollover");
  await host.choose("Splits", "Free");
  await host.choose("Self-tap", "Off");
  await friend.page.goto(await host.invite());
  await friend.sees("six wraps round to one");
  await friend.press("Join game");

  await host.tapHand("left", "left");
  await friend.tapHand("left", "left");
  await host.tapHand("left", "right");
  await friend.press(/^Your right hand/);
  await expect(friend.page.getByRole("group", { name: "Other moves" })).toHaveText("Split 3 and 3");
  await friend.press(/’s left hand: 3 fingers. Tap to make it 2/);
  await host.press("See all rounds");
  await expect(host.page.getByRole("dialog").getByRole("listitem")).toHaveCount(4);
});
