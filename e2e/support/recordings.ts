// The recorded plays that the rules' own tests check natively.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Player } from "./player.ts";

export const CORPUS = join(import.meta.dirname, "../../crates/rules/tests/replays");

export interface PresetRecording {
  game: string;
  preset: string;
  rules_version: number;
  seed: string;
  inputs: unknown[];
  score: number;
}

/** One for each stage of the game, and for each preset that came with the stages. */
export function presetRecordings(game: string): PresetRecording[] {
  const lines = readFileSync(join(CORPUS, "presets", `${game}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

export function recordingOf(game: string, preset: string): PresetRecording {
  const recording = presetRecordings(game).find((one) => one.preset === preset);
  if (!recording) throw new Error(`no recording of ${game} ${preset}`);
  return recording;
}

export async function openFile({ page }: Player, lobbyUrl: string, contents: string | Buffer): Promise<void> {
  await page.goto(`${lobbyUrl}replay`);
  const file = { name: "replay.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  await page.getByLabel("Open a replay file").setInputFiles(file);
}

/**
 * Opens a bout or a hunt as if its player had left it after so many of the recording's moves. With no
 * number, that is all of them.
 */
export async function resume(
  { page }: Player,
  lobbyUrl: string,
  recording: PresetRecording,
  moves?: number,
): Promise<void> {
  const { game, preset, rules_version, seed } = recording;
  const inputs = recording.inputs.slice(0, moves);
  const [name, saved] =
    game === "snark"
      ? [`snark.hunt.${preset}`, { rules_version, seed, options: { stage: preset }, shots: inputs }]
      : [`${game}.bout.${preset}`, { played: { rules_version, seed, inputs }, best_before: null }];
  if (!page.url().startsWith(lobbyUrl)) await page.goto(lobbyUrl);
  const owner = (await (await page.request.get(`${lobbyUrl}api/v1/me`)).json()).id ?? "visitor";
  await page.evaluate((entry) => localStorage.setItem(entry.key, entry.text), {
    key: `recess.v2.${owner}.${name}`,
    text: JSON.stringify(saved),
  });
  await page.goto(`${lobbyUrl}play/${game}/run?level=${preset}`);
}
