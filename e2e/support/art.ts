import { existsSync } from "node:fs";
import { expect, type Page } from "@playwright/test";

const ART = new URL("../../crates/web/art/", import.meta.url);

/** A browser draws nothing, and says nothing, for a picture that its sprite lacks. */
export async function expectNoBlankArt(page: Page): Promise<void> {
  const links = await page
    .locator("use")
    .evaluateAll((all) => all.map((use) => use.getAttribute("href") ?? ""));
  const isBlank = (link: string): boolean => {
    const [, sprite, name] = link.match(/([\w-]+)\.svg#(.+)$/) ?? [];
    return name !== undefined && !existsSync(new URL(`${sprite === "art" ? "." : sprite}/${name}.svg`, ART));
  };
  expect(links.filter(isBlank)).toEqual([]);
}
