// Hunt the Snark, from its options to its save files.
import { readFileSync } from "node:fs";
import { expectNoBlankArt } from "../support/art.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import type { Player } from "../support/player.ts";
import { followClues, names, newGame, openSwamp, search, square, suspects } from "../support/snark.ts";
import { numberIn, scoreOnServer, stat } from "../support/solo.ts";

async function pickFile({ page }: Player, label: string, contents: string | Buffer): Promise<void> {
  await page
    .getByLabel(label)
    .setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });
}

async function expectForm(
  { page }: Player,
  name: string,
  size: string,
  snarks: string,
  hasItems: boolean,
): Promise<void> {
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue(name);
  await expect(page.getByLabel("Swamp size")).toHaveValue(size);
  await expect(page.getByRole("radio", { name: snarks })).toBeChecked();
  await expect(page.getByLabel("Bonus items")).toBeChecked({ checked: hasItems });
}

test("options, a win, Save, a reload and Load", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await player.openMenu(server.url, "Hunt the Snark");
  await expectForm(player, "Brave Hunter", "7 × 7", "3", true);
  await player.press("Load");
  await player.sees("Nothing is saved in this browser yet.");
  await player.submit("Play", { Name: " " });
  await player.sees("the name is missing");
  await page.getByLabel("Name", { exact: true }).fill("<b>Zoë</b>");
  await openSwamp(player, "5 × 5", "1", false);
  await player.sees("The swamp is quiet.");
  await player.sees("<b>Zoë</b>");
  await expect(page.locator(".square[aria-disabled]")).toHaveCount(25);

  // Halving five rows and five columns finds one Snark by the third shot.
  await newGame(player);
  expect(await followClues(player)).toBe(true);
  const points = 100 + 25 * numberIn(await stat(page, "Shots left").textContent());
  for (const shownOrSpoken of ["[aria-hidden]", ".visually-hidden"])
    await expect(page.locator(`.hunt-result p > ${shownOrSpoken}`)).toHaveText(`${points} points.`);
  expect(await scoreOnServer(player, "snark", "5x5-1-plain")).toBe(points);
  await player.press("Save");
  const download = page.waitForEvent("download");
  await player.press("Download as a file");
  const file = readFileSync(await (await download).path(), "utf8");

  await page.evaluate(() => sessionStorage.clear());
  await page.goto(`${server.url}play/snark`);
  await expect(page.getByLabel("Swamp size")).toHaveValue("7 × 7");
  await player.press("Load");
  await expectForm(player, "<b>Zoë</b>", "5 × 5", "1", false);

  const other = await newPlayer(PHONE);
  await other.openMenu(server.url, "Hunt the Snark");
  for (const [contents, message] of [
    [file.slice(0, -9), "That save is damaged"],
    [file.replace('"size":5', '"size":6'), "the size can be 5, 7, 9 or 13"],
    [file.replace('"size":5', '"size":{"a":[1]}'), /^That save is damaged: its options cannot be read\.$/],
    [file.replace('"format":1', '"format":2'), "from a newer version"],
    [Buffer.alloc(100_000, 200), "not a Hunt the Snark save file"],
  ] as const) {
    await pickFile(other, "Load a file", contents);
    await other.sees(message);
    await expectForm(other, "Brave Hunter", "7 × 7", "3", true);
  }
  await pickFile(other, "Load a file", file);
  await expectForm(other, "<b>Zoë</b>", "5 × 5", "1", false);
  await other.press("Leaderboard");
  await other.page.getByLabel("Options").selectOption("5×5, 1 Snark, no items");
  await expect(other.rows("Leaderboard")).toHaveText([new RegExp(`<b>Zoë</b>.*${points}Replay$`)]);
});

