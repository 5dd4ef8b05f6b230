// Each preset's recording must give the result in WebAssembly that it gives natively.
import { DESKTOP, expect, test } from "../support/fixtures.ts";
import { openFile, presetRecordings, resume } from "../support/recordings.ts";
import { square } from "../support/snark.ts";

const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;

// The page verifies a file's score and figures as it opens it.
for (const game of ["moles", "numwarrior", "tenkey", "blaster"]) {
  test(`every stage of ${game} replays to its recorded result`, async ({ server, newPlayer }) => {
    const player = await newPlayer(STILL);
    const slider = player.page.getByRole("slider", { name: "Position" });
    for (const recording of presetRecordings(game)) {
      await openFile(player, server.url, JSON.stringify(recording));
      await slider.fill((await slider.getAttribute("max")) ?? "");
      await player.sees(new RegExp(`^${recording.score.toLocaleString("en")} `));
    }
  });
}

test("every bout replays to its recorded result, and the server agrees", async ({ server, newPlayer }) => {
  const player = await newPlayer(STILL);
  await player.signUp(server.url, "Ada");
  const recordings = ["zha", "thumbs", "chopsticks"].flatMap(presetRecordings);
  for (const recording of recordings) {
    await resume(player, server.url, recording);
    await player.sees(new RegExp(`^(Matches won|Puzzles solved): ${recording.score}$`));
  }
  const stars = async () =>
    (await (await player.page.request.get(`${server.url}api/v1/me/stars`)).json()).total;
  await expect.poll(stars).toBe(3 * recordings.length);
});

test("every expedition replays to its recorded result", async ({ server, newPlayer }) => {
  const player = await newPlayer(STILL);
  await player.signUp(server.url, "Ada");
  for (const recording of presetRecordings("snark")) {
    await resume(player, server.url, recording, -1);
    const { row, col } = recording.inputs.at(-1) as { row: number; col: number };
    await player.press(square(player.page, `${String.fromCharCode(65 + col)}${row + 1}`));
    await player.sees(`${recording.score.toLocaleString("en")} points.`);
  }
});
