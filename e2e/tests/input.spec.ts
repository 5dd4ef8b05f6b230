// Frame rates, focus, keyboards and fingers.
import type { Page } from "@playwright/test";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { playFor, setHidden, turnFramesByHand } from "../support/frames.ts";
import { expectPhase, expectRanked, finalScore, openRun, stat, typeOnNumpad } from "../support/solo.ts";

const SHORT_LEVEL = "custom-9-500-1000-6";

/** Sends a key as the system would, so that its place and what it prints can differ. */
async function sendKey(page: Page, code: string, key: string, autoRepeat = false): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code, key, autoRepeat });
  await browser.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
}

test("the same play has the same result and length at 30, 60 and 144 Hz", async ({ server, newPlayer }) => {
  const results: string[] = [];
  for (const hertz of [30, 60, 144]) {
    const player = await newPlayer(DESKTOP);
    const { page } = player;
    await turnFramesByHand(page, hertz);
    await openRun(player, server.url, "moles", SHORT_LEVEL);
    await page.keyboard.press("Space");
    for (let swing = 0; swing < 9; swing++) {
      await playFor(page, 601);
      // A miss brings the field up to this very moment, between two frames.
      await page.keyboard.press("KeyQ");
      const key = await page.locator('.hole[aria-label$="mole!"] kbd').allTextContents();
      results.push(`${hertz}: ${key}`);
    }
    await playFor(page, 590 - 1);
    await expectPhase(page, "playing");
    await playFor(page, 2 + 1000 / 30);
    await expect(page.locator(".run")).not.toHaveAttribute("data-phase", "playing");
    await finalScore(player);
    results.push(`${hertz}: ${await page.locator(".ending-score").textContent()}`);
  }
  const at = (hertz: number): string[] =>
    results.filter((line) => line.startsWith(`${hertz}:`)).map((line) => line.replace(/^\d+/, ""));
  expect(new Set(at(60)).size).toBeGreaterThan(3);
  expect(at(30)).toEqual(at(60));
  expect(at(144)).toEqual(at(60));
});

test("drumming faster than the rules allow leaves no swings to land later", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await turnFramesByHand(page);
  await openRun(player, server.url, "moles", "custom-9-5000-5000-30");
  await page.keyboard.press("Space");
  await playFor(page, 600);
  const moleKey = await page.locator('.hole[aria-label$="mole!"] kbd').innerText();
  for (let swing = 0; swing < 60; swing++) {
    await page.keyboard.press(moleKey === "Q" ? "KeyW" : "KeyQ");
    await playFor(page, 15);
  }
  await playFor(page, 500);
  await page.keyboard.press(`Key${moleKey}`);
  await expect(stat(page, "Score")).toHaveText("1");
});

test("a hidden tab pauses with its board hidden, and too long a pause unranks the run", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await turnFramesByHand(page);
  await openRun(player, server.url, "moles", "normal");
  await expectRanked(player);
  await player.press("Start");
  await playFor(page, 5100);
  await setHidden(page, true);
  await playFor(page, 100_000);
  await setHidden(page, false);
  await expect(page.locator(".hole").first()).toBeHidden();
  await player.sees("Continue within 0:20 to keep this run ranked.");
  await player.press("Continue");
  await playFor(page, 1000);
  await expect(stat(page, "Time")).toHaveText("0:24");

  await page.keyboard.press("KeyP");
  await playFor(page, 21_000);
  await player.sees("this run is now unranked");
  await page.keyboard.press("NumpadEnter");
  await playFor(page, 25_000);
  await finalScore(player);
  await player.sees("Unranked. It was paused for over two minutes.");
});

test("losing the focus or a cancelled touch lets go of everything", async ({ server, newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  const held = page.locator("[data-held]");
  await openRun(player, server.url, "tenkey", "stage-1");
  await page.keyboard.down("Numpad5");
  await expect(held).toHaveCount(1);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await expectPhase(page, "paused");
  await player.press("Continue");
  await expect(held).toHaveCount(0);

  const { x = 0, y = 0 } = (await page.locator('[data-control="4"]').boundingBox()) ?? {};
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 20, y: y + 20 }],
  });
  await expect(held).toHaveCount(1);
  await browser.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await expect(held).toHaveCount(0);
});

test("on AZERTY keys are bound by place and labelled as printed", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "keyboard", {
      value: {
        getLayoutMap: async () =>
          new Map([
            ["KeyQ", "a"],
            ["KeyA", "q"],
          ]),
      },
    }),
  );
  await openRun(player, server.url, "moles", "easy");
  await expect(page.locator(".hole kbd")).toHaveText([..."AWEQSDZXC"]);
  await player.press("Start");
  await sendKey(page, "KeyW", "z");
  await expect(page.locator(".hole").nth(1).locator(".mallet")).toHaveCount(1);
  await expect(page.locator(".hole kbd").nth(1)).toHaveText("Z");

  await openRun(player, server.url, "tenkey", "stage-5");
  await sendKey(page, "Digit2", "é");
  await sendKey(page, "Comma", ".");
  await expect(page.locator(".typed")).toHaveText("2.");

  await page.goto(`${server.url}play/blaster/rules`);
  await player.sees("Crouch with A under");
  await player.sees("ring with Q or D.");
});

