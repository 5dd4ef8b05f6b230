// Whole ranked runs, and what becomes of their scores.
import { text } from "node:stream/consumers";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { allowSkipping, playFor, skipRestOfRun, turnFramesByHand } from "../support/frames.ts";
import {
  expectPhase,
  expectRanked,
  finalScore,
  keysForAmounts,
  numberIn,
  openRun,
  routeToPig,
  scoreOnServer,
  spotMole,
  stat,
  takeDrill,
  tapOnKeypad,
  typeOnNumpad,
} from "../support/solo.ts";

test("moles are whacked by mouse, key and touch, and a guest names their score", {
  tag: "@installed",
}, async ({ server, newPlayer }) => {
  const [desk, phone] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  const scores = await Promise.all(
    [desk, phone].map(async (player) => {
      const { page } = player;
      await player.openMenu(server.url, "Whack-a-Mole");
      await player.choose("Level", "Easy");
      await player.press("Play");
      await expectRanked(player);
      await expect(page.locator(".mole.peeking")).toHaveCount(9);
      await player.press("Start");
      const ways =
        player === phone
          ? [(x: number, y: number) => page.touchscreen.tap(x, y)]
          : [
              (x: number, y: number) => page.mouse.click(x, y),
              (_x: number, _y: number, key: string) => page.keyboard.press(`Key${key}`),
            ];
      for (const whack of ways) {
        const goal = numberIn(await stat(page, "Score").textContent()) + 3;
        while (numberIn(await stat(page, "Score").textContent()) < goal) {
          const mole = await spotMole(page);
          if (!mole) throw new Error("the time ran out");
          await whack(mole.x, mole.y, mole.key);
        }
      }
      const shown = numberIn(await stat(page, "Score").textContent());
      expect(await finalScore(player)).toBe(shown);
      await player.sees("Replay-checked.");
      expect(await scoreOnServer(player, "moles", "easy")).toBe(shown);
      return shown;
    }),
  );
  await phone.submit("Save", { "Your name": "Zoë" });
  await expect(phone.rows("Leaderboard").last()).toHaveText(`2ZoëYou${scores[1]}Replay`);
  await expect(phone.rows("Scores on this device")).toHaveText([/^1Zoë/]);
  await desk.submit("Save", { "Your name": "Zoë" });
  await desk.sees("Saved on this device only.");
  await expect(desk.rows("Scores on this device")).toHaveText([/^1Zoë/]);

  await phone.page.reload();
  await phone.sees("Replay-checked.");
  await phone.press("Zoë");
  await expect(phone.rows("Best scores")).toHaveText([`2Whack-a-Mole · Easy${scores[1]}`]);
  await expect(phone.rows("Recent runs")).toHaveCount(1);
});

test("NumWarrior is played by numpad, top row and touch, through an outage and a reload", async ({
  server,
  newPlayer,
}) => {
  await server.useFakeClock();
  const [desk, phone] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  for (const player of [desk, phone]) {
    await allowSkipping(player.page);
    await openRun(player, server.url, "numwarrior", "standard");
    await expectRanked(player);
  }
  await desk.page.keyboard.press("NumpadEnter");
  await expectPhase(desk.page, "playing");
  for (let pigs = 1; pigs <= 5; pigs++) {
    await typeOnNumpad(desk.page, await routeToPig(desk.page));
    // Keys that came in a clump wait their turn, and the next route must start from where they lead.
    await expect(stat(desk.page, "Score")).toHaveText(String(100 * pigs));
  }
  for (const key of await routeToPig(desk.page))
    await desk.page.keyboard.press(key === "enter" ? "Enter" : `Digit${key}`, { delay: 50 });
  await desk.page.keyboard.press("Enter");
  await expect(stat(desk.page, "Score")).toHaveText("590");
  for (const score of ["100", "200"]) {
    await tapOnKeypad(phone.page, await routeToPig(phone.page));
    await expect(stat(phone.page, "Score")).toHaveText(score);
  }

  await server.kill();
  server.skip(60);
  for (const { page } of [desk, phone]) await skipRestOfRun(page);
  expect([await finalScore(desk), await finalScore(phone)]).toEqual([590, 200]);
  await phone.sees("Your run is safe here");
  await phone.page.goto("about:blank");
  await server.start();
  await desk.sees("Replay-checked. Your best is number 1");
  await phone.page.goto(server.url);
  await phone.sees("Your score of 200 is saved.");
  expect(await scoreOnServer(desk, "numwarrior", "standard")).toBe(590);
  expect(await scoreOnServer(phone, "numwarrior", "standard")).toBe(200);

  await desk.page.keyboard.press("NumpadEnter");
  await expectRanked(desk);
  await expect(stat(desk.page, "Best")).toHaveText("590");
});

