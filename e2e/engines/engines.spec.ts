// A short walk through Recess in Firefox and in WebKitGTK. Friends and teachers are in Chromium.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { openCircle } from "../support/circle.ts";
import { setUpClass } from "../support/class.ts";
import { ENGINES, type Engine, startEngine } from "../support/engines.ts";
import { test as base, DESKTOP, expect } from "../support/fixtures.ts";
import { confirm, hostParty, standing } from "../support/party.ts";
import { Visitor } from "../support/visitor.ts";

const test = base.extend<{ engine: Engine; home: string; visitor: Visitor }>({
  engine: ["Firefox", { option: true }],
  home: async ({ engine: _ }, use) => {
    const home = mkdtempSync(join(tmpdir(), "recess-browser-"));
    await use(home);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  },
  visitor: async ({ engine, home, server }, use, testInfo) => {
    const { driver, stop } = await startEngine(engine, server.sparePort, home);
    const visitor = new Visitor(driver);
    try {
      await driver.manage().window().setRect({ width: 500, height: 850 });
      await use(visitor);
      if (testInfo.errors.length > 0)
        writeFileSync(testInfo.outputPath("last.png"), await driver.takeScreenshot(), "base64");
      expect(await visitor.faults()).toBe("");
    } finally {
      await stop();
    }
  },
});

async function showSigns(visitor: Visitor, sign: string): Promise<void> {
  for (const _ of ["left", "right"]) await visitor.press(new RegExp(`^${sign} beats`));
  await visitor.press("Lock in");
}

/** Returns how many keys it took. */
async function typeAmount(visitor: Visitor): Promise<number> {
  await visitor.waitFor('.run[data-phase="ready"] .entry');
  // After a slow answer from the server, the page deals other amounts.
  await expect.poll(async () => (await visitor.texts(".match-title")).join()).not.toContain("Unranked");
  const [amount = ""] = await visitor.texts(".entries > .entry > b");
  const keys = [...amount.replaceAll(",", ""), Key.ENTER];
  await visitor.type(...keys);
  return keys.length;
}

async function stat(visitor: Visitor, label: string): Promise<number> {
  return Number((await visitor.texts(`[aria-label="${label}"] b`))[0]);
}

async function searchSwamp(visitor: Visitor): Promise<void> {
  await visitor.press("Play");
  await visitor.press("New Game");
  await visitor.press(/^C3, /);
  await visitor.waitFor('#C3:not([data-state="unsearched"])');
}

/** From a game's menu, until the game has answered an input. */
const FIRST_MOVES: Record<string, (visitor: Visitor) => Promise<void>> = {
  Zha: async (visitor) => {
    await visitor.press("Easy Bot");
    await showSigns(visitor, "Plane");
    await visitor.waitFor(".log li");
  },
  Thumbs: async (visitor) => {
    await visitor.press("Easy Bot");
    await visitor.press("Raise 1");
    if ((await visitor.texts('[aria-label="Call 2"]')).length > 0) await visitor.press("Call 2");
    await visitor.press("Lock in");
    await visitor.waitFor(".log li");
  },
  Chopsticks: async (visitor) => {
    await visitor.press("Easy Bot");
    await visitor.press(/^Your left hand/);
    await visitor.press(/left hand.*Tap to make/);
    await visitor.waitFor(".log li:nth-child(2)");
  },
  "Hunt the Snark": searchSwamp,
  "Whack-a-Mole": async (visitor) => {
    await visitor.press("Play");
    await visitor.press("Start");
    const [land, holes] = [await visitor.boxOf(".land"), await visitor.boxOf(".holes")];
    expect(land.y + land.height).toBeCloseTo(holes.y, -1);
    await expect(async () => {
      await visitor.click('.hole[aria-label$="mole!"]');
      expect(await stat(visitor, "Score")).toBeGreaterThan(0);
    }).toPass({ timeout: 25_000, intervals: [100] });
  },
  NumWarrior: async (visitor) => {
    await visitor.press("Play");
    await visitor.waitFor('.run[data-phase="ready"]');
    await visitor.type(Key.ENTER);
    await visitor.waitFor('.run[data-phase="playing"]');
    const position = () =>
      visitor.driver.executeScript<number>(() =>
        [...document.querySelectorAll(".tile")].findIndex((tile) => tile.matches(".here")),
      );
    const above = (await position()) - 8;
    await visitor.type((await visitor.texts(".tile"))[above] ?? "");
    await expect.poll(position).toBe(above);
  },
  "Ten-Key Test": async (visitor) => {
    await visitor.press("Play");
    await typeAmount(visitor);
    await visitor.sees("100%");
  },
  "Blaster Run": async (visitor) => {
    await visitor.press("Play");
    await visitor.press("Skip");
    await visitor.waitFor('.run:is([data-phase="playing"], [data-phase="paused"])');
    // It waits for a window that lacks the focus, as WebKitGTK's does with no window manager.
    if ((await visitor.texts(".pause")).length > 0) await visitor.press("Continue");
    const bullets = await stat(visitor, "Bullets");
    await visitor.driver.actions().keyDown(Key.SPACE).perform();
    await expect.poll(() => stat(visitor, "Bullets")).toBeLessThan(bullets);
    await visitor.driver.actions().clear();
  },
};

