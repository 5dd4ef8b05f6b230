import { mkdirSync } from "node:fs";
import { expectAccessible } from "../support/access.ts";
import { scanPrintout } from "../support/class.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { playFor, turnFramesByHand } from "../support/frames.ts";
import { expectKeptForOffline, goOffline } from "../support/offline.ts";
import { Player } from "../support/player.ts";
import { recordingOf, resume } from "../support/recordings.ts";
import { names, newGame, openSwamp, square } from "../support/snark.ts";
import {
  expectPhase,
  expectRanked,
  finalScore,
  finishTenKey,
  openRun,
  passLesson,
  stat,
} from "../support/solo.ts";

const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;

test("stars that a guest earns on one device, some of them offline, are found on another", async ({
  server,
  newPlayer,
}) => {
  await server.useFakeClock();
  const [laptop, phone] = [await newPlayer({ ...STILL, serviceWorkers: "allow" }), await newPlayer(PHONE)];
  await turnFramesByHand(laptop.page, 1);
  await laptop.openMenu(server.url, "Ten-Key Test");
  await laptop.press("Stage 1: Home row. Stars: 0 of 3");
  await expect(laptop.page.getByRole("list", { name: "Targets" }).getByRole("listitem")).toHaveCount(3);
  await expectAccessible(laptop);
  await laptop.press("Go");
  await expectRanked(laptop);
  server.skip(70);
  await passLesson(laptop);
  await finalScore(laptop);
  await laptop.sees("You earned a star!");
  await laptop.sees(/^Replay-checked/);
  await expectAccessible(laptop);

  await expectKeptForOffline(laptop.page);
  await server.kill();
  await goOffline(laptop.page);
  await laptop.press("Next stage");
  await laptop.press("Go");
  await laptop.sees("Unranked · Stage 2");
  await passLesson(laptop);
  await laptop.sees("You earned a star!");
  await laptop.page.goto(`${server.url}play/tenkey`);
  await expect(laptop.page.getByRole("img", { name: "Stars: 2 of 60" })).toBeVisible();

  await server.start();
  await laptop.page.context().setOffline(false);
  await laptop.signUp(server.url, "Ada");
  await expect
    .poll(async () => (await (await laptop.page.request.get(`${server.url}api/v1/me/stars`)).json()).total)
    .toBe(2);
  await phone.logIn(server.url, "Ada");
  await expect(phone.button(/^Where you left off/)).toContainText("Stage 3");
  await expectAccessible(phone);
  await phone.press(/^Ten-Key Test/);
  for (const stage of ["Stage 1: Home row", "Stage 2: Reach up"])
    await expect(phone.button(`${stage}. Stars: 1 of 3`)).toBeVisible();
  await expectAccessible(phone);
  const ranked = async (stage: string) =>
    (await (await phone.page.request.get(`${server.url}api/v1/leaderboards/tenkey?preset=${stage}`)).json())
      .total;
  expect([await ranked("stage-1"), await ranked("stage-2")]).toEqual([1, 0]);

  await phone.openAccount("Not you?");
  await expect(phone.nameTag).toHaveText("Your name");
  await phone.press(/^Ten-Key Test/);
  await expect(phone.page.getByRole("img", { name: "Stars: 0 of 60" })).toBeVisible();
});

test("a bout outlasts a reload, and its stars unlock a sticker and an avatar", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  await player.openMenu(server.url, "Zha");
  await player.press(/^Stage 1: /);
  await player.press("Go");
  await player.showSigns("Plane");
  await expectAccessible(player);
  await player.page.reload();
  await expect(player.stage).toBeVisible();
  await expect(player.button("Go")).toHaveCount(0);

  await resume(player, server.url, recordingOf("zha", "stage-1"));
  await player.sees("You got a sticker!");
  await expect.poll(async () => (await player.page.request.get(`${server.url}api/v1/me`)).status()).toBe(200);
  await resume(player, server.url, recordingOf("chopsticks", "puzzles-1"));
  await player.press(/^You unlocked an avatar!/);
  await player.press("Pip the pangolin");
  await expect(player.button("Pip the pangolin")).toHaveAttribute("aria-pressed", "true");
  await expect(player.nameTag.locator('use[href$="#pangolin"]')).toHaveCount(1);
  await player.sees("Takes 20 stars");
  await expectAccessible(player);
});

