// The tour goes through every screen on a 360 px phone, in the pseudo-language. That is English with each word
// stretched and each message between invisible marks. Playwright ignores both when it looks for a name.
import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectNoOverflow } from "./narrow.ts";
import type { Player } from "./player.ts";
import { said, type Tag } from "./words.ts";

/** A translator can name a real language, and get a picture and the text of each screen in this folder. */
const REAL_LANGUAGE = process.env.RECESS_TOUR as Tag | undefined;
const PICTURES = new URL(`../tour/${REAL_LANGUAGE}/`, import.meta.url).pathname;

/** Not `isMobile`, which would widen the page to fit whatever sticks out. */
export const TOURIST = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  reducedMotion: "reduce",
  locale: REAL_LANGUAGE ?? "en-XA",
} as const;

/** A message as the tourist sees it. */
export function say(id: string, values: Record<string, string | number> = {}): string {
  return said(REAL_LANGUAGE ?? "en", id, values);
}

/** Runs in the page. Gives each word that is seen or heard, and stands outside every message. */
function findUnmarked(): string[] {
  const texts = [document.title];
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  const ownText = (element: Element): string =>
    [...element.childNodes].map((child) => (child instanceof Text ? child.data : " ")).join("");
  while (nodes.nextNode()) {
    const element = nodes.currentNode;
    // These hold people's names, things to type, and the languages' own names.
    if (
      !(element instanceof Element) ||
      element.closest("bdi, code, kbd, textarea, noscript, .languages, nav > [lang]")
    )
      continue;
    const attributes = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
    texts.push(ownText(element), ...attributes.map((name) => element.getAttribute(name) ?? ""));
  }
  const outside = (text: string): string => {
    const less = text.replace(/\u200b(?!\u00ad)[^\u200b]*\u200b\u00ad/g, " ");
    return less === text ? text : outside(less);
  };
  return [...new Set(texts.map(outside))].filter((text) => /\p{L}{2}/u.test(text));
}

/** Dates come from the browser. Addresses, codes and the product's name are the same in every language. */
const SAME_EVERYWHERE =
  /\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|[AP]M|Recess|and)\b|\S+[./]\S+|\b[A-Z\d]{3,}\b/g;

/** Checks the screen as it stands. `typed` is what people have typed, such as their names. */
export async function stopAt(player: Player, screen: string, typed: string[] = []): Promise<void> {
  const { page } = player;
  await expect(page.locator(".loading:visible")).toHaveCount(0);
  if (REAL_LANGUAGE) {
    mkdirSync(PICTURES, { recursive: true });
    await page.screenshot({ path: `${PICTURES}${screen}.png`, fullPage: true });
    writeFileSync(`${PICTURES}${screen}.txt`, await page.locator("body").ariaSnapshot());
  } else {
    const strip = (text: string): string =>
      typed.reduce((rest, own) => rest.replaceAll(own, ""), text).replace(SAME_EVERYWHERE, "");
    const untranslated = (await page.evaluate(findUnmarked)).filter((text) => /\p{L}{2}/u.test(strip(text)));
    expect.soft(untranslated, screen).toEqual([]);
  }
  await expectNoOverflow(player, screen, [16]);
}
