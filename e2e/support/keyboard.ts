// Reaching and pressing controls with no pointer.
import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player.ts";

export async function tabTo({ page }: Player, control: Locator): Promise<void> {
  await expect(control).toBeEnabled();
  for (let tabs = 0; !(await control.evaluate((element) => element.matches(":focus"))); tabs++) {
    expect(tabs, `tabbing to ${control}`).toBeLessThan(60);
    await page.keyboard.press("Tab");
  }
}

export async function choose(player: Player, name: string | RegExp): Promise<void> {
  await tabTo(player, player.button(name).last());
  await player.page.keyboard.press("Enter");
}
