// Nobody is renamed by the next person at the computer, and a login never ends in silence.
import { expectAccessible } from "../support/access.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { turnFramesByHand } from "../support/frames.ts";
import { PASSWORD, type Player } from "../support/player.ts";
import { expectPractised, expectRanked, finishTenKey, openRun, takeDrill } from "../support/solo.ts";

const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;

async function namesLoggedIn({ page }: Player, lobbyUrl: string): Promise<string[]> {
  const { players } = await (await page.request.get(`${lobbyUrl}api/v1/sessions`)).json();
  return players.map(({ name }: { name: string }) => name).sort();
}

test("a name under a result, or on the tag, asks before it renames a guest", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  await turnFramesByHand(page, 1);
  await page.goto(server.url);
  await player.rename("Ann");
  await expect(player.nameTag).toHaveText("Ann");
  await takeDrill(player, server.url, 1);
  await takeDrill(player, server.url, 2);
  await player.submit("Save", { "Your name": "Bo" });
  await player.sees("Are you a new player?");
  await expectAccessible(player);
  await player.press("Yes, I am new");
  await expect.poll(() => namesLoggedIn(player, server.url)).toEqual(["Ann", "Bo"]);
  await expect(player.rows("Scores on this device")).toHaveText([/^1Bo/]);
  await expectPractised(player, server.url, [2]);

  await player.rename("Bobby");
  await player.press("No, change my name");
  await expect(player.nameTag).toHaveText("Bobby");
  await player.openAccount("Play as someone else in this tab");
  await player.press("Play as Ann");
  await expectPractised(player, server.url, [1]);
});

test("a guest's wins on the server are history too", async ({ server, newPlayer }) => {
  const [winner, loser] = [await newPlayer(PHONE), await newPlayer(DESKTOP)];
  await winner.beat(server.url, loser);
  await winner.page.goto(server.url);
  const before = await winner.nameTag.innerText();
  await winner.rename("Bo");
  await winner.press("Yes, I am new");
  await expect(winner.nameTag).toHaveText("Bo");
  expect(await namesLoggedIn(winner, server.url)).toEqual(["Bo", before].sort());
});

test("an account is renamed only with its password, and never by a result", async ({ server, newPlayer }) => {
  const ada = await newPlayer(STILL);
  await turnFramesByHand(ada.page, 1);
  await ada.signUp(server.url, "Ada");
  await ada.rename("Bo");
  await ada.sees("Type your password to change your name.");
  await ada.submit("Save", { "Your password": "not the password" });
  await expect(ada.page.locator('label:has([aria-invalid="true"])')).toHaveText(["Your password"]);
  await expectAccessible(ada);
  await ada.submit("Save", { "What should other players call you?": "Addy", "Your password": PASSWORD });
  await expect(ada.nameTag).toHaveText("Addy");

  await takeDrill(ada, server.url, 1);
  await ada.submit("Save", { "Your name": "Bo" });
  await ada.sees("Saved on this result only.");
  expect(await namesLoggedIn(ada, server.url)).toEqual(["Addy"]);
});

test("a login that ends is announced, makes no guest, and keeps its unsent run for the next login", async ({
  server,
  newPlayer,
}) => {
  const [ada, home] = [await newPlayer(STILL), await newPlayer(DESKTOP)];
  const { page } = ada;
  await turnFramesByHand(page, 1);
  await ada.signUp(server.url, "Ada");
  await openRun(ada, server.url, "tenkey", "1min");
  await expectRanked(ada);
  const api = `${server.url}api/v1`;
  const login = await home.page.request.post(`${api}/sessions`, {
    data: { name: "Ada", password: PASSWORD },
  });
  const headers = { authorization: `Bearer ${(await login.json()).token}` };
  await home.page.request.post(`${api}/me/logout`, { headers, data: { everywhere: true } });

  const refused = page.waitForResponse(/\/finish/);
  await finishTenKey(ada);
  expect((await refused).status()).toBe(401);
  await ada.sees("Your login has ended");
  await page.reload();
  await ada.sees("no longer logged in as Ada");
  await expectAccessible(ada);
  expect(await namesLoggedIn(ada, server.url)).toEqual([]);

  await ada.press("Log in");
  const resent = page.waitForResponse(/\/finish/);
  await ada.submit("Log in", { "Name or email": "Ada", Password: PASSWORD });
  expect((await resent).status()).not.toBe(401);
  expect((await resent).request().postData()).toBe((await refused).request().postData());
});

test("a banned player is told, and can still reach their data", async ({ server, newPlayer }) => {
  const [pupil, teacher] = [await newPlayer(PHONE), await newPlayer(DESKTOP)];
  await pupil.signUp(server.url, "Sam");
  await pupil.press(/^Zha/);
  await teacher.page.goto(server.admin("grant", "Teacher").match(/http\S+/)?.[0] ?? "");
  await teacher.submit("Set my password", { "New password": PASSWORD });
  await expect(teacher.nameTag).toHaveText("Teacher");
  await teacher.page.goto(`${server.url}admin`);
  await teacher.submit("Find", { "Find a player": "sam" });
  await expect(teacher.rows("Players")).toHaveText([/Sam/]);
  await teacher.press("Manage");
  await teacher.press("Ban this player");
  await teacher.sees("Sam was banned.");

  await pupil.press("Play a friend");
  await pupil.sees("This player is banned");
  await pupil.press("Settings");
  const download = pupil.page.waitForEvent("download");
  await pupil.press("Download my data");
  expect(await (await download).failure()).toBeNull();
});

test("Not you? names a guest's parties, and a guest who lost their cookie can take their things", async ({
  server,
  newPlayer,
}) => {
  const host = await newPlayer(STILL);
  const { page } = host;
  await turnFramesByHand(page, 1);
  await page.goto(`${server.url}party`);
  await host.press("Host a party");
  const code = await page.locator(".party-code b").innerText();
  await takeDrill(host, server.url, 1);
  await page.goto(server.url);
  await host.press("Not you?");
  await host.sees("Save my host link");
  await expect(page.getByRole("dialog").getByRole("link")).toHaveText([`Party ${code}`]);
  await host.press("Stay logged in");

  await page.context().clearCookies();
  await page.reload();
  await host.sees("Your guest login has ended");
  await expectPractised(host, server.url, []);
  await host.press("See them");
  await host.press("Mine");
  await expectPractised(host, server.url, [1]);
});
