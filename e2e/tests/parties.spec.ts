import { readFileSync } from "node:fs";
import { expectAccessible, expectAccessibleDialog } from "../support/access.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { confirm, hostParty, joinParty, manage, standing } from "../support/party.ts";
import { PASSWORD, type Player } from "../support/player.ts";
import { search } from "../support/snark.ts";
import { expectPhase, keysForAmounts, tapOnKeypad } from "../support/solo.ts";

const STILL = { reducedMotion: "reduce" } as const;

test("a host takes three phones through a party, a reload and a restart to the podium", async ({
  server,
  newPlayer,
}) => {
  test.slow();
  const host = await newPlayer({ ...DESKTOP, ...STILL });
  const [ada, bo, cy] = [
    await newPlayer({ ...PHONE, ...STILL }),
    await newPlayer(PHONE),
    await newPlayer(PHONE),
  ];
  const code = await hostParty(host, server.url, [
    ["Ten-Key Test", { Level: "5 minutes" }],
    ["Zha"],
    ["Hunt the Snark"],
  ]);
  await ada.page.goto(`${server.url}join`);
  await ada.submit("Join", { "Got a code?": code.toLowerCase() });
  await ada.sees("Your nickname");
  await expectAccessible(ada);
  await ada.submit("Join the party", { "Your nickname": "Ada" });
  await ada.sees("You’re in!");
  await joinParty(bo, server.url, code, "Bo");
  await joinParty(cy, server.url, code, "=1+1");
  await host.sees("3 players");
  await expectAccessibleDialog(host, "Line-up");
  await expectAccessible(host);
  await expectAccessible(ada);

  await host.press("Start round 1");
  await ada.sees("Get ready for round 1");
  for (const player of [ada, bo, cy]) await expectPhase(player.page, "ready");
  const amounts = await keysForAmounts(ada.page, 3);
  expect(await keysForAmounts(bo.page, 3)).toEqual(amounts);
  await tapOnKeypad(ada.page, await keysForAmounts(ada.page, 2));
  await ada.page.reload();
  await expectPhase(ada.page, "paused");
  await expect(ada.button("Restart")).toHaveCount(0);
  await ada.press("Continue");
  await tapOnKeypad(ada.page, await keysForAmounts(ada.page, 1));
  await tapOnKeypad(bo.page, await keysForAmounts(bo.page, 1));
  await host.sees("3 playing, 0 finished");
  await expectAccessible(host);
  await expectAccessibleDialog(host, "End round now");
  await expectAccessibleDialog(host, "How to play");
  await confirm(host, "End round now");
  // A five-minute test scores 12 for each key of a correct amount.
  await expect(standing(host, "Ada")).toContainText(`Scored ${amounts.length * 12} · +100`);
  await expect(standing(host, "Bo")).toContainText("+55");
  await ada.sees("+100 for that round! You are number 1");
  await expectAccessible(ada);
  await cy.sees("You had no result in that round.");

  await host.page.reload();
  await host.press("Start round 2");
  for (const player of [ada, bo, cy]) await expect(player.stage).toBeVisible();
  await cy.sees("Medium Bot");
  await bo.showSigns("Plane", "Plane");
  await bo.sees("Locked in. Waiting for them…");
  await expect(host.page.locator("body")).not.toContainText(/plane/i);
  await server.restart();
  await ada.showSigns("Human", "Human");
  await bo.sees("You win!");
  await expect(bo.button("Rematch")).toHaveCount(0);
  const seat = (name: string) =>
    host.page.locator(".tables [data-state]").filter({ has: host.page.getByText(name, { exact: true }) });
  await expect(seat("Bo").getByRole("img")).toHaveAccessibleName(/^Won/);
  await bo.sees("Your result: Won.");
  await cy.leave("parties");
  await expect(seat("=1+1")).toContainText("Offline");
  await confirm(host, "End round now");

  await host.press("Start round 3");
  await manage(host, "=1");
  await host.press(host.page.getByText("Move to a new device"));
  await host.press("Make their link and code");
  const spare: Player = await newPlayer(PHONE);
  await spare.page.goto(await host.page.getByRole("textbox", { name: "Their link" }).inputValue());
  await host.press("Close");
  await expect(spare.button("Take my place")).toBeVisible();
  await expectAccessible(spare);
  await spare.press("Take my place");
  await search(spare, "A1");
  await expect(spare.button("New Game")).toHaveCount(0);
  await confirm(host, "End round now");

  // Ada has 100 + 55 + 0, since losing a match still beats not playing one. Bo has 55 + 100 + 0.
  const podium = host.page.getByRole("list", { name: "Podium" }).getByRole("listitem");
  await expect(podium).toHaveText(["AdaBo1155 points", "=1+13100 points"]);
  await bo.sees("You win, with 155 points!");
  await expectAccessible(bo);
  await expectAccessibleDialog(bo, "My results");
  await expectAccessibleDialog(host, "Results");
  await expectAccessible(host);
  await host.press("Results");
  const download = host.page.waitForEvent("download");
  await host.press("Meeting 1 standings (CSV)");
  const rows = readFileSync(await (await download).path(), "utf8").split("\r\n");
  expect(rows[1]).toBe(`Ada,1,155,${amounts.length * 12},loss,`);
  expect(rows[3]).toMatch(/^'=1\+1,3,100,,,\d+$/);
  await host.press("Close");

  await confirm(host, "Start a new meeting");
  await ada.sees("You’re in!");
  await ada.press("My results");
  await expect(ada.rows("Results over time")).toHaveText([
    /^Zha.*Lost55$/,
    /^Ten-Key Test.*100% accurate100$/,
  ]);
});

test("the host renames, removes and readmits, locks the door, plays too and deletes the party", async ({
  server,
  newPlayer,
}) => {
  const [host, ada, late] = [
    await newPlayer({ ...PHONE, ...STILL }),
    await newPlayer(PHONE),
    await newPlayer(PHONE),
  ];
  const code = await hostParty(host, server.url, [["Whack-a-Mole", { "Time limit": "0:30" }]]);
  await joinParty(ada, server.url, code, "<b>Ada</b>");
  await manage(host, "<b>Ada");
  await expectAccessible(host);
  await host.submit("Rename", { Nickname: "Sam" });
  await expect(ada.page.getByRole("heading", { name: "Sam" })).toBeVisible();
  await host.press(/^Sam/);
  await host.press("Remove from the party");
  await host.press("Keep them");
  await ada.sees("You’re in!");
  await host.press("Remove from the party");
  await host.press("Remove them");
  await ada.sees("The host has removed you");
  await expectAccessible(ada);
  await host.press("Let them back in");
  await ada.sees("You’re in!");
  await host.press(host.page.getByText("Move to a new device"));
  await host.press("Make their link and code");
  const placeCode = await host.page.locator(".place-link .room-code b").innerText();
  await host.press("Close");
  await ada.page.context().clearCookies();
  await ada.page.reload();
  await ada.press(ada.page.getByText("Played here before?"));
  await ada.submit("Take my place", { "Your place code": placeCode.toLowerCase() });
  await expect(ada.page.getByRole("heading", { name: "Sam" })).toBeVisible();
  await ada.press("Lobby");
  await expect(ada.button("Back to the party")).toBeVisible();

  await late.page.goto(`${server.url}party/${code}`);
  await late.submit("Join the party", { "Your nickname": "sam" });
  await late.sees("Someone here has that name.");
  await host.press("Settings");
  await expectAccessible(host);
  await host.press(host.page.getByLabel("Lock the door"));
  await late.sees("The host has locked the door.");
  await host.press("Play in this party myself");
  await host.submit("Join the party", { "Your nickname": "Host" });
  await host.press("Start round 1");
  // She had wandered off to the lobby, and the round fetches her.
  await expectPhase(ada.page, "playing");
  await expectPhase(host.page, "playing");

  await host.page.goto(`${server.url}party`);
  await host.press("Host");
  await host.press("Settings");
  await host.press(host.page.getByText("Delete this party"));
  await host.press("Delete it for good");
  await ada.sees("This party is over");
});

test("a change that fails inside a dialog is explained there", async ({ server, newPlayer }) => {
  const host = await newPlayer(DESKTOP);
  await hostParty(host, server.url, [["Zha"]]);
  await host.press("Line-up");
  await host.page.route(/line-up/, (route) => route.abort());
  await host.press("Remove");
  await expect(host.page.getByRole("dialog").getByRole("alert")).toContainText("cannot reach the server");
  await expectAccessible(host);
});

test("changes to the line-up that outrun the server all count", async ({ server, newPlayer }) => {
  const host = await newPlayer(DESKTOP);
  await hostParty(host, server.url, [["Zha"], ["Thumbs"], ["Chopsticks"]]);
  await host.press("Line-up");
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await host.page.route(/line-up/, (route) => released.then(() => route.continue()));
  await host.press(host.button("Remove").first());
  await host.press("Move up");
  await host.press("Add this round");
  release();
  const rounds = host.page.getByRole("list", { name: "Rounds" });
  await expect(rounds).not.toHaveAttribute("aria-busy");
  await host.page.reload();
  await host.press("Line-up");
  await expect(rounds.getByRole("listitem")).toHaveText([/Chopsticks/, /Thumbs/, /Zha/]);
});

test("the tables and the standings of a class of 40 fit on the projector", async ({
  server,
  newPlayer,
  request,
}) => {
  const host = await newPlayer({ viewport: { width: 1280, height: 720 }, ...STILL });
  const code = await hostParty(host, server.url, [["Zha"], ["Zha"]]);
  for (let pupil = 1; pupil <= 40; pupil++) {
    const { token } = await (await request.post(`${server.url}api/v1/guests`)).json();
    await request.post(`${server.url}api/v1/parties/${code}/join`, {
      headers: { Authorization: `Bearer ${token}` },
      data: { nickname: `Wilhelmina ${pupil}` },
    });
  }
  await host.press("Start round 1");
  const tables = host.page.getByRole("list", { name: "Tables" }).getByRole("listitem");
  await expect(tables).toHaveCount(20);
  for (const table of await tables.all()) await expect(table).toBeInViewport({ ratio: 0.99 });
  await confirm(host, "End round now");
  const rows = host.page.getByRole("list", { name: "Standings" }).getByRole("listitem");
  await expect(rows).toHaveCount(40);
  for (const row of await rows.all()) await expect(row).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(host);
});

test("a host shortens a round, finishes early, and finds the class again as someone else", async ({
  server,
  newPlayer,
}) => {
  const [host, sam] = [await newPlayer({ ...DESKTOP, ...STILL }), await newPlayer(PHONE)];
  const code = await hostParty(host, server.url, [["Hunt the Snark"], ["Zha"]]);
  await host.press("Line-up");
  await host.page.getByRole("combobox", { name: "At most" }).first().selectOption("1:00");
  await expect(host.page.getByRole("list", { name: "Rounds" })).not.toHaveAttribute("aria-busy");
  await host.press("Close");
  await joinParty(sam, server.url, code, "Sam");
  await host.press("Start round 1");
  await host.sees(/^0:\d\d left/);
  await search(sam, "A1");
  await confirm(host, "End round now");
  await sam.sees("Time’s up!");
  await host.press("Finish now");
  await sam.sees("You win, with 100 points!");
  await expect(host.button("Play round 2 after all")).toBeVisible();
  await expectAccessible(host);
  await confirm(host, "Start a new meeting");
  await host.sees("Meeting 2");

  await host.page.goto(server.admin("grant", "Teacher").match(/http\S+/)?.[0] ?? "");
  await host.submit("Set my password", { "New password": PASSWORD });
  await expect(host.nameTag).toHaveText("Teacher");
  await host.page.goto(`${server.url}party/${code}`);
  await host.press(/^Host it as/);
  await host.sees("Meeting 2");

  await sam.page.context().clearCookies();
  // A name that sorts first arrives just as the host is picking Sam.
  await host.press("Players");
  await host.button(/^Sam/).focus();
  await joinParty(sam, server.url, code, "Kit");
  await expect(host.button(/^Kit/)).toBeVisible();
  await host.page.keyboard.press("Enter");
  await expect(host.page.getByRole("dialog").getByRole("heading", { name: "Sam" })).toBeVisible();
  await host.press(host.page.getByText("Move to a new device"));
  await host.press("Make their link and code");
  await sam.press(sam.page.getByText("Played here before?"));
  await expectAccessible(sam);
  await sam.submit("Take my place", {
    "Your place code": await host.page.locator(".place-link .room-code b").innerText(),
  });
  await expect(sam.page.getByRole("heading", { name: "Sam" })).toBeVisible();
});
