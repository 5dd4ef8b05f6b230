// A second tap must not press what the first has brought up.
import type { Locator } from "@playwright/test";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { playFor, turnFramesByHand } from "../support/frames.ts";
import { hostParty, joinParty, manage } from "../support/party.ts";
import type { Player } from "../support/player.ts";
import { expectPhase, openRun } from "../support/solo.ts";

/**
 * Presses one spot twice, and in between waits for what the first press brings. The page's clock and
 * the shield's animation stand still meanwhile, so that the presses are quick on any machine.
 */
async function pressTwice({ page, usesTouch }: Player, control: Locator, brought: Locator): Promise<void> {
  await control.click({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  const spot = [x + width / 2, y + height / 2] as const;
  const press = (): Promise<void> => (usesTouch ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
  const letTimeRun = await page.evaluateHandle(() => {
    const [clock, now, sheet] = [performance.now, performance.now(), new CSSStyleSheet()];
    performance.now = () => now;
    sheet.replaceSync(".tap-shield { animation-play-state: paused }");
    document.adoptedStyleSheets = [sheet];
    return () => {
      performance.now = clock;
      document.adoptedStyleSheets = [];
    };
  });
  await press();
  await expect(brought).toBeVisible();
  await press();
  await letTimeRun.evaluate((run) => run());
}

for (const [hand, device] of [
  ["finger", PHONE],
  ["mouse", DESKTOP],
] as const) {
  test(`a double tap by ${hand} acts once, unless its control stays`, async ({ server, newPlayer }) => {
    const player = await newPlayer({ ...device, reducedMotion: "reduce" });
    const { page } = player;
    const rounds = page.locator(".log li");

    // Both players have 2 and 2, so the next player's Split comes up in the same place.
    await player.openMenu(server.url, "Chopsticks");
    await player.press(page.getByText("Options", { exact: true }));
    await player.choose("Splits", "Free");
    await player.press("Pass and play");
    for (const [number, hand] of [
      [1, "left"],
      [2, "left"],
      [1, "right"],
      [2, "right"],
    ]) {
      await player.press(new RegExp(`^Player ${number}’s ${hand} hand`));
      await player.press(/^Add to my other hand/);
    }
    await pressTwice(player, player.button(/^Split/).first(), page.getByText(/^Player 2, pick/));
    await expect.soft(rounds).toHaveCount(5);

    const question = page.getByRole("dialog");
    await pressTwice(player, player.button("Start again"), question);
    await expect.soft(question).toBeVisible();

    await player.openMenu(server.url, "Zha");
    await player.press("Pass and play");
    await player.press("I am Player 1");
    await pressTwice(player, player.button(/^Plane beats/), page.getByText("Plane, and 1 more"));
    await player.press("Lock in");
    await player.press("I am Player 2");
    for (const _ of [1, 2]) await player.press(/^Human beats/);
    await pressTwice(player, player.button("Lock in"), page.locator(".result"));
    await player.press("Watch the replay");
    await pressTwice(player, player.button("Speed: 1×"), player.button("Speed: 2×"));
    await expect(player.button("Speed: 4×")).toBeVisible();
  });
}

test("a double tap removes nobody from a party, and a real-time game takes every tap", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ ...PHONE, reducedMotion: "reduce" });
  const { page } = player;
  const code = await hostParty(player, server.url, [["Zha"]]);
  await joinParty(await newPlayer(PHONE), server.url, code, "Ada");
  await manage(player, "Ada");
  await pressTwice(player, player.button("Remove from the party"), player.button("Remove them"));
  await player.press("Keep them");
  await expect(player.button("Remove from the party")).toBeVisible();

  await turnFramesByHand(page);
  await openRun(player, server.url, "moles", "hard");
  await player.press("Start");
  await playFor(page, 100);
  await player.press("Pause");
  await expectPhase(page, "paused");
  const lastTap = await page.evaluateHandle(() => {
    const tap = { isInGame: false };
    addEventListener("pointerdown", ({ target }) => {
      tap.isInGame = (target as Element).closest(".arena") !== null;
    });
    return tap;
  });
  await pressTwice(player, player.button("Continue"), page.locator('[data-phase="playing"]'));
  expect(await lastTap.evaluate((tap) => tap.isInGame)).toBe(true);
});

test("a tap that lands where the last one did, after a scroll, is not taken for a double tap", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ ...PHONE, viewport: { width: 320, height: 400 } });
  const { page } = player;
  await player.openMenu(server.url, "Hunt the Snark");
  const centre = (control: Locator): Promise<[number, number]> =>
    control.evaluate((element) => {
      element.scrollIntoView({ block: "center" });
      const { x, y, height } = element.getBoundingClientRect();
      return [x + 10, y + height / 2];
    });
  await expect(player.button("Play")).toBeVisible();
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  const [x, y] = await centre(page.getByLabel("Bonus items"));
  await page.mouse.click(x, y);
  await expect(page.getByLabel("Bonus items")).not.toBeChecked();
  await centre(player.button("Play"));
  await page.mouse.down();
  // Something arrives from the server while the finger is down.
  await page.evaluate(() => document.body.append(document.createElement("div")));
  await page.mouse.up();
  await player.sees("The swamp is quiet.");
});
