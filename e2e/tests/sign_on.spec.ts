import { expect } from "@playwright/test";
import { expectAccessible } from "../support/access.ts";
import { test as base, DESKTOP, PHONE } from "../support/fixtures.ts";
import { choose, tabTo } from "../support/keyboard.ts";
import { PASSWORD, type Player } from "../support/player.ts";
import { CLIENT_SECRET, Provider, signOn } from "../support/provider.ts";

const test = base.extend<{ provider: Provider }>({
  provider: async ({ server }, use) => {
    const provider = new Provider(server.sparePort, server.url);
    await provider.start();
    await server.restart([...provider.flags, "--log-level=debug"]);
    await use(provider);
    await provider.stop();
    expect(server.log).not.toContain(CLIENT_SECRET);
  },
});

async function loginsOf({ page }: Player, lobbyUrl: string): Promise<{ id: string; guest: boolean }[]> {
  return (await (await page.request.get(`${lobbyUrl}api/v1/sessions`)).json()).players;
}

test("a guest keeps their history, and with no password can rename, export, confirm and delete", async ({
  server,
  provider,
  newPlayer,
}) => {
  await server.useFakeClock();
  const [ada, other] = [await newPlayer(PHONE), await newPlayer(DESKTOP)];
  await ada.beat(server.url, other);
  const [guest] = await loginsOf(ada, server.url);
  await ada.page.goto(`${server.url}login`);
  await ada.sees("your account takes over");
  await expectAccessible(ada);
  // The first answer is lost, and the provider's code works only once.
  await ada.page.route("**/sign-ons/finish*", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await signOn(ada, "ada@school.example");
  await ada.press("Try again");
  await ada.sees("Come out and play!");
  expect(await loginsOf(ada, server.url)).toMatchObject([{ id: guest?.id, guest: false }]);
  await ada.rename("Ada");
  await expect(ada.nameTag).toHaveText("Ada");

  const laptop = await newPlayer(DESKTOP);
  await laptop.page.goto(`${server.url}login`);
  await signOn(laptop, "ada@school.example");
  await expect(laptop.nameTag).toHaveText("Ada");
  const exported = await (await laptop.page.request.get(`${server.url}api/v1/me/export`)).json();
  expect([exported.matches.length, Object.values(exported.details.sign_ons)]).toEqual([
    1,
    ["ada@school.example"],
  ]);

  server.skip(6 * 60);
  await laptop.openAccount("Settings");
  await laptop.press(laptop.page.getByText("Delete my account"));
  await laptop.press("Delete me for good");
  await laptop.sees("first, and then do this within five minutes");
  await expectAccessible(laptop);
  const hourAgo = { auth_time: Math.floor(Date.now() / 1000) - 3600 };
  for (const claims of [{ sub: "someone else" }, hourAgo, { auth_time: undefined }]) {
    provider.falseClaims = claims;
    await signOn(laptop, "ada@school.example", "Confirm that it is you");
    await laptop.sees("That did not confirm this account.");
    await laptop.page.goto(`${server.url}account`);
  }
  provider.falseClaims = {};
  await signOn(laptop, "ada@school.example", "Confirm that it is you");
  await laptop.press(laptop.page.getByText("Delete my account"));
  await laptop.press("Delete me for good");
  await laptop.sees("Your data has been deleted.");
  await laptop.page.goto(`${server.url}login`);
  await signOn(laptop, "ada@school.example");
  await laptop.sees("Come out and play!");
  expect((await loginsOf(laptop, server.url)).map(({ id }) => id === guest?.id)).toEqual([false]);
});

test("an account is linked only by its owner, with its password, and never by a matching address", async ({
  server,
  provider: _,
  newPlayer,
}) => {
  const [ada, stranger] = [await newPlayer(DESKTOP), await newPlayer(DESKTOP)];
  const account = { name: "Ada", password: PASSWORD, email: "ada@school.example" };
  await ada.page.request.post(`${server.url}api/v1/accounts`, { data: account });
  await stranger.page.goto(`${server.url}login`);
  await signOn(stranger, "ada@school.example");
  await stranger.sees("Come out and play!");
  await expect(stranger.nameTag).not.toHaveText("Ada");

  const link = async (password: string): Promise<void> => {
    await ada.page.goto(`${server.url}account`);
    await ada.press(ada.page.getByText("Single sign-on"));
    await ada.submit("Link my account", { "Your password": password });
  };
  await link("a guess");
  await ada.sees("That is not your password.");
  await link(PASSWORD);
  await ada.submit("Continue", { User: "ada@school.example" });
  await ada.sees("belongs to another account");
  await link(PASSWORD);
  await ada.submit("Continue", { User: "ada@home.example" });
  await ada.press(ada.page.getByText("Single sign-on"));
  await ada.sees("Your account is linked");

  // The provider still remembers the last person at this computer, and must ask all the same.
  await stranger.openAccount("Not you?");
  await stranger.press("Log in to your account");
  await signOn(stranger, "ada@home.example");
  await expect(stranger.nameTag).toHaveText("Ada");
  await ada.submit("Unlink", { "Your password": PASSWORD });
  await ada.sees("Link your account");
  expect(await loginsOf(stranger, server.url)).toEqual([]);
});

test("linking an account, cancelling and signing in work with the keyboard alone", async ({
  server,
  provider: _,
  newPlayer,
}) => {
  const [home, school] = [await newPlayer(DESKTOP), await newPlayer(DESKTOP)];
  const enter = async (player: Player, label: string, text: string): Promise<void> => {
    await tabTo(player, player.page.getByLabel(label, { exact: true }).filter({ visible: true }));
    await player.page.keyboard.type(text);
    await player.page.keyboard.press("Enter");
  };
  const unfold = async (): Promise<void> => {
    await tabTo(home, home.page.locator("summary", { hasText: "Single sign-on" }));
    await home.page.keyboard.press("Enter");
  };
  await home.page.request.post(`${server.url}api/v1/accounts`, { data: { name: "Ada", password: PASSWORD } });
  await home.page.goto(`${server.url}account`);
  await unfold();
  await enter(home, "Your password", PASSWORD);
  await enter(home, "User", "ada@school.example");
  await unfold();
  await home.sees("Your account is linked");

  await school.page.goto(`${server.url}login`);
  await choose(school, "Sign in with 127.0.0.1");
  await choose(school, "Cancel");
  await school.sees("The sign-in was cancelled");
  await choose(school, "Start again");
  await choose(school, "Sign in with 127.0.0.1");
  await enter(school, "User", "ada@school.example");
  await expect(school.nameTag).toHaveText("Ada");
});

test("a wrong state, nonce, audience or issuer, or an expired token, signs nobody in", async ({
  server,
  provider,
  newPlayer,
}) => {
  const [player, victim] = [await newPlayer(DESKTOP), await newPlayer(DESKTOP)];
  for (const claims of [
    { nonce: "another" },
    { aud: "another-site" },
    { iss: "http://127.0.0.1:1" },
    { exp: 1 },
  ]) {
    provider.falseClaims = claims;
    await player.page.context().clearCookies();
    await player.page.goto(`${server.url}login`);
    await signOn(player, "ada");
    await player.sees("That sign-in could not be checked.");
  }
  expect(server.log).toMatch(/nonce.*audience.*issuer.*expired/is);
  await expectAccessible(player);

  provider.falseClaims = { harmless: true };
  await player.page.context().clearCookies();
  await player.page.goto(`${server.url}login`);
  await player.page.route("**/sign-ons/finish*", (route) => route.abort());
  await signOn(player, "ada");
  await player.sees("You are not signed in");
  await player.page.unrouteAll();
  const way = new URL(player.page.url());
  const state = way.searchParams.get("state") ?? "";
  await victim.page.goto(way.href);
  await victim.sees("was begun in another browser");
  await player.page.goto(way.href.replace(state, `${state.slice(0, -1)}x`));
  await player.sees("was begun in another browser");
  expect([await loginsOf(player, server.url), await loginsOf(victim, server.url)]).toEqual([[], []]);
  await player.page.goto(way.href);
  await player.sees("Come out and play!");
  expect(await loginsOf(player, server.url)).toMatchObject([{ guest: false }]);
});

test("a provider that is down is named, and keeps neither the games nor a restart down", async ({
  server,
  provider,
  newPlayer,
}) => {
  const [ada, bo] = [await newPlayer(DESKTOP), await newPlayer(DESKTOP)];
  await ada.page.goto(`${server.url}login`);
  await ada.press("Sign in with 127.0.0.1");
  await ada.press("Cancel");
  await ada.sees("The sign-in was cancelled");
  await ada.press("Start again");
  await signOn(ada, "ada");
  await ada.sees("Come out and play!");

  await bo.page.goto(`${server.url}login`);
  await bo.page.route("**/sign-ons/finish*", (route) => provider.stop().then(() => route.continue()), {
    times: 1,
  });
  await signOn(bo, "bo");
  await bo.sees("The sign-in service is not answering.");
  await server.restart();
  await ada.page.goto(`${server.url}login`);
  await ada.press("Sign in with 127.0.0.1");
  await ada.sees("The sign-in service is not answering.");
  await provider.start();
  await server.restart();
  await bo.press("Try again");
  await bo.sees("Come out and play!");
});

test("a private site lets in only verified addresses that the host allows", async ({
  server,
  provider,
  newPlayer,
}) => {
  await server.restart([
    ...provider.flags,
    "--private",
    "--oidc-allow=school.example",
    "--site-notice=Hello, 4B",
  ]);
  const player = await newPlayer(PHONE);
  for (const user of ["ada@home.example", "unverified@school.example"]) {
    await player.page.context().clearCookies();
    await player.page.goto(server.url);
    await signOn(player, user);
    await player.sees("That account may not sign in here.");
  }
  for (const [drops, news] of [
    [true, "The sign-in service is not answering."],
    [false, "Hello, 4B"],
  ] as const) {
    provider.dropsUserInfo = drops;
    await player.page.context().clearCookies();
    await player.page.goto(server.url);
    await signOn(player, "ada@school.example");
    await player.sees(news);
  }
});