test("a stale tab does not roll a bout back", async ({ server, newPlayer }) => {
  const [player, recording] = [await newPlayer(STILL), recordingOf("zha", "stage-1")];
  await resume(player, server.url, recording, 1);
  await expect(player.stage).toBeVisible();
  const other = new Player(await player.page.context().newPage(), false);
  await resume(other, server.url, recording, -1);
  await player.showSigns("Plane");
  const reached = player.page.locator(".target-bar .earned");
  await expect(reached).toHaveCount(2);
  await other.page.reload();
  await expect(other.page.locator(".target-bar .earned")).toHaveCount(2);
});

test("a certificate is made from a past test, scans from paper, needs no script, and is withdrawn", async ({
  server,
  newPlayer,
}, { outputDir }) => {
  await server.useFakeClock();
  const [trainee, employer] = [
    await newPlayer(STILL),
    await newPlayer({ ...PHONE, javaScriptEnabled: false }),
  ];
  await turnFramesByHand(trainee.page, 1);
  await openRun(trainee, server.url, "tenkey", "1min");
  await expectRanked(trainee);
  server.skip(65);
  await finishTenKey(trainee);
  const score = await finalScore(trainee);
  await expect(trainee.button("Certificate").first()).toBeVisible();
  // Safari erases a site's storage after a week away.
  await trainee.page.evaluate(() => localStorage.clear());
  await trainee.page.goto(`${server.url}play/tenkey`);
  await trainee.press(trainee.page.getByText("My progress and weak keys"));
  await trainee.press("Certificate");
  await trainee.submit("Make the certificate", { "Name on the certificate": "Siti <b>Nur</b>" });
  await expect(trainee.button("Open and print")).toBeVisible();
  await expectAccessible(trainee);

  const printer = await newPlayer(DESKTOP);
  await printer.page.goto(server.url + (await trainee.button("Open and print").getAttribute("href")));
  await expectAccessible(printer);
  mkdirSync(outputDir, { recursive: true });
  const [address = "", ...others] = await scanPrintout(printer, outputDir);
  expect(others).toEqual([]);
  await employer.page.goto(address);
  await employer.sees("Siti <b>Nur</b>");
  await expect(employer.page.getByRole("definition")).toContainText([
    score.toLocaleString("en"),
    "100",
    "1 minute",
  ]);

  await trainee.press("Withdraw");
  await trainee.press("Withdraw it");
  await expect(trainee.button("Open and print")).toHaveCount(0);
  await employer.page.reload();
  await employer.sees("There is no such certificate");
});

test("an expedition goes on with a piece of kit, apart from a classic hunt", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const recording = recordingOf("snark", "stage-1");
  await resume(
    player,
    server.url,
    recording,
    recording.inputs.findIndex((move) => "kit" in (move as object)),
  );
  await player.sees("Swamp cleared!");
  await expectAccessible(player);
  await player.press(/^Cannon/);
  await expect(stat(player.page, "Swamp")).toHaveText("2 of 3");
  await player.sees("Aim your cannon");

  await player.page.goto(`${server.url}play/snark/run?level=stage-8`);
  await player.press("Go");
  await expect(player.button(/bubbling pool$/).first()).toBeVisible();
  await expect(player.page.getByText(/^Unranked/)).toHaveCount(0);
  await player.page.goto(`${server.url}play/snark/run`);
  await newGame(player);
  await expect(stat(player.page, "Swamp")).toHaveCount(0);
  await player.page.goto(`${server.url}play/snark/run?level=stage-8`);
  await expect(stat(player.page, "Swamp")).toHaveText("1 of 2");
});