test("a hunt outlives a reload and a restart, is watched, and is lost", async ({ server, newPlayer }) => {
  const [player, watcher] = [await newPlayer(PHONE), await newPlayer(DESKTOP)];
  const { page } = player;
  await player.openMenu(server.url, "Hunt the Snark");
  await openSwamp(player, "13 × 13", "5", false);
  await newGame(player);
  await search(player, "A1");
  await player.press("Mark");
  await player.press(square(page, "M13"));
  await server.restart();
  await page.reload();
  await expect(square(page, "A1")).toHaveAttribute("aria-disabled", "true");
  await expect(square(page, "M13")).toHaveAccessibleName("M13, ruled out");
  await page.goto(server.url);
  await player.press("Carry on");
  await watcher.page.goto(page.url());
  await watcher.sees("Watching · 13×13");

  await player.press("New Game");
  await player.press("Keep hunting");
  for (const name of await names(page.locator('[data-state="unsearched"]'))) {
    if (await page.locator(".hunt-result").isVisible()) break;
    await search(player, name);
  }
  await player.sees("You lose!");
  await watcher.sees("got away.");
  await expect(stat(page, "Shots left")).toHaveText("0");
  await expect(page.locator('[data-state^="Snark"]')).toHaveCount(5);
  await expect(page.locator('[data-state="Snark that got away"]').first()).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test("the keyboard plays it, and each square and clue is spoken", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await player.openMenu(server.url, "Hunt the Snark");
  await openSwamp(player, "13 × 13", "3", false);
  await player.sees("The swamp is quiet.");
  await player.button("New Game").press("Enter");
  await player.sees("Pick a square to search.");
  await expect(square(page, "G7")).toBeFocused();
  for (const key of ["ArrowUp", "x", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(square(page, "G6")).toHaveAccessibleName("G6, ruled out");
  // At most three of four squares hold a Snark.
  for (const name of ["F6", "E6", "D6", "C6"]) {
    await page.keyboard.press("Enter");
    await expect(square(page, name)).toHaveAccessibleName(/, (Snark caught|empty, clue [a-z-]+)$/);
    if (await page.locator(".clue").count()) break;
    await page.keyboard.press("ArrowLeft");
  }
  await expect(page.getByRole("status").first()).toHaveText(
    /is empty\. A Snark is [a-z-]+ of [C-F]6\. 10 shots left\./,
  );
  await expect(page.getByRole("img", { name: /^Compass, pointing/ })).toBeVisible();

  while ((await page.locator(".clue.overtaken").count()) === 0) {
    const open = await suspects(page);
    await search(player, open[Math.floor(open.length / 2)] ?? "");
    if (await page.locator(".hunt-result").isVisible()) await newGame(player);
  }
  await player.sees("You caught a Snark!");
});

test("a player's own item list is checked, and plays unranked with its cannons previewed", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await player.openMenu(server.url, "Hunt the Snark");
  await player.press(page.getByText("Your own item list"));
  await pickFile(player, "Pick an item file", "CANON,1\nAMMO,100");
  await player.sees("Line 1: unknown kind “CANON”. Did you mean CANNON?");
  await player.sees("Line 2: “100” is over 99.");
  await pickFile(player, "Pick an item file", Buffer.from("\ufeffKind;Value\r\ncannon;1,0\r\n", "utf16le"));
  await player.sees("Your list has 1 item: CANNON,1");
  await openSwamp(player, "7 × 7", "5", true);
  await newGame(player);
  await player.sees("Unranked · 7×7");
  while ((await page.locator('[data-state="cannon"]:not([data-revealed])').count()) === 0) {
    await search(player, (await names(page.locator('[data-state="unsearched"]'))).at(-1) ?? "");
    if (await page.locator(".hunt-result").isVisible()) await newGame(player);
  }
  await page.reload();
  await expect(page.locator('[data-state="cannon"]')).toHaveCount(1);
  await expectNoBlankArt(page);
  await player.press(square(page, "A1"));
  await expect.poll(() => names(page.locator("[data-splash]"))).toEqual(["A1", "B1", "A2", "B2"]);
  await player.sees("Tap A1 again to fire.");
  await search(player, "A1");
  await expect(square(page, "B2")).not.toHaveAttribute("data-state", "unsearched");
});

test("with no server the hunt goes ahead, unranked", async ({ server, newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.openMenu(server.url, "Hunt the Snark");
  await expect(player.page.getByLabel("Swamp size")).toBeVisible();
  await server.kill();
  await openSwamp(player, "5 × 5", "1", false);
  await newGame(player);
  await player.sees("Unranked · 5×5");
  const plant = square(player.page, "A1").locator("use").first();
  await expect.poll(() => plant.evaluate((use: SVGUseElement) => use.getBBox().width)).toBeGreaterThan(0);
  expect(await followClues(player)).toBe(true);
});

test("a ranked hunt that is given up for an unranked one is over, also when the server hangs", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  const openRooms = async () => (await (await page.request.get(`${server.url}api/v1/me/rooms`)).json()).rooms;
  const giveUp = async () => {
    await player.press("New Game");
    await player.press("Give up and start again");
  };
  await player.openMenu(server.url, "Hunt the Snark");
  await openSwamp(player, "13 × 13", "5", true);
  await newGame(player);
  await search(player, "A1");

  await page.route("**/api/v1/**", () => {});
  await giveUp();
  await expect(page.getByText("Unranked · 13×13")).toBeVisible({ timeout: 8000 });
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await expect.poll(openRooms).toEqual([]);

  await player.press("New Game");
  await expect(page.getByText("Unranked")).toHaveCount(0);
  await search(player, "A1");
  await player.press("Options");
  await player.press(page.getByText("Your own item list"));
  await pickFile(player, "Pick an item file", "AMMO,5");
  await player.sees("Your list has 1 item");
  await player.press("Play");
  await expect(square(page, "A1")).not.toHaveAttribute("data-state", "unsearched");
  await giveUp();
  await player.sees("Unranked · 13×13");
  await expect.poll(openRooms).toEqual([]);
});

test("a name typed for Snark renames no winner unasked, and is not left for the next player", async ({
  server,
  newPlayer,
}) => {
  const [player, loser] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  const { page } = player;
  await player.beat(server.url, loser);
  await page.request.post(`${server.url}api/v1/me/name`, { data: { name: "Ada" } });
  await player.openMenu(server.url, "Hunt the Snark");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Ada");
  await page.getByLabel("Name", { exact: true }).fill("Bo");
  await player.sees(/The leaderboard shows you as .?Ada/);
  await player.press("Use this name");
  await player.sees("Are you a new player?");
  await player.press("Close");
  await player.press("Play");
  await newGame(player);
  await player.press("Save");
  await player.press("Close");
  await player.press("Options");
  await expect(player.nameTag).toHaveText(/Ada/);

  await player.press("Not you?");
  await player.press("Log everyone out");
  await player.press(/^Hunt the Snark/);
  await expectForm(player, "Brave Hunter", "7 × 7", "3", true);
  await player.press("Load");
  await player.sees("Nothing is saved in this browser yet.");
});