test("the Ten-Key Test loses no key at 20 a second or in a stall, and reports in full", async ({
  server,
  newPlayer,
}) => {
  await server.useFakeClock();
  const [desk, phone] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  const { page } = desk;
  for (const player of [phone, desk]) {
    await allowSkipping(player.page);
    await openRun(player, server.url, "tenkey", "1min");
    await expectRanked(player);
  }
  await expect(stat(page, "Time")).toHaveText("1:00");
  const tapped = await keysForAmounts(phone.page, 2);
  await tapOnKeypad(phone.page, tapped);

  const typed: string[] = [];
  for (let batch = 0; batch < 4; batch++) {
    const keys = await keysForAmounts(page, 8);
    if (batch === 2)
      await page.evaluate(() =>
        setTimeout(() => {
          for (const end = Date.now() + 2000; Date.now() < end; );
        }, 300),
      );
    await typeOnNumpad(page, keys);
    typed.push(...keys);
    // Keys that came in a clump after the stall may still be waiting their turn.
    await expect(page.locator(".typed")).toHaveText("");
    await expect(page.locator(".done > div").last()).toHaveText(keys.join("").split("enter").at(-2) ?? "");
  }
  const slip = ["0", "0", "backspace", "enter"];
  await typeOnNumpad(page, slip);

  const finish = page.waitForRequest(/\/finish/);
  server.skip(60);
  for (const player of [desk, phone]) await skipRestOfRun(player.page);
  expect(await finalScore(desk)).toBe(typed.length * 60);
  expect((await finish).postDataJSON().inputs.map(([, key]: [number, string]) => key)).toEqual([
    ...typed,
    ...slip,
  ]);
  await desk.sees("Replay-checked.");
  expect(await scoreOnServer(desk, "tenkey", "1min")).toBe(typed.length * 60);
  await desk.sees(`Gross KPH = ${typed.length + 4} keystrokes × 3600 ÷ 60 s`);
  await desk.sees("Accuracy = 32 correct ÷ 33 entries = 97%");
  await desk.sees(/Digits typed: \d+ on the numpad$/);
  await expect(desk.rows("Wrong entries")).toHaveText([/\.\d\d0$/]);
  expect(await finalScore(phone)).toBe(tapped.length * 60);
  await phone.sees("Replay-checked.");
  expect(await scoreOnServer(phone, "tenkey", "1min")).toBe(tapped.length * 60);

  const download = page.waitForEvent("download");
  await desk.press("Export CSV");
  const [, row] = (await text(await (await download).createReadStream())).split("\r\n");
  const figures = ["1min", typed.length * 60, (typed.length + 4) * 60, 97, 33, 32, typed.length + 4];
  expect(row?.split(",").slice(1)).toEqual(figures.map(String));
  await page.emulateMedia({ media: "print" });
  await desk.sees(/Replay-checked: http.*\/replay\/\w+/);
  await expect(desk.button("Play again")).toBeHidden();
});

test("results outlast a reload and a look at another page, and are kept only once", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await turnFramesByHand(page, 1);
  const score = await takeDrill(player, server.url, 1);
  const report = await page.locator(".report").innerText();
  await page.reload();
  expect(await finalScore(player)).toBe(score);
  await player.sees("Your first score.");
  expect(await page.locator(".report").innerText()).toBe(report);
  await player.press(player.button("Back to menu").last());
  await page.goBack();
  expect(await finalScore(player)).toBe(score);
  await expect(player.rows("Scores on this device")).toHaveCount(1);
  await player.press("Play again");
  await page.reload();
  await expectPhase(page, "ready");
});

