// What the page says in each language, read from the same files as the program's.
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Player } from "./player.ts";

const LOCALES = new URL("../../crates/words/locales/", import.meta.url);

export const NAMES = { en: "English", "zh-Hans": "简体中文", ms: "Bahasa Melayu", ta: "தமிழ்", es: "Español" };
export type Tag = keyof typeof NAMES;

/** Only for a message of one line. */
export function said(tag: Tag, id: string, values: Record<string, string | number> = {}): string {
  const folder = new URL(`${tag}/`, LOCALES);
  const source = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8"));
  const text = new RegExp(`^${id} = (.*)$`, "m").exec(source.join("\n"))?.[1];
  if (text === undefined) throw new Error(`${tag} has no message ${id}`);
  return text.replace(/\{ \$(\w+) \}/g, (_, name: string) => String(values[name]));
}

export async function switchLanguage(player: Player, from: Tag, to: Tag): Promise<void> {
  const [globe, help] = [player.button(said(from, "language")), player.button(said(from, "how_to_play"))];
  await expect(globe.or(help).first()).toBeVisible();
  if (!(await globe.isVisible())) await player.press(help);
  await player.press(globe);
  await player.press(NAMES[to]);
  await expect(player.page.locator("html")).toHaveAttribute("lang", to);
}
