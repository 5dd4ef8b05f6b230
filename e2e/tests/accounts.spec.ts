// Signing up, logging in and out, lost passwords, and sharing a computer.

import { text } from "node:stream/consumers";
import { expectAccessible } from "../support/access.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { Mailbox } from "../support/mailbox.ts";
import { PASSWORD, Player } from "../support/player.ts";

const NEW_PASSWORD = "heron paints bicycles";

test("a guest signs up, keeps their win, and finds it on another device", async ({ server, newPlayer }) => {
  const [phone, laptop] = [await newPlayer(PHONE), await newPlayer(DESKTOP)];
  await phone.beat(server.url, laptop);
  await laptop.rename("Ada");
  await laptop.press("No, change my name");
  await phone.sees("Ada");
  await phone.page.goto(server.url);
  await phone.openAccount("Sign up");
  await phone.submit("Sign up", { Name: "Grace", Password: "password1" });
  await phone.sees("too easy to guess");
  const refused = phone.page.locator('label:has([aria-invalid="true"])');
  await expect(refused).toHaveText(["Password"]);
  await phone.submit("Sign up", { Name: "ADA", Password: PASSWORD });
  await phone.sees("How about “ADA 2”?");
  await expect(refused).toHaveText(["Name"]);
  await phone.submit("Sign up", { Name: "Grace" });
  await phone.takeRecoveryCode();
  await expect(phone.nameTag).toHaveText("Grace");

  const tablet = await newPlayer(PHONE);
  await tablet.logIn(server.url, "grace", "not the password");
  await tablet.sees("do not match");
  await tablet.press("Show what I typed");
  await expect(tablet.page.getByLabel("Password", { exact: true })).toHaveAttribute("type", "text");
  await tablet.submit("Log in", { Password: PASSWORD });
  await expect(tablet.nameTag).toHaveText("Grace");
  await tablet.openAccount("My profile");
  await tablet.sees("1 won, 0 lost");
});

test("logging out ends this login, or all of them with their sockets", async ({ server, newPlayer }) => {
  const [home, school] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await home.signUp(server.url, "Ada");
  await school.logIn(server.url, "Ada");
  await expect(school.nameTag).toHaveText("Ada");
  await school.openAccount("Log out");
  await school.sees("Nobody is logged in here now.");
  await expect(school.nameTag).toHaveText("Your name");

  await home.openAccount("Settings");
  await home.press(home.page.getByText("Password", { exact: true }));
  await home.submit("Change my password", { "Your password": PASSWORD, "New password": NEW_PASSWORD });
  await home.sees("Password changed.");
  await school.logIn(server.url, "Ada", NEW_PASSWORD);
  await expect(school.nameTag).toHaveText("Ada");
  await school.openMenu(server.url, "Zha");
  await school.invite();
  await home.press("Log out everywhere");
  await expect(home.nameTag).toHaveText("Your name");
  await school.sees("Your login has ended");
  await school.sees("Log in to get your seat back");
  await expect(school.nameTag).toHaveText("Your name");
});

test("a recovery code sets a new password once, and logs the others out", async ({ server, newPlayer }) => {
  const [old, fresh] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  const code = await old.signUp(server.url, "Ada");
  const fields = { Name: "Ada", "Recovery code": code.toLowerCase(), "New password": NEW_PASSWORD };
  await fresh.page.goto(`${server.url}login`);
  await fresh.press("I forgot my password");
  await fresh.submit("Set my password", fields);
  await fresh.sees("I have written it down");
  await expectAccessible(fresh);
  expect(await fresh.takeRecoveryCode()).not.toBe(code);
  await expect(fresh.nameTag).toHaveText("Ada");

  await old.page.goto(`${server.url}reset`);
  await expect(old.nameTag).toHaveText("Your name");
  await old.submit("Set my password", fields);
  await old.sees("do not match");
});

