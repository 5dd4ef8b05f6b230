import { expect } from "@playwright/test";
import axe from "axe-core";
import type { Player } from "./player.ts";

export async function expectAccessible({ page }: Player): Promise<void> {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run();
    return violations.flatMap(({ id, impact, nodes }) =>
      impact === "minor" ? [] : nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`),
    );
  });
  expect(faults).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
  ).toBe(0);
}
