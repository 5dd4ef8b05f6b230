// A party whose players can see each other play.
import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expectAccessible, expectAccessibleDialog } from "../support/access.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { confirm, hostParty, joinParty, manage, standing } from "../support/party.ts";
import { Player } from "../support/player.ts";
import { expectPhase, keysForAmounts, tapOnKeypad } from "../support/solo.ts";

const STILL = { ...PHONE, reducedMotion: "reduce" } as const;
const PROJECTOR = { ...DESKTOP, reducedMotion: "reduce" } as const;
const LONG_TEST: [string, Record<string, string>] = ["Ten-Key Test", { Level: "5 minutes" }];

const lane = ({ page }: Player, nickname: string): Locator =>
  page.getByRole("list", { name: "Race" }).getByRole("listitem").filter({ hasText: nickname });

const rivals = ({ page }: Player): Locator => page.getByRole("group", { name: "Your place" });

/** Returns what it scores, which in a five-minute test is 12 for each key. */
async function keyInAmount({ page }: Player): Promise<number> {
  const keys = await keysForAmounts(page, 1);
  await tapOnKeypad(page, keys);
  return keys.length * 12;
}

test("a run is followed live, and outlasts a second tab, a kill, a new device and a locked phone", async ({
  server,
  newPlayer,
}) => {
  test.slow();
  const [host, ada, bo] = [await newPlayer(PROJECTOR), await newPlayer(STILL), await newPlayer(STILL)];
  const code = await hostParty(host, server.url, [LONG_TEST, LONG_TEST]);
  await joinParty(ada, server.url, code, "Ada");
  await joinParty(bo, server.url, code, "Bo");
  await host.press("Start round 1");
  for (const { page } of [ada, bo]) await expectPhase(page, "ready");
  let score = await keyInAmount(ada);
  await expect(lane(host, "Ada").locator(".score")).toHaveText(String(score));
  await expect(rivals(bo)).toHaveText(new RegExp(`^2of 2\\s*Ahead of you: Ada\\s*${score}$`));
  await expect(rivals(ada)).toContainText("Behind you: Bo");
  for (const player of [host, bo]) await expectAccessible(player);

  const tab = new Player(await ada.page.context().newPage(), true);
  await tab.page.goto(ada.page.url());
  await tab.press("Continue");
  await server.restart();
  score += await keyInAmount(tab);
  await expect(lane(host, "Ada").locator(".score")).toHaveText(String(score));
  // The first tab takes over what the second has played.
  await expect.poll(() => keysForAmounts(ada.page, 1)).toEqual(await keysForAmounts(tab.page, 1));
  await tab.page.close();
  await ada.page.goto("about:blank");

  await manage(host, "Ada");
  await host.press(host.page.getByText("Move to a new device"));
  await host.press("Make their link and code");
  const spare = await newPlayer(STILL);
  await spare.page.goto(await host.page.getByRole("textbox", { name: "Their link" }).inputValue());
  await host.press("Close");
  await spare.press("Take my place");
  await spare.press("Continue");
  score += await keyInAmount(spare);
  await expect(lane(host, "Ada").locator(".score")).toHaveText(String(score));
  await spare.page.context().setOffline(true);
  await spare.page.close();
  await confirm(host, "End round now");
  await expect(standing(host, "Ada")).toContainText(`Scored ${score} · +100`);
});

test("a pause holds everyone, and under top five the projector names nobody who has yet to score", async ({
  server,
  newPlayer,
}) => {
  const [host, ada, bo] = [await newPlayer(PROJECTOR), await newPlayer(STILL), await newPlayer(STILL)];
  const code = await hostParty(host, server.url, [LONG_TEST]);
  await host.press("Settings");
  await host.press(host.page.getByRole("checkbox", { name: /top five/ }));
  await host.press("Close");
  await joinParty(ada, server.url, code, "Ada");
  await joinParty(bo, server.url, code, "Bo");
  await host.press("Start round 1");
  await expectPhase(ada.page, "ready");
  let score = await keyInAmount(ada);
  await expect(lane(host, "Ada").locator(".score")).toHaveText(String(score));
  await expect(host.page.locator("main")).not.toContainText("Bo");
  await expect(rivals(ada)).toHaveText("1of 2");

  await host.press("Pause");
  await ada.sees("The host has paused the party");
  await expectPhase(ada.page, "paused");
  await expect(host.page.getByRole("timer")).toHaveText("Paused");
  await bo.page.reload();
  await bo.sees("The host has paused the party");
  await expectAccessible(bo);
  await host.press("Carry on");
  await ada.sees("Get ready!");
  await expectPhase(ada.page, "playing");
  score += await keyInAmount(ada);
  await expect(lane(host, "Ada").locator(".score")).toHaveText(String(score));
});