test("the daily swamp is the same for everyone, and its first try is shared with no spoiler", async ({
  server,
  newPlayer,
}) => {
  const shared: string[] = [];
  const swamps: string[][] = [];
  for (const player of [await newPlayer(STILL), await newPlayer(STILL)]) {
    await player.page.clock.setFixedTime(new Date("2027-03-04T12:00:00Z"));
    await player.openMenu(server.url, "Hunt the Snark");
    await player.press("Daily swamp");
    await player.press("Go");
    const pools = player.page.locator('[data-terrain="bubbling pool"]:not([aria-disabled])');
    await expect(pools.first()).toBeVisible();
    while ((await pools.count()) > 0) await player.press(pools.first());
    await player.sees("The Boojum!");
    await player.page.reload();
    shared.push(
      await player.page.getByRole("textbox", { name: "Your result, with no spoilers" }).inputValue(),
    );
    swamps.push(await names(player.page.locator('[data-state^="Snark"], [data-state="Boojum"]')));
  }
  expect(swamps[0]).toHaveLength(4);
  expect(swamps[1]).toEqual(swamps[0]);
  expect(shared[0]).toMatch(
    /^Today’s swamp in Hunt the Snark beat me\. Can you clear it\? http\S+level=daily$/,
  );
});

test("a finger that misses its square in the largest swamp loses no shot, and nudges its aim", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  await player.openMenu(server.url, "Hunt the Snark");
  await openSwamp(player, "13 × 13", "1", false);
  await newGame(player);
  await player.press(square(player.page, "G7"));
  await player.press(square(player.page, "H8"));
  await player.press("Aim left");
  await expectAccessible(player);
  await expect(player.page.locator('[data-state="unsearched"]')).toHaveCount(169);
  await player.press("Search G8");
  await expect(player.page.locator(".square:not([data-state='unsearched'], [data-revealed])")).toHaveId("G8");
});

test("on an upright phone the aim stick fights a wave, and an upgrade is picked after it", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await turnFramesByHand(page, 20);
  await openRun(player, server.url, "blaster", "easy");
  await expectPhase(page, "playing");
  const [world, stick] = [
    await page.locator("#world").boundingBox(),
    await player.button("Aim and shoot").boundingBox(),
  ];
  if (!world || !stick) throw new Error("nothing is drawn");
  expect(world.height).toBeGreaterThan(300);
  const touchPoints = [{ x: stick.x + stick.width / 2, y: stick.y + stick.height / 2 }];
  await (await page.context().newCDPSession(page)).send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints,
  });
  // A bomb falls on anyone who stands still.
  await page.keyboard.down("KeyD");
  const offers = page.locator(".offer-card");
  while ((await offers.count()) === 0) await playFor(page, 3000);
  await expect(stat(page, "Score")).not.toHaveText("0");
  await expect(offers).toHaveCount(3);
  await page.keyboard.press("Digit2");
  await playFor(page, 500);
  await expect(stat(page, "Wave")).toHaveText("2/3");
});

test("music plays during a game, has a switch of its own, and stays off once switched off", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.notes = String(Number(document.body.dataset.notes ?? 0) + 1);
      start.call(this, when);
    };
  });
  const notes = async () => Number(await page.locator("body").getAttribute("data-notes"));
  await openRun(player, server.url, "tenkey", "1min");
  await page.keyboard.press("Digit4");
  await expect.poll(notes).toBeGreaterThan(6);
  await player.press("Music");
  await page.reload();
  await openRun(player, server.url, "numwarrior", "standard");
  await expect(player.button("Music")).toHaveAttribute("aria-pressed", "false");
  await expect(player.button("Sound")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Enter");
  // Any one second can pass unseen, so this waits for three or more to have been played.
  await expect(stat(page, "Time")).toHaveText(/^0:(5[0-7]|4\d)$/);
  expect(await notes()).toBe(0);
});
