import { expect, type Locator } from "@playwright/test";
import axe from "axe-core";
import { expectNoBlankArt } from "./art.ts";
import type { Player } from "./player.ts";

export async function expectAccessible({ page }: Player): Promise<void> {
  // A page that is still fetching its part would be judged by what stands in for it.
  await expect(page.locator(".loading:visible")).toHaveCount(0);
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    // Whatever is still fading in would be judged by colours that it is only passing through.
    for (const animation of document.getAnimations())
      if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
    const rules = { "target-size": { enabled: true } };
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ rules });
    return violations.flatMap(({ id, impact, nodes }) =>
      impact === "minor" ? [] : nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`),
    );
  });
  expect(faults).toEqual([]);
  await expectNoBlankArt(page);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
  ).toBe(0);
}

/** Opens a dialog by its button, checks it, and leaves it by keyboard. */
export async function expectAccessibleDialog(player: Player, button: string | Locator): Promise<void> {
  const dialog = player.page.getByRole("dialog");
  await player.press(button);
  await expect(dialog).toBeVisible();
  await expectAccessible(player);
  await player.page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
}