test("under top five only the host, who sees every result, is told who won a round", async ({
  server,
  newPlayer,
}) => {
  const [host, ada] = [await newPlayer(PROJECTOR), await newPlayer(STILL)];
  const code = await hostParty(host, server.url, [LONG_TEST, LONG_TEST]);
  await host.press("Settings");
  await host.press(host.page.getByRole("checkbox", { name: "Hold between rounds" }));
  await host.press(host.page.getByRole("checkbox", { name: /top five/ }));
  await host.press("Close");
  await joinParty(ada, server.url, code, "Ada");
  await host.press("Start round 1");
  await expectPhase(ada.page, "ready");
  await keyInAmount(ada);
  await confirm(host, "End round now");
  await host.sees("won round 1");
  await ada.sees("Next: round 2 of 2");
  expect(await ada.page.locator("main").textContent()).not.toMatch(/won round|Waiting for the host/);
});

test("four friends play a mix in teams from one link, and get a picture of the podium", async ({
  server,
  newPlayer,
}) => {
  test.slow();
  const host = await newPlayer(STILL);
  const friends = [await newPlayer(STILL), await newPlayer(STILL), await newPlayer(STILL)];
  await host.openMenu(server.url, "Play with friends");
  await expectAccessible(host);
  await host.submit("Play for 10 minutes", { "Your nickname": "Hostess" });
  const link = await host.page.getByRole("textbox", { name: "Party link" }).inputValue();
  for (const [number, friend] of friends.entries())
    await joinParty(friend, server.url, link.split("/").at(-1) ?? "", `Friend ${number}`);
  await host.sees("4 of you are here.");
  await host.press("Teams");
  await host.press("Draw by lot");
  await expect(host.page.getByRole("combobox", { name: /^(Hostess|Friend \d)$/ })).toHaveCount(4);
  await expectAccessible(host);
  await host.press("Close");
  const teams = host.page.getByRole("list", { name: "Teams" }).getByRole("listitem");
  await expect(teams).toContainText(["2 players", "2 players"]);
  await expectAccessible(host);

  await host.press("Start round 1");
  for (const { page } of [host, ...friends]) await expectPhase(page, "playing");
  await host.press("Hole 1");
  const controls = new Player(await host.page.context().newPage(), true);
  await controls.page.goto(link);
  await host.page.bringToFront();
  await confirm(controls, "End round now");
  // The second round is a circle of them all, and starts by itself.
  for (const player of [host, ...friends])
    await expect(player.stage.locator(".spot")).toHaveCount(4, { timeout: 40_000 });
  await host.showSigns("Plane", "Plane");
  await expect(controls.page.getByRole("img", { name: "Ready, with 4 left" })).toHaveCount(1);
  await expect(controls.page.locator("body")).not.toContainText(/plane/i);
  await confirm(controls, "End round now");
  await controls.press("Finish now");

  await expectAccessibleDialog(host, "A picture to share");
  await host.press("A picture to share");
  const download = host.page.waitForEvent("download");
  await host.press("Save the picture");
  const picture = readFileSync(await (await download).path());
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);
});

test("a knockout shows its bracket, and whoever is out can watch the final and react", async ({
  server,
  newPlayer,
}) => {
  test.slow();
  const host = await newPlayer(PROJECTOR);
  const code = await hostParty(host, server.url, [["Zha", { "Played in": "A knockout" }]]);
  const players = new Map<string, Player>();
  for (const name of ["Ada", "Bo", "Cy"]) {
    const player = await newPlayer(STILL);
    await joinParty(player, server.url, code, name);
    players.set(name, player);
  }
  await host.press("Start round 1");
  const table = host.page.getByRole("list", { name: "Tables" }).locator("bdi");
  /** The first seat at the one table attacks, and wins. */
  const seated = async (): Promise<[Player, Player]> => {
    await expect(table).toHaveCount(2, { timeout: 30_000 });
    return (await table.allInnerTexts()).map((name) => players.get(name)) as [Player, Player];
  };
  const [through, out] = await seated();
  await expect(host.page.getByRole("group", { name: "Bracket" })).toContainText("Bye");
  await expectAccessible(host);
  await through.showSigns("Plane", "Plane");
  await out.showSigns("Human", "Human");
  await expect(host.page.locator(".bracket .out")).toHaveCount(1);
  await expect(table).toHaveCount(0);

  const [champion, second] = await seated();
  await out.press("Watch");
  await out.sees("You are watching");
  await champion.showSigns("Plane", "Plane");
  await expect(out.stage.getByRole("img", { name: "A secret sign" })).toHaveCount(4);
  await out.press("Send a reaction");
  await out.press(out.page.locator(".sticker").first());
  await expect(second.stage.locator(".cheer .reaction")).toBeVisible();
  await second.showSigns("Human", "Human");
  await champion.sees("You win, with 100 points!");
  await second.sees("You finish number 2 with 55 points.");
  await out.sees("You finish number 3 with 10 points.");
});
