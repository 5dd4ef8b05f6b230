// Finding what sticks out on the narrowest phones.
import { expect } from "@playwright/test";
import type { Player } from "./player.ts";

/** The usual size, and the largest that Chrome's settings name. */
const TEXT_SIZES = [16, 24];

function findOverflow(): string[] {
  const page = document.documentElement;
  const faults = new Set(page.scrollWidth > page.clientWidth ? ["the page scrolls sideways"] : []);
  const top = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element: Element): boolean =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.visually-hidden, .gain, .tile, .story, select, [role="grid"]');
  const check = (box: DOMRect, holder: Element | null, name: string): void => {
    for (; holder; holder = holder.parentElement) {
      const { overflowX, textOverflow, borderLeftStyle, borderLeftWidth } = getComputedStyle(holder);
      // Text that ends in an ellipsis, or a table or a map of stages that scrolls by itself, is meant to.
      if (textOverflow === "ellipsis" || (holder.matches("table, .stops") && overflowX === "auto")) return;
      const isFramed = overflowX !== "visible" || (borderLeftStyle !== "none" && borderLeftWidth !== "0px");
      if (!isFramed && !holder.matches("html, .match-title")) continue;
      const frame = holder.getBoundingClientRect();
      if (box.width > 0 && (box.left < frame.left - 1 || box.right > frame.right + 1))
        faults.add(`“${name.trim().slice(0, 30)}” sticks out of ${holder.localName}.${holder.className}`);
      return;
    }
  };
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, new Range()];
    range.selectNode(text);
    if (text.parentElement && text.textContent?.trim() && isShown(text.parentElement))
      check(range.getBoundingClientRect(), text.parentElement, text.textContent);
  }
  for (const control of [...top.querySelectorAll("a, button, input, table")].filter(isShown))
    check(
      control.getBoundingClientRect(),
      control.parentElement,
      control.ariaLabel ?? control.textContent ?? "",
    );
  // A closed list may shorten its choice only when it has a row to itself. A list that is sized to fit
  // shows how much room the choice needs.
  const sharesRow = (list: HTMLElement): boolean =>
    list.checkVisibility() && list.offsetWidth < page.clientWidth * 0.7;
  for (const list of [...top.querySelectorAll("select")].filter(sharesRow)) {
    const [fitted, choice] = [document.createElement("select"), list.selectedOptions[0]?.text ?? ""];
    fitted.add(new Option(choice));
    fitted.style.cssText = "position: absolute; width: max-content";
    list.after(fitted);
    if (fitted.offsetWidth > list.offsetWidth + 1) faults.add(`“${choice}” is cut off in its list`);
    fitted.remove();
  }
  return [...faults];
}

/** Checks the screen as it stands, at each size of text. */
export async function expectNoOverflow({ page }: Player, screen: string, sizes = TEXT_SIZES): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  for (const size of sizes.toReversed()) {
    await browser.send("Page.setFontSizes", { fontSizes: { standard: size } });
    const isSet = (rems: number): boolean =>
      matchMedia(`(${rems - 0.1}rem < width < ${rems + 0.1}rem)`).matches;
    await expect.poll(() => page.evaluate(isSet, (page.viewportSize()?.width ?? 0) / size)).toBe(true);
    expect.soft(await page.evaluate(findOverflow), `${screen}, with ${size} px text`).toEqual([]);
  }
  await browser.detach();
}
