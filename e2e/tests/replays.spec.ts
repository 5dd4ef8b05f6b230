import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expectAccessible } from "../support/access.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import type { Player } from "../support/player.ts";
import { CORPUS, openFile } from "../support/recordings.ts";

/** What is on the stage, in words and in pixels, leaving out whatever is only passing through. */
function picture({ page }: Player): Promise<string> {
  return page.locator(".stage, .yard, .screen").evaluate((stage) => {
    const states = [...stage.querySelectorAll("[aria-label], .tile, .entry, .stat")];
    const described = states.map(
      (part) =>
        `${part.getAttribute("aria-label") ?? part.className} ${part.matches(".hole") ? "" : part.textContent}`,
    );
    return [...described, stage.querySelector("canvas")?.toDataURL().length].join();
  });
}

// The page verifies a file as it opens it, so this also holds WebAssembly to the native results.
for (const name of readdirSync(CORPUS).filter((name) => name.endsWith(".json"))) {
  test(`${name} opens in the page, and is paused, scrubbed, stepped and sped up`, async ({
    server,
    newPlayer,
  }) => {
    const player = await newPlayer({ ...PHONE, reducedMotion: "reduce" });
    const { page } = player;
    const contents = readFileSync(join(CORPUS, name), "utf8");
    await openFile(player, server.url, contents);
    const slider = page.getByRole("slider", { name: "Position" });
    await expect(slider).toHaveValue("0");
    const length = Number(await slider.getAttribute("max"));
    const { ticks, score } = JSON.parse(contents);
    expect(length).toBeGreaterThanOrEqual(ticks ?? 2);
    await expectAccessible(player);
    expect(
      await page.evaluate(() => document.documentElement.scrollHeight - innerHeight),
    ).toBeLessThanOrEqual(0);

    const [start, middle] = [await picture(player), String(Math.floor(length / 2))];
    await slider.fill(middle);
    await expect.poll(() => picture(player)).not.toBe(start);
    const halfway = await picture(player);
    await slider.fill(String(length));
    await expect(player.button("Play again")).toBeVisible();
    await player.sees(
      score === undefined ? /wins!|draw!|All caught|got away/ : new RegExp(`^${score.toLocaleString("en")} `),
    );
    await slider.fill(middle);
    await expect.poll(() => picture(player)).toBe(halfway);

    await player.press("Step forward");
    expect(Number(await slider.inputValue())).toBeGreaterThan(Number(middle));
    await slider.fill(middle);
    await player.press("Step back");
    expect(Number(await slider.inputValue())).toBeLessThan(Number(middle));

    await slider.fill(String(Math.max(0, length - (ticks ? 200 : 2))));
    await player.press("Speed: 1×");
    await player.press("Speed: 2×");
    await player.press("Play");
    await expect(slider).toHaveValue(String(length));
  });
}

test("a match's replay is linked from its end, its board and a profile, and downloads as a file that opens", async ({
  server,
  newPlayer,
}) => {
  const [winner, loser, stranger] = [
    await newPlayer(DESKTOP),
    await newPlayer(PHONE),
    await newPlayer(DESKTOP),
  ];
  await winner.beat(server.url, loser);
  const href = (await winner.button("Watch the replay").getAttribute("href")) ?? "";
  await loser.press("Watch the replay");
  await loser.sees(/ wins!/);

  await stranger.page.clock.install();
  await stranger.page.goto(`${server.url}leaderboards/zha`);
  await expect(stranger.button("Watch the replay")).toHaveAttribute("href", href);
  await stranger.press(stranger.rows("Leaderboard").getByRole("link").first());
  await expect(stranger.rows("Recent matches")).toHaveCount(1);
  await stranger.press("Watch the replay");
  await stranger.page.reload();
  await stranger.sees("Double knockout!");
  // The one round would be over in under a second, and its Pause button with it.
  await stranger.page.clock.pauseAt(Date.now() + 60_000);
  await stranger.press("Play again");
  await stranger.press("Pause");
  await stranger.page.clock.resume();
  await expect(stranger.button("Play")).toBeVisible();

  await stranger.press("Share");
  await expect(stranger.page.getByRole("textbox", { name: "Replay link" })).toHaveValue(server.url + href);
  await expectAccessible(stranger);
  await stranger.press("Close");

  await expect(stranger.button("Download the replay")).toHaveAttribute("href", /^data:application\/json;/);
  const download = stranger.page.waitForEvent("download");
  await stranger.press("Download the replay");
  await openFile(winner, server.url, await text(await (await download).createReadStream()));
  await winner.sees("You win!");
  await winner.page.reload();
  await expect(winner.stage).toBeVisible();
});

test("a file that does not hold, and a replay that does not exist, say so", async ({ server, newPlayer }) => {
  const player = await newPlayer(PHONE);
  const moles = JSON.parse(readFileSync(join(CORPUS, "moles-normal.json"), "utf8"));
  const zha = JSON.parse(readFileSync(join(CORPUS, "zha.json"), "utf8"));
  for (const [contents, cause] of [
    ["hello", "This is not a Recess replay"],
    [JSON.stringify({ ...moles, score: 999 }), "its moves do not lead to the result that it gives."],
    [JSON.stringify({ ...zha, view: {} }), "its moves do not lead to the result that it gives."],
    [JSON.stringify({ ...zha, inputs: [{ move: { a: 1 } }] }), "This is not a Recess replay"],
    [JSON.stringify({ ...zha, options: { a: [1] } }), "options that its game does not have."],
    [" ".repeat(16 * 1024 * 1024 + 1), "A replay can be 16 MB at most."],
    [JSON.stringify({ ...moles, format: 2 }), "Try a newer Recess"],
    [JSON.stringify({ ...moles, rules_version: 7 }), "version 7 of the rules"],
    [JSON.stringify({ ...moles, game: "chess" }), "There is no such game here."],
  ] as const) {
    await openFile(player, server.url, contents);
    await player.sees(cause);
    await expect(player.page.locator(".fault")).not.toContainText(/[{}`]|bytes/);
  }
  const players = [{ id: "x", name: "<img src=x>".repeat(99) }];
  await openFile(
    player,
    server.url,
    Buffer.from(`\ufeff${JSON.stringify({ ...moles, players })}`, "utf16le"),
  );
  await player.sees(/Replay · <img src=x><img src=x><i · Normal/);

  await player.page.goto(`${server.url}replay/nothing`);
  await player.sees("There is no finished match or run with that id.");
});