test("a confirmed address gets a reset link by mail, which works once", async ({ server, newPlayer }) => {
  const mailbox = new Mailbox();
  try {
    await server.restart([
      "--smtp-url",
      await mailbox.open(),
      "--mail-from=recess@school.test",
      "--public-url",
      server.url,
    ]);
    const [ada, lost] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
    await ada.signUp(server.url, "Ada", { "Email (optional)": "ada@school.test" });
    await ada.page.goto(await mailbox.nextLink());
    await ada.sees("Is this your address?");
    await expectAccessible(ada);
    await ada.press("Confirm my address");
    await ada.sees("Address confirmed");

    await lost.page.goto(`${server.url}reset`);
    await lost.submit("Mail me a link", { Email: "ada@school.test" });
    await expect(lost.page.getByText("a link is on its way")).toBeInViewport();
    const link = await mailbox.nextLink();
    await lost.page.goto(link);
    await lost.sees("This logs you out everywhere else.");
    await expectAccessible(lost);
    await lost.submit("Set my password", { "New password": NEW_PASSWORD });
    await expect(lost.nameTag).toHaveText("Ada");

    await ada.page.goto(link);
    await ada.sees("has been used");
    await expect(ada.button("Set my password")).toHaveCount(0);
    await ada.logIn(server.url, "ada@school.test", NEW_PASSWORD);
    await expect(ada.nameTag).toHaveText("Ada");

    mailbox.refuses = true;
    await ada.openAccount("Settings");
    await ada.press(ada.page.getByText("Email address"));
    await ada.submit("Save my address", { Email: "ada@shcool.test", "Your password": NEW_PASSWORD });
    await ada.sees("We could not send the mail to your new address, so you still have your old one.");
  } finally {
    mailbox.close();
  }
});

test("siblings play each other in two tabs, for no points, and one click clears both", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer(DESKTOP);
  await ada.signUp(server.url, "Ada");
  await ada.openMenu(server.url, "Zha");
  const link = await ada.invite();
  const sibling = new Player(await ada.page.context().newPage(), false);
  await sibling.page.goto(link);
  await sibling.openAccount("Play as someone else in this tab");
  await sibling.press("Play as a new guest");
  await sibling.press("Join game");
  await ada.page.reload();
  await ada.showSigns("Plane", "Plane");
  await sibling.showSigns("Human", "Human");
  await sibling.sees("Ada wins!");
  await ada.sees("Unranked: you share a browser.");

  await ada.page.goto(server.url);
  await sibling.page.goto(server.url);
  await ada.openAccount("Log out");
  await ada.sees("is still logged in here.");
  await ada.press("Not you?");
  await ada.sees("A guest cannot log back in");
  await expectAccessible(ada);
  await ada.press("Log everyone out");
  await expect(ada.nameTag).toHaveText("Your name");
  await expect(sibling.nameTag).toHaveText("Your name");
  expect(await ada.page.context().cookies()).toEqual([]);
});

test("the next person at a computer sees none of the last one's rooms", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  const rooms = player.page.getByRole("region", { name: "Your open rooms" });
  await player.openMenu(server.url, "Zha");
  await player.invite();
  await player.page.goto(server.url);
  await player.press("Not you?");
  await player.press("Stay logged in");
  await expect(rooms).toBeVisible();
  await player.press("Not you?");
  await player.press("Log everyone out");
  await expect(player.nameTag).toHaveText("Your name");
  await expect(rooms).toHaveCount(0);
});

test("a player takes their data and leaves, and their opponent's history stays", async ({
  server,
  newPlayer,
}) => {
  const [ada, friend] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await ada.signUp(server.url, "Ada");
  await ada.beat(server.url, friend);
  await ada.page.goto(`${server.url}account`);
  await ada.page.route("**/me/export*", (route) => route.abort(), { times: 1 });
  await ada.press("Download my data");
  await ada.sees("We cannot reach the server.");
  const download = ada.page.waitForEvent("download");
  await ada.press("Download my data");
  const data = JSON.parse(await text(await (await download).createReadStream()));
  expect(data).toMatchObject({ player: { name: "Ada" }, matches: [{ game: "zha", result: "win" }] });

  await ada.press(ada.page.getByText("Delete my account"));
  await ada.submit("Delete me for good", { "Your password": PASSWORD });
  await ada.sees("Your data has been deleted.");
  await friend.page.goto(server.url);
  await friend.openAccount("My profile");
  await expect(friend.rows("Recent matches")).toHaveText([/Lost.*Deleted player.*Zha/]);
  await expect(friend.page.getByRole("link", { name: "Deleted player" })).toHaveCount(0);
  await ada.logIn(server.url, "Ada");
  await ada.sees("do not match");
});
