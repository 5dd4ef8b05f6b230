// Small screens and screen readers.
import { expectAccessible, expectAccessibleDialog } from "../support/access.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { playFor, turnFramesByHand } from "../support/frames.ts";
import type { Player } from "../support/player.ts";
import { followClues, newGame, openSwamp, search } from "../support/snark.ts";
import { expectPhase, finalScore, openRun } from "../support/solo.ts";

for (const [device, colorScheme] of [
  [PHONE, "light"],
  [DESKTOP, "dark"],
] as const) {
  test(`every screen passes axe at ${device.viewport?.width} px in the ${colorScheme} theme`, async ({
    server,
    newPlayer,
  }) => {
    test.slow();
    const player = await newPlayer({ ...device, colorScheme, reducedMotion: "reduce" });
    const friend = await newPlayer(DESKTOP);
    const rules = (await server.games("id")).map((game) => `play/${game}/rules`);
    for (const path of ["", "join", "nowhere", "party", "replay", ...rules, "play/chopsticks"]) {
      await player.page.goto(server.url + path);
      await expect(player.button("Your name")).toBeVisible();
      await expectAccessible(player);
    }
    await expectAccessibleDialog(player, "Your name");
    await player.press(player.page.getByText("Options", { exact: true }));
    await expectAccessible(player);
    const link = await player.invite();
    await expectAccessible(player);
    const visitor = await newPlayer({ ...device, colorScheme });
    const visit = async (address: string, landmark: string | RegExp): Promise<void> => {
      await visitor.page.goto(address);
      await visitor.sees(landmark);
      await expectAccessible(visitor);
    };
    await visit(link, "invites you to play");
    await visit(`${link}?watch`, "You are watching");
    await friend.accept(link);
    await visit(link, "This room is full");
    await visit(`${link}?watch`, "Chopsticks");
    await visit(`${server.url}room/NOWHERE`, /room/i);
    for (const button of ["How to play", "Resign", "Send a reaction"])
      await expectAccessibleDialog(player, button);
    if (device === PHONE) await expectAccessibleDialog(player, "See all rounds");

    for (const next of ["Zha", "Thumbs", "Chopsticks"]) {
      await expect(player.button("Resign")).toBeVisible();
      await expectAccessible(player);
      await player.resign();
      await player.sees("You resigned.");
      await expectAccessible(player);
      await player.press("Switch game");
      await player.choose("Game", next);
      await expectAccessible(player);
      await player.press("Ask to play");
      await friend.press(`Play ${next}`);
    }
  });

  test(`the games for one pass axe at ${device.viewport?.width} px in the ${colorScheme} theme`, async ({
    server,
    newPlayer,
  }) => {
    test.setTimeout(300_000);
    const player = await newPlayer({ ...device, colorScheme, reducedMotion: "reduce" });
    const { page } = player;
    const check = async (fitsViewport = false): Promise<void> => {
      await expectAccessible(player);
      if (fitsViewport)
        expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
    };
    await turnFramesByHand(page);
    for (const [game, level, lengthMs] of [
      ["moles", "hard", 30_100],
      ["numwarrior", "standard", 60_100],
      ["tenkey", "stage-2", 60_100],
      ["blaster", "classic-0-1-1-0-1000", 3100],
    ] as const) {
      await page.goto(`${server.url}play/${game}`);
      await expect(player.button("Play")).toBeVisible();
      for (const section of await page.locator("summary").all()) await player.press(section);
      await check();
      if (game === "blaster")
        for (const button of ["Controls", "Options"]) await expectAccessibleDialog(player, button);
      await openRun(player, server.url, game, level);
      await check(true);
      await page.keyboard.press(game === "tenkey" ? "Digit4" : "Enter");
      await expectPhase(page, "playing");
      await playFor(page, 1000);
      await check(true);
      await page.keyboard.press("Escape");
      await expectPhase(page, "paused");
      await check();
      await player.press("Continue");
      await playFor(page, lengthMs);
      await finalScore(player);
      await check();
    }
    await page.goto(`${server.url}play/snark`);
    await expect(player.button("Play")).toBeVisible();
    await check();
    await openSwamp(player, "5 × 5", "1", false);
    await newGame(player);
    await search(player, "C3");
    await expectAccessibleDialog(player, "Save");
    await check(true);
    await followClues(player);
    await check(true);
  });

  test(`accounts and boards pass axe at ${device.viewport?.width} px in the ${colorScheme} theme`, async ({
    server,
    newPlayer,
  }) => {
    test.slow();
    const player = await newPlayer({ ...device, colorScheme, reducedMotion: "reduce" });
    const friend = await newPlayer(DESKTOP);
    await player.signUp(server.url, "Maximiliana Wolstenholme");
    await friend.signUp(server.url, "Wilhelmina Featherstoneh");
    server.admin("grant", "Maximiliana Wolstenholme");
    await player.beat(server.url, friend);
    await expectAccessible(player);
    for (const [path, landmark] of [
      ["signup", "Password"],
      ["login", "Sharing this computer?"],
      ["reset", "Recovery code"],
      ["account", "Download my data"],
      ["leaderboards/zha?preset=rating", "Wilhelmina"],
      ["leaderboards/thumbs", "Nobody is on"],
      ["admin", "became an admin"],
    ] as const) {
      await player.page.goto(server.url + path);
      await player.sees(landmark);
      await expectAccessible(player);
    }
    await player.press(player.button("Manage").first());
    await player.sees("Remove a score");
    await expectAccessible(player);
    await player.press("Close");
    await player.openAccount("My profile");
    await player.sees("Head to head");
    await expectAccessible(player);
  });
}

async function expectToFit({ page }: Player): Promise<void> {
  for (const [width, height] of [
    [360, 740],
    [360, 600],
    [740, 340],
    [768, 1024],
    [1280, 800],
    [1920, 1080],
  ] as const) {
    await page.setViewportSize({ width, height });
    const faults = await page.evaluate(() => {
      const page = document.documentElement;
      const misplaced = [...document.querySelectorAll("button, a")].filter((control) => {
        const { top, left, right, bottom, width, height } = control.getBoundingClientRect();
        return (
          width > 0 &&
          (top < 0 ||
            left < 0 ||
            right > innerWidth ||
            bottom > innerHeight ||
            Math.min(width, height) < 43.5)
        );
      });
      const scrolls = page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight;
      return [
        ...misplaced.map((control) => control.ariaLabel ?? control.textContent),
        ...(scrolls ? ["the page scrolls"] : []),
      ];
    });
    expect(faults, `at ${width}×${height}`).toEqual([]);
  }
}

for (const game of ["Zha", "Thumbs", "Chopsticks"]) {
  test(`${game} fits any viewport with full-size targets, even with the longest names`, async ({
    startMatch,
  }) => {
    const { host, friend } = await startMatch(game);
    await host.page.emulateMedia({ reducedMotion: "reduce" });
    await host.rename("Maximiliana Wolstenholme");
    await friend.rename("Wilhelmina Featherstoneh");
    await host.sees("Wilhelmina");
    await expect(host.page.getByRole("dialog")).toHaveCount(0);
    await expectToFit(host);
    await host.resign();
    await friend.press("Rematch");
    await host.sees("wants a rematch");
    await expectToFit(host);
  });
}