test("a lesson finds the slow key, and a drill leans on it", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await turnFramesByHand(page);
  await player.openMenu(server.url, "Ten-Key Test");
  await player.press(/^Stage 1: Home row/);
  await player.press("Go");
  await expectRanked(player);
  await player.sees(/^[456] with your (index|middle|ring) finger\. Skip the commas\.$/);
  // The amounts are drawn by lot. A key is judged after three tries, and an entry's first is not timed.
  for (let entries = 0, timedSixes = 0; entries < 8 || timedSixes < 3; entries++) {
    const keys = await keysForAmounts(page, 1);
    timedSixes += keys.slice(1).filter((key) => key === "6").length;
    for (const key of keys) {
      await playFor(page, key === "6" ? 900 : 300);
      await typeOnNumpad(page, [key]);
    }
  }
  await playFor(page, 60_000);
  await finalScore(player);
  await expect(player.button("Next stage")).toBeVisible();
  // However slowly the last entry is finished, its Enter is not a press of Play again.
  await typeOnNumpad(page, ["4"]);
  await playFor(page, 5000);
  await typeOnNumpad(page, ["enter"]);
  await expect(player.button("Drill my weak keys: 6")).toBeVisible();
  // But an Enter that follows a Tab is meant.
  await typeOnNumpad(page, ["4"]);
  await page.keyboard.press("Tab");
  await player.button("Drill my weak keys: 6").press("Enter");
  await player.sees("Unranked · Weak keys: 6");
});

test("with no server a game still plays, unranked", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  await turnFramesByHand(player.page);
  await player.openMenu(server.url, "NumWarrior");
  await expect(player.button("Play")).toBeVisible();
  await server.kill();
  await player.press("Play");
  await player.sees("Unranked · Standard");
  await typeOnNumpad(player.page, await routeToPig(player.page));
  await playFor(player.page, 61_000);
  expect(await finalScore(player)).toBe(100);
  await player.sees("Unranked. We cannot reach the server.");
  await player.press("Play again");
  await player.sees("You can still play, unranked.");
  await server.start();
  await expectRanked(player);
});

test("a custom level is checked, unranked and keeps its own best; the display is remembered", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await turnFramesByHand(page);
  await player.openMenu(server.url, "Whack-a-Mole");
  await player.press(page.getByText("Display"));
  await player.choose("Landscape", "Moon");
  await player.choose("Timer", "Hide");
  await player.press(page.getByText("Custom level", { exact: true }));
  await player.submit("Play this level", { Holes: "17" });
  await player.sees("Holes: give a whole number from 3 to 16.");
  await player.submit("Play this level", { Holes: "16", "Shortest time up (ms)": "5000" });
  await player.sees("cannot be more than the longest");
  await player.submit("Play this level", { "Longest time up (ms)": "5000", "Game time (seconds)": "5" });
  await expect(page.locator('[data-land="moon"] .hole')).toHaveCount(16);
  await expect(stat(page, "Time")).toHaveCount(0);
  await player.press("Start");
  await expectPhase(page, "playing");
  const molesKey = page.locator('.hole[aria-label$="mole!"] kbd').first();
  for (let waitedMs = 0; waitedMs < 4000 && (await molesKey.count()) === 0; waitedMs += 100)
    await playFor(page, 100);
  // A mole cannot be hit until it has risen.
  await playFor(page, 300);
  await page.keyboard.press(((await molesKey.textContent()) ?? "").toLowerCase());
  await playFor(page, 5000);
  expect(await finalScore(player)).toBe(1);
  await player.sees("Unranked. This level has no leaderboard.");
  await page.reload();
  expect(await finalScore(player)).toBe(1);
  await player.press("Play again");
  await expect(stat(page, "Best")).toHaveText("1");
  await expect(page.locator('[data-land="moon"]')).toBeVisible();
  await page.goto(`${server.url}play/moles/run?level=custom-99-1-1-1`);
  await player.sees("There is no such page");
});
