// Playing in other languages, and switching between them.
import { expectAccessible, expectAccessibleDialog } from "../support/access.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { expectKeptForOffline, goOffline } from "../support/offline.ts";
import { confirm, hostParty } from "../support/party.ts";
import type { Player } from "../support/player.ts";
import { expectPhase, expectRanked, keysForAmounts, openRun, stat, tapOnKeypad } from "../support/solo.ts";
import { said, switchLanguage, type Tag } from "../support/words.ts";

const STILL = { reducedMotion: "reduce" } as const;

async function showSigns(player: Player, tag: Tag, sign: string): Promise<void> {
  const button = player.page.locator(".sign-button b").getByText(said(tag, sign), { exact: true });
  await player.press(button);
  await player.press(button);
  await player.press(said(tag, "turn_lock_in"));
}

test("a Chinese pupil, a Tamil pupil and an English teacher play to the podium", async ({
  server,
  newPlayer,
}) => {
  test.slow();
  const teacher = await newPlayer({ ...DESKTOP, ...STILL, locale: "en-GB" });
  const mei = await newPlayer({ ...PHONE, ...STILL, locale: "zh-CN" });
  const kavin = await newPlayer({ ...PHONE, ...STILL, locale: "ta-SG" });
  const pupils = [
    [mei, "zh-Hans", "美玲"],
    [kavin, "ta", "கவின்"],
  ] as const;
  const code = await hostParty(teacher, server.url, [["Zha"], ["Ten-Key Test", { Level: "5 minutes" }]]);
  for (const [pupil, tag, name] of pupils) {
    await pupil.page.goto(`${server.url}party/${code}`);
    await pupil.submit(said(tag, "party_join"), { [said(tag, "party_nickname")]: name });
    await pupil.sees(said(tag, "party_news_joined"));
  }

  await teacher.press("Start round 1");
  await mei.sees(said("zh-Hans", "party_get_ready_for", { number: 1 }));
  // Mei wins as soon as she is the attacker, which is in the first round or the second.
  for (let round = 1; (await mei.page.locator(".result").count()) === 0; round++) {
    await showSigns(mei, "zh-Hans", "zha_plane");
    await showSigns(kavin, "ta", "zha_human");
    await expect(mei.page.locator(".log li")).toHaveCount(round);
    await expect(mei.page.locator(".result, .sign-button:not([aria-disabled])").first()).toBeVisible();
  }
  await teacher.press("Start round 2");
  for (const [pupil] of pupils) await expectPhase(pupil.page, "ready");
  await tapOnKeypad(mei.page, await keysForAmounts(mei.page, 2));
  await tapOnKeypad(kavin.page, await keysForAmounts(kavin.page, 1));

  // A run in a party goes on in the new language, and still counts.
  await kavin.press(said("ta", "run_pause"));
  await switchLanguage(kavin, "ta", "ms");
  await switchLanguage(kavin, "ms", "ta");
  await kavin.press(said("ta", "run_continue"));
  await expectPhase(kavin.page, "playing");
  await confirm(teacher, "End round now");

  const podium = (player: Player, tag: Tag) =>
    player.page.getByRole("list", { name: said(tag, "party_podium") }).getByRole("listitem");
  // Each has their name, their place and their points. Last place in a round earns 10, and no result would earn 0.
  await expect(podium(teacher, "en")).toHaveText(["美玲1200 points", "கவின்220 points"]);
  for (const [pupil, tag] of pupils) {
    await expect(podium(pupil, tag)).toHaveText([/^美玲1.*200/, /^கவின்2.*20/]);
    expect(await pupil.page.locator("main").innerText()).not.toMatch(/[a-z]{3}/);
    await expectAccessible(pupil);
  }
});

