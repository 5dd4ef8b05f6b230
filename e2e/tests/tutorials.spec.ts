import { expectAccessible } from "../support/access.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { TUTORIALS } from "../support/tutorials.ts";

test("every game has the steps of its tutorial here", async ({ server }) => {
  expect(Object.keys(TUTORIALS)).toEqual(await server.games("name"));
});

for (const [game, steps] of Object.entries(TUTORIALS)) {
  test(`a newcomer is offered the tutorial of ${game} and finishes it through a reload`, async ({
    server,
    newPlayer,
  }) => {
    // Blaster Run's steps are taken with keys.
    const player = await newPlayer(game === "Blaster Run" ? DESKTOP : PHONE);
    const { page } = player;
    await player.openMenu(server.url, game);
    await player.press("Teach me");
    for (const [index, step] of steps.entries()) {
      await expect(page.getByRole("region", { name: "Coach" })).toContainText(
        `${index + 1} of ${steps.length}`,
      );
      expect(
        await page.evaluate(() => document.documentElement.scrollHeight - innerHeight),
      ).toBeLessThanOrEqual(0);
      if (index === 0) await expectAccessible(player);
      if (index === 2) {
        await page.reload();
        await expect(page.getByRole("region", { name: "Coach" })).toContainText(`3 of ${steps.length}`);
      }
      await step(player);
    }
    await player.sees("You are ready!");
    await expectAccessible(player);
    await player.press("Back to menu");
    await expect(player.button("Tutorial")).toBeVisible();
    await expect(player.button("Teach me")).toHaveCount(0);
    // Learning makes no guest, and leaves no score.
    expect(await page.context().cookies()).toEqual([]);
    expect(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith("records"))),
    ).toEqual([]);
  });
}

test("a wrong move is not played, and an invited friend skips back to the room", async ({
  server,
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(DESKTOP), await newPlayer({ ...PHONE, reducedMotion: "reduce" })];
  await host.openMenu(server.url, "Zha");
  await host.press("No thanks");
  await host.page.reload();
  await expect(host.button("Play a friend")).toBeVisible();
  await expect(host.button("Teach me")).toHaveCount(0);

  await friend.page.goto(await host.invite());
  await friend.press("Teach me");
  await friend.showSigns("Human", "Human");
  await friend.sees("Not quite! Only a Plane beats a Human.");
  await expect(friend.page.getByRole("img", { name: "Coach: 2 lives" })).toBeVisible();
  await expectAccessible(friend);
  await friend.showSigns("Plane", "Bomb");
  await expect(friend.button("Next")).toBeFocused();
  await friend.press("Skip");
  await friend.press("Join game");
  await expect(host.stage).toBeVisible();
});