test("the numpad works whatever NumLock and the locale say, and a repeat enters nothing", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ viewport: { width: 600, height: 250 } });
  const { page } = player;
  await openRun(player, server.url, "tenkey", "stage-5");
  // Reaching the briefing's button has scrolled so short a window.
  await page.evaluate(() => scrollTo(0, 0));
  await typeOnNumpad(page, ["1", "2", "3", "."]);
  await sendKey(page, "Numpad7", "7");
  await sendKey(page, "Numpad7", "7", true);
  await sendKey(page, "NumpadDecimal", ",");
  await expect(page.locator(".typed")).toHaveText("123.7.");
  expect(await page.evaluate(() => [document.documentElement.scrollHeight > innerHeight, scrollY])).toEqual([
    true,
    0,
  ]);
  for (const enter of ["NumpadEnter", "Enter"]) {
    await page.keyboard.press(enter);
    await expect(page.locator(".typed")).toHaveText("");
    await page.keyboard.press("Digit9");
  }
  await expect(page.locator(".done > div")).toHaveText(["123.7.", "9"]);
});

test("one tap is one action, quick taps do not zoom, and the results ignore the last of them", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await turnFramesByHand(page);
  await openRun(player, server.url, "tenkey", "stage-1");
  const { x = 0, y = 0 } = (await page.locator('[data-control="5"]').boundingBox()) ?? {};
  for (let tap = 0; tap < 3; tap++) await page.touchscreen.tap(x + 20, y + 20);
  await expect(page.locator(".typed")).toHaveText("555");
  await expect(page.locator('[data-control="5"]')).toHaveCSS("touch-action", "none");
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);

  const firstTapReaches = page.evaluate(
    () =>
      new Promise<boolean>((answer) => {
        new MutationObserver(() => {
          const button = document.querySelector(".ending .primary");
          const { x = 0, y = 0 } = button?.getBoundingClientRect() ?? {};
          if (button) answer(button.contains(document.elementFromPoint(x + 20, y + 20)));
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await playFor(page, 60_100);
  expect(await firstTapReaches).toBe(false);
  await page.keyboard.press("NumpadEnter");
  await expectPhase(page, "over");
  await playFor(page, 700);
  await page.keyboard.press("NumpadEnter");
  await expectPhase(page, "ready");
});

test("a finger still on Space does not scroll Blaster Run's results away", async ({ server, newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 600, height: 300 } });
  const { page } = player;
  await turnFramesByHand(page);
  await openRun(player, server.url, "blaster", "classic-0-1-1-0-1000");
  await page.keyboard.press("Enter");
  await expectPhase(page, "playing");
  await playFor(page, 4100);
  await finalScore(player);
  const isPrevented = page.evaluate(
    () => new Promise((answer) => addEventListener("keydown", (event) => answer(event.defaultPrevented))),
  );
  await page.evaluate(() => {});
  await page.keyboard.press("Space");
  expect(await isPrevented).toBe(true);
});

test("Start pressed twice runs one game, and Restart resets it", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await turnFramesByHand(page);
  await openRun(player, server.url, "moles", "custom-3-5000-5000-30");
  await player.button("Start").dblclick();
  await playFor(page, 2050);
  await expect(stat(page, "Time")).toHaveText("0:28");
  await page.locator('.hole[aria-label$="mole!"]').click();
  await expect(stat(page, "Score")).toHaveText("1");
  await player.press("Restart");
  await expect(stat(page, "Score")).toHaveText("0");
  await playFor(page, 1050);
  await expect(stat(page, "Time")).toHaveText("0:29");
  await expect(page.locator(".mole.up")).toHaveCount(1);
});

test("a game in play takes the printable keys, and leaves the others alone", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  const reachesBrowser = async (key: string): Promise<boolean> => {
    const heard = await page.evaluateHandle(() => {
      const events: KeyboardEvent[] = [];
      addEventListener("keydown", (event) => events.push(event));
      return events;
    });
    await page.keyboard.press(key);
    return heard.evaluate((events) => events.at(-1)?.defaultPrevented === false);
  };
  for (const game of ["moles/run", "numwarrior/run", "tenkey/run", "blaster/run", "snark/run", "zha/bot"]) {
    await page.goto(`${server.url}play/${game}`);
    await expect(page.locator(".match")).toBeVisible();
    if (/moles|numwarrior|tenkey|blaster/.test(game)) {
      await expectPhase(page, "ready");
      await page.keyboard.press(game.startsWith("moles") ? "Space" : "Numpad5");
      await expectPhase(page, "playing");
    }
    for (const key of ["/", "'", "NumpadDivide", "m"]) expect(await reachesBrowser(key), game).toBe(false);
    for (const key of ["Control+m", "Tab"]) expect(await reachesBrowser(key), game).toBe(true);
  }
  await player.button("Sound").press("Space");
  await expect(player.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await page.goto(`${server.url}play/zha`);
  await player.press("Easy Bot");
  await player.press(page.getByTitle("Change your name"));
  const field = page.getByLabel("What should other players call you?");
  await expect(field).toBeFocused();
  await field.pressSequentially("O'Neil /");
  await expect(field).toHaveValue("O'Neil /");
});