for (const engine of ENGINES) {
  test.describe(engine, () => {
    test.use({ engine });

    test("each game is played from the lobby", async ({ server, visitor }) => {
      test.slow();
      expect(Object.keys(FIRST_MOVES)).toEqual(await server.games("name"));
      for (const [game, play] of Object.entries(FIRST_MOVES)) {
        await test.step(game, async () => {
          await visitor.open(server.url);
          await visitor.waitFor('[aria-label="Sound"]');
          await visitor.press(new RegExp(`^${game}`));
          await visitor.waitFor(".stops");
          expect((await visitor.boxOf(".masthead")).y).toBeGreaterThanOrEqual(0);
          await play(visitor);
        });
      }
    });

    test("a circle", async ({ server, visitor, newPlayer }) => {
      const friend = await newPlayer(DESKTOP);
      await visitor.open(await openCircle(friend, server.url, "Zha"));
      await visitor.press("Join the circle");
      await expect(friend.page.locator(".circle-players li")).toHaveCount(2);
      await friend.press("Add an easy bot");
      await expect(friend.page.locator(".circle-players li")).toHaveCount(3);
      await friend.press("Start the match");
      await showSigns(visitor, "Bomb");
      await friend.showSigns("Plane", "Plane");
      await visitor.waitFor(".log li");
    });

    test("a party's round", async ({ server, visitor, newPlayer }) => {
      const host = await newPlayer(DESKTOP);
      const code = await hostParty(host, server.url, [["Ten-Key Test", { Level: "5 minutes" }]]);
      await visitor.open(`${server.url}party/${code}`);
      await visitor.answer("Ada");
      await host.sees("1 player");
      await host.press("Start round 1");
      const keys = await typeAmount(visitor);
      await confirm(host, "End round now");
      // A five-minute test scores 12 for each key of a correct amount.
      await expect(standing(host, "Ada")).toContainText(`Scored ${keys * 12}`);
      await visitor.waitFor(".podium");
    });

    test("a pupil signs in by card, and is still signed in after a reload", async ({
      server,
      visitor,
      newPlayer,
    }) => {
      const teacher = await newPlayer(DESKTOP);
      await setUpClass(teacher, server.url, "Aisyah");
      await visitor.open(`${server.url}card`);
      await visitor.answer(await teacher.page.locator(".card-code").innerText());
      await visitor.sees("You are signed in.");
      await visitor.open(await visitor.driver.getCurrentUrl());
      await visitor.sees("Aisyah");
    });

    test("a download", async ({ server, visitor, home }) => {
      await visitor.open(`${server.url}play/snark`);
      await searchSwamp(visitor);
      await visitor.press("Save");
      await visitor.press("Download as a file");
      const saved = () => JSON.parse(readFileSync(join(home, "snark-save.json"), "utf8"));
      await expect(() => expect(saved()).toMatchObject({ format: 1, kind: "recess-snark-save" })).toPass({
        timeout: 15_000,
      });
    });

    test("sound starts after a gesture", async ({ server, visitor }) => {
      await visitor.open(`${server.url}play/zha/bot`);
      await visitor.driver.executeScript(() => {
        const create = AudioContext.prototype.createOscillator;
        AudioContext.prototype.createOscillator = function () {
          Object.assign(window, { heard: this });
          return create.call(this);
        };
      });
      const secondsPlayed = () => visitor.driver.executeScript("return window.heard?.currentTime ?? 0");
      await visitor.waitFor(".sign-button");
      expect(await secondsPlayed()).toBe(0);
      await showSigns(visitor, "Plane");
      await expect.poll(secondsPlayed).toBeGreaterThan(0);
    });
  });
}
