// Wins, ratings, profiles, and what an admin or a school can do about them.
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { PASSWORD } from "../support/player.ts";

test("a rated win shows on the end screen, the boards and the profile", async ({ server, newPlayer }) => {
  // Today's board would be empty if midnight came after the win.
  await server.useFakeClock();
  const [ada, bo] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await ada.signUp(server.url, "Ada");
  await bo.signUp(server.url, "Bo");
  await ada.beat(server.url, bo);
  await ada.sees("+1 win! Number 1 on the leaderboard. Your rating: 1500 → 1662");
  await bo.sees("Your rating: 1500 → 1338");

  await bo.page.goto(server.url);
  await bo.press("Top rating: Zha");
  await expect(bo.rows("Leaderboard")).toHaveText(["1Ada1662?Replay", "2BoYou1338?Replay"]);
  await bo.sees("You are number 2 of 2, rated 1338.");
  await bo.press("Overall");
  await bo.press("Today");
  await bo.page.reload();
  await expect(bo.button("Today")).toHaveAttribute("aria-current", "page");
  await expect(bo.rows("Leaderboard")).toHaveText(["1Ada1Replay"]);
  await bo.sees("You have no wins here yet.");

  await bo.press("Ada");
  await expect(bo.page.getByRole("img", { name: "Rating chart, from 1500 to 1662" })).toBeVisible();
  await expect(bo.rows("Head to head")).toHaveText(["Bo100"]);
  await expect(bo.rows("Recent matches")).toHaveText([/Won\+162BoZha/]);

  await ada.openMenu(server.url, "Thumbs");
  await ada.press("Leaderboard");
  await ada.sees("Nobody is on this board yet.");
});

test("an admin from the command line renames, resets, removes a score and bans", async ({
  server,
  newPlayer,
}) => {
  const [teacher, pupil, friend] = [await newPlayer(DESKTOP), await newPlayer(PHONE), await newPlayer(PHONE)];
  await pupil.signUp(server.url, "Smelly");
  await pupil.beat(server.url, friend);
  await pupil.page.goto(`${server.url}admin`);
  await pupil.sees("This page is for admins.");

  await teacher.page.goto(server.admin("grant", "Teacher").match(/http\S+/)?.[0] ?? "");
  await teacher.submit("Set my password", { "New password": PASSWORD });
  await expect(teacher.nameTag).toHaveText("Teacher");
  await teacher.openAccount("Settings");
  await teacher.press("Admin");
  const manage = async (name: string): Promise<void> => {
    await teacher.submit("Find", { "Find a player": name.toLowerCase() });
    await expect(teacher.rows("Players")).toHaveText([new RegExp(name)]);
    await teacher.press("Manage");
  };
  await manage("Smelly");
  await teacher.submit("Rename", { Name: "Samuel" });
  await teacher.sees("Renamed.");

  await manage("Samuel");
  await teacher.press("Make a password reset link");
  await pupil.page.goto(await teacher.page.getByLabel("Reset link").inputValue());
  await pupil.submit("Set my password", { "New password": "heron paints bicycles" });
  await pupil.press("Overall");
  await expect(pupil.rows("Leaderboard")).toHaveText([/Samuel/]);

  await teacher.press(teacher.page.getByText("Remove a score"));
  await teacher.press("Remove Zha wins");
  await teacher.press("Yes, remove Zha wins");
  await teacher.sees("Score removed.");
  await pupil.page.reload();
  await pupil.sees("Nobody is on this board yet.");

  await manage("Samuel");
  await teacher.press("Ban this player");
  await expect(teacher.rows("Admin log")).toHaveText([
    /Samuel was banned/,
    /A score of Samuel was removed/,
    /reset link/,
    /Smelly → Samuel/,
    /reset link/,
    /Teacher became an admin/,
  ]);
  await pupil.page.goto(server.url);
  const news = pupil.page.getByRole("dialog", { name: "This player is banned" });
  await pupil.press(news.getByRole("button", { name: "Close" }));
  await pupil.press(/^Zha/);
  await pupil.press("Play a friend");
  await pupil.sees("has banned this player");
});

test("a school switches off sign-ups, strangers and a game", async ({ server, newPlayer }) => {
  await server.restart(["--new-accounts=off", "--strangers=off", "--hide-game=thumbs"]);
  const pupil = await newPlayer(PHONE);
  await pupil.page.goto(server.url);
  await pupil.press(pupil.nameTag);
  await expect(pupil.button("Log in")).toBeVisible();
  await expect(pupil.button("Sign up")).toHaveCount(0);
  await expect(pupil.page.getByText("Thumbs")).toHaveCount(0);
  await pupil.page.goto(`${server.url}play/thumbs`);
  await pupil.sees("There is no such page");
  await pupil.openMenu(server.url, "Zha");
  await expect(pupil.button("Play a friend")).toBeVisible();
  await expect(pupil.button("Play anyone")).toHaveCount(0);
});