test("the first paint is in the browser's language, and only that language is fetched and kept offline", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ ...PHONE, ...STILL, locale: "es-MX", serviceWorkers: "allow" });
  const { page } = player;
  const fetched = new Set<string>();
  page.context().on("request", (request) => {
    const tag = /([\w-]+)\.\w+\.words$/.exec(request.url())?.[1];
    if (tag) fetched.add(tag);
  });
  await page.route(/\.wasm$/, () => {});
  await page.goto(server.url);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(said("es", "shell_headline"));
  await expect(player.button(said("es", "sound"))).toHaveCount(0);
  await page.unroute(/\.wasm$/);
  await page.reload();
  await expectKeptForOffline(page);
  expect([...fetched]).toEqual(["es"]);

  const keptLanguages = (): Promise<string[]> =>
    page.evaluate(async () => {
      const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const files = (await Promise.all(opened.map((cache) => cache.keys()))).flat();
      return [...new Set(files.flatMap(({ url }) => /([\w-]+)\.\w+\.words$/.exec(url)?.[1] ?? []))];
    });
  expect(await keptLanguages()).toEqual(["es"]);
  await player.press(new RegExp(`^${said("es", "game_zha")}`));
  await switchLanguage(player, "es", "zh-Hans");
  await expect.poll(keptLanguages, { timeout: 30_000 }).toEqual(["zh-Hans"]);

  await server.kill();
  await goOffline(page);
  await page.reload();
  await player.sees(said("zh-Hans", "offline_note"));
  await player.press(said("zh-Hans", "opponent_easy"));
  await showSigns(player, "zh-Hans", "zha_plane");
  await expect(page.locator(".log li")).toHaveCount(1);
  await player.press(said("zh-Hans", "how_to_play"));
  await player.press(said("zh-Hans", "language"));
  await player.press("English");
  await player.sees(said("zh-Hans", "language_not_fetched"));
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
});

test("a switch keeps a match and its sealed move, and outlasts a reload", async ({ server, startMatch }) => {
  const { host, friend } = await startMatch("Zha");
  await expectAccessibleDialog(host, "Language");
  await friend.showSigns("Plane", "Plane");
  await switchLanguage(friend, "en", "ms");
  await expect(friend.page.getByRole("img", { name: said("ms", "zha_plane"), exact: true })).toHaveCount(2);
  await host.showSigns("Human", "Human");
  await expect(host.log.first()).toContainText("Plane + Plane");
  await expect(friend.page.locator(".log li").first()).toContainText(said("ms", "zha_plane"));

  await friend.page.goto(server.url);
  await friend.sees(said("ms", "shell_headline"));
  await switchLanguage(friend, "ms", "ta");
  await friend.sees(said("ta", "shell_headline"));
});

test("a switch keeps a run where it was", async ({ server, newPlayer }) => {
  const player = await newPlayer({ ...PHONE, ...STILL });
  const { page } = player;
  await openRun(player, server.url, "tenkey", "1min");
  await expectRanked(player);
  await tapOnKeypad(page, await keysForAmounts(page, 2));
  await player.press("Pause");
  const amounts = await keysForAmounts(page, 3);
  await switchLanguage(player, "en", "es");
  await player.sees(said("es", "run_paused"));
  await player.press(said("es", "run_continue"));
  expect(await keysForAmounts(page, 3)).toEqual(amounts);
  await expect(stat(page, said("es", "run_time"))).toHaveText(/^0:[45]\d$/);
  await tapOnKeypad(page, await keysForAmounts(page, 1));
  expect(await keysForAmounts(page, 2)).toEqual(amounts.slice(amounts.indexOf("enter") + 1));
});

test("a switch keeps a class list that has been pasted", async ({ server, newPlayer }) => {
  const teacher = await newPlayer(DESKTOP);
  await teacher.page.goto(`${server.url}party`);
  await teacher.submit("Set up a class", { "The name of your class": "4 Kingfisher" });
  await teacher.page.getByLabel("Paste your class list").fill("Aisyah\nWei Jie");
  await switchLanguage(teacher, "en", "ms");
  await expect(teacher.page.getByLabel(said("ms", "class_paste_list"))).toHaveValue("Aisyah\nWei Jie");
});

test("a switch keeps a half-typed card, and another tab follows it", async ({ server, newPlayer }) => {
  const pupil = await newPlayer(PHONE);
  const otherTab = await pupil.page.context().newPage();
  await otherTab.goto(server.url);
  await expect(otherTab.getByRole("button", { name: "Language" })).toBeVisible();
  await pupil.page.goto(`${server.url}card`);
  await pupil.page.getByLabel(said("en", "party_card_code")).fill("ABCD-EF");
  await switchLanguage(pupil, "en", "ta");
  await expect(pupil.page.getByLabel(said("ta", "party_card_code"))).toHaveValue("ABCD-EF");

  // Under Playwright every tab always has the focus.
  await otherTab.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(otherTab.getByRole("heading", { level: 1 })).toHaveText(said("ta", "shell_headline"));
});

test("a page whose words do not come says so", async ({ server, newPlayer }) => {
  const player = await newPlayer({ ...PHONE, locale: "ms" });
  await player.page.route(/\.words$/, (route) => route.fulfill({ body: "<h1>Sign in to the Wi-Fi</h1>" }));
  await player.page.goto(server.url);
  await player.sees(said("ms", "shell_no_connection"));
});
