// On a computer that children share, everything that the browser keeps has one owner.
import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/access.ts";
import { DESKTOP, expect, test } from "../support/fixtures.ts";
import { turnFramesByHand } from "../support/frames.ts";
import { expectKeptForOffline, goOffline } from "../support/offline.ts";
import { PASSWORD, Player } from "../support/player.ts";
import { expectPractised, expectRanked, openRun, takeDrill } from "../support/solo.ts";

const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;

function everythingStored(page: Page): Promise<string> {
  return page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
}

async function openTab({ page }: Player): Promise<Player> {
  const tab = new Player(await page.context().newPage(), false);
  await turnFramesByHand(tab.page, 1);
  return tab;
}

test("a visitor's things go to nobody who logs in, follow them into an account, and go with it", async ({
  server,
  newPlayer,
}) => {
  const [player, elsewhere] = [await newPlayer(STILL), await newPlayer(DESKTOP)];
  await elsewhere.page.request.post(`${server.url}api/v1/accounts`, {
    data: { name: "Bo", password: PASSWORD },
  });
  await turnFramesByHand(player.page, 1);
  await takeDrill(player, server.url, 1);
  await player.submit("Save", { "Your name": "Ann" });

  await player.logIn(server.url, "Bo");
  await expect(player.nameTag).toHaveText("Bo");
  await takeDrill(player, server.url, 1);
  await player.sees("Your first score.");
  await expect(player.rows("Scores on this device")).toHaveText([/^1Bo/]);
  await player.page.goto(server.url);
  await player.openAccount("Log out");
  await player.sees("Nobody is logged in here now.");

  await takeDrill(player, server.url, 2);
  await player.signUp(server.url, "Ann");
  await expectPractised(player, server.url, [1, 2]);
  await player.press("Not you?");
  await player.sees("Nobody is logged in here now.");
  await expectPractised(player, server.url, []);
  await player.logIn(server.url, "Ann");
  await expect(player.nameTag).toHaveText("Ann");
  await expectPractised(player, server.url, [1, 2]);

  await player.openAccount("Settings");
  await player.press(player.page.getByText("Delete my account"));
  await player.submit("Delete me for good", { "Your password": PASSWORD });
  await player.sees("Your data has been deleted.");
  expect(await everythingStored(player.page)).not.toMatch(/Ann|weak-keys-2/);
  expect(await everythingStored(player.page)).toContain("weak-keys-1");
});

test("Not you? leaves nothing of a visitor in any tab, and the device's own settings stay", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(STILL);
  const other = await openTab(player);
  await turnFramesByHand(player.page, 1);
  await other.page.goto(`${server.url}play/snark`);
  await other.submit("Play", { Name: "Ann" });
  await other.press("Save");
  await takeDrill(player, server.url, 1);
  await player.submit("Save", { "Your name": "Ann" });
  await player.press("Sound");

  await player.page.goto(server.url);
  await player.press("Not you?");
  await player.sees("will be erased from this device");
  await expectAccessible(player);
  await player.press("Log everyone out");
  await expect(player.button("Not you?")).toHaveCount(0);
  await expect(player.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await other.press(/^Hunt the Snark/);
  await expect(other.page.getByLabel("Name", { exact: true })).toHaveValue("Brave Hunter");
  expect(await everythingStored(other.page)).not.toContain("Ann");
  await takeDrill(player, server.url, 1);
  await expect(player.rows("Scores on this device")).toHaveText([/^1Me/]);
});

test("two tabs keep two players' things apart, and a visitor's other tab follows them", async ({
  server,
  newPlayer,
}) => {
  const first = await newPlayer(STILL);
  const second = await openTab(first);
  await turnFramesByHand(first.page, 1);
  await takeDrill(second, server.url, 1);
  await second.page.goto(`${server.url}play/moles`);
  await second.choose("Level", "Hard");
  // A ranked run makes the visitor a guest.
  await openRun(first, server.url, "tenkey", "1min");
  await expectRanked(first);
  await expect(second.nameTag).not.toHaveText("Your name");

  await second.openAccount("Play as someone else in this tab");
  await second.press("Play as a new guest");
  await second.press(/^Whack-a-Mole/);
  await expect(second.page.getByLabel("Normal", { exact: true })).toBeChecked();
  await takeDrill(second, server.url, 2);
  await expectPractised(second, server.url, [2]);
  await expectPractised(first, server.url, [1]);
});

test("with the server away, a reload and a new tab know the player, and Not you? still works", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer({ ...STILL, serviceWorkers: "allow" });
  await turnFramesByHand(ada.page, 1);
  await ada.signUp(server.url, "Ada");
  await takeDrill(ada, server.url, 1);
  await expectKeptForOffline(ada.page);
  await server.kill();
  await goOffline(ada.page);

  await takeDrill(ada, server.url, 1);
  await expect(ada.page.getByText("Your first score.")).toHaveCount(0);
  await expect(ada.rows("Scores on this device")).toHaveText([/Ada/, /Ada/]);
  const download = ada.page.waitForEvent("download");
  await ada.press("Export CSV");
  expect((await text(await (await download).createReadStream())).match(/weak-keys-1/g)).toHaveLength(2);

  const tab = await openTab(ada);
  await expectPractised(tab, server.url, [1]);
  await expect(tab.nameTag).toHaveText("Ada");
  await tab.press("Not you?");
  await expect(tab.nameTag).toHaveText("Your name");
  await expect(ada.nameTag).toHaveText("Your name");
  await expectPractised(tab, server.url, []);

  await server.start();
  await ada.page.context().setOffline(false);
  await expect.poll(() => ada.page.context().cookies()).toEqual([]);
  await expect(tab.nameTag).toHaveText("Your name");
});

test("no result is dropped to make room, and a full browser says so", async ({ server, newPlayer }) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  await turnFramesByHand(page, 1);
  await takeDrill(player, server.url, 1);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.endsWith("tenkey.records")) ?? "";
    const [record] = JSON.parse(localStorage[key]);
    const earlier = Array.from({ length: 500 }, (_, at_ms) => ({ ...record, at_ms }));
    localStorage[key] = JSON.stringify(earlier);
  });
  await takeDrill(player, server.url, 2);
  const download = page.waitForEvent("download");
  await player.press("Export CSV");
  expect((await text(await (await download).createReadStream())).match(/weak-keys-/g)).toHaveLength(501);

  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2)
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
  });
  await takeDrill(player, server.url, 3);
  await player.sees("This result is not kept on this device");
  await expectPractised(player, server.url, [1, 2]);
  await page.goto(`${server.url}play/zha/together`);
  await player.sees("This browser has no room left");
});

test("two children take turns as guests on one tablet, and each keeps their own", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(STILL);
  await turnFramesByHand(player.page, 1);
  await player.page.goto(server.url);
  await player.rename("Ann");
  await expect(player.nameTag).toHaveText("Ann");
  await takeDrill(player, server.url, 1);
  await player.page.goto(server.url);
  await player.press("Not you?");
  await player.press("Play as a new guest");
  await expect(player.nameTag).not.toHaveText("Ann");
  await expectPractised(player, server.url, []);
  await player.page.goto(server.url);
  await player.press("Not you?");
  await expectAccessible(player);
  await player.press(/^Play as .?Ann/);
  await expect(player.nameTag).toHaveText("Ann");
  await expectPractised(player, server.url, [1]);
});
