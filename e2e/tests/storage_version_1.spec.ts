// What release 0.1.0 left in a browser. The fixture was captured from that release after a visitor called
// Vic took lesson 1, Bo took lesson 3 and pressed "Not you?", and Ada took lesson 2 and tried everything.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "../support/access.ts";
import { DESKTOP, expect, test } from "../support/fixtures.ts";
import { PASSWORD } from "../support/player.ts";
import { square } from "../support/snark.ts";
import { expectPhase, expectPractised, stat } from "../support/solo.ts";
import { type Areas, leaveInBrowser } from "../support/storage.ts";

const FIXTURE = readFileSync(join(import.meta.dirname, "../fixtures/storage-0.1.0.json"), "utf8");

interface Kept extends Areas {
  players: Record<string, string>;
}

test("a shared browser opens whole: each player has their own, and the rest waits to be claimed", async ({
  server,
  newPlayer,
}) => {
  test.slow();
  const [player, elsewhere] = [await newPlayer(DESKTOP), await newPlayer(DESKTOP)];
  const { page } = player;
  let fixture = FIXTURE;
  for (const [name, { request }] of Object.entries({ Ada: page, Bo: elsewhere.page })) {
    const made = await request.post(`${server.url}api/v1/accounts`, { data: { name, password: PASSWORD } });
    fixture = fixture.replaceAll(JSON.parse(FIXTURE).players[name], (await made.json()).player.id);
  }
  const kept: Kept = JSON.parse(fixture);
  await leaveInBrowser(player, server.url, kept);

  const finish = page.waitForRequest(/\/finish/);
  await expectPractised(player, server.url, [2]);
  const [unsent] = JSON.parse(kept.local["recess.v1.unsent-runs"] ?? "");
  expect((await finish).postDataJSON()).toEqual({ inputs: unsent.inputs });
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    "recess.v1",
  );
  await expect(player.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(player.button("Teach me")).toHaveCount(0);
  await page.goto(`${server.url}play/moles`);
  await expect(page.getByLabel("Hard", { exact: true })).toBeChecked();
  await expect(page.getByLabel("Moon")).toBeChecked();
  await expect(page.getByLabel("Holes")).toHaveValue("16");
  await page.goto(`${server.url}play/blaster`);
  await expect(page.getByLabel("Moss")).toBeChecked();
  await player.sees("You have changed the options");
  await player.press("Controls");
  await expect(player.button("Shoot F")).toBeVisible();
  await page.goto(`${server.url}daily?play=numwarrior`);
  await expectPhase(page, "paused");
  await player.press("Continue");
  await expect(stat(page, "Score")).toHaveText("100");
  await page.goto(`${server.url}replay/file`);
  await expect(player.stage).toBeVisible();

  await page.goto(`${server.url}play/snark`);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Ada");
  await player.press("See them");
  await expect(player.rows("Left here")).toHaveText([/^Zha/, /^Thumbs/, /Snark/, /^Ten-Key Test1 result/]);
  await expectAccessible(player);
  for (const game of ["Zha", "Thumbs", "Snark"])
    await player.rows("Left here").filter({ hasText: game }).getByRole("button").click();
  await player.press("These are not mine");
  await expect(player.button("See them")).toHaveCount(0);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Vic the Brave");
  await player.press("Load");
  await player.sees("Loaded.");
  await expect(page.getByText("Your list has 1 item")).toHaveCount(1);
  await page.goto(`${server.url}play/snark/run`);
  await expect(square(page, "C3")).not.toHaveAttribute("data-state", "unsearched");
  await expect(square(page, "A1")).toHaveAccessibleName(/ruled out/);
  await page.goto(`${server.url}play/zha/together`);
  await expect(player.button("I am Player 2")).toBeVisible();
  await page.goto(`${server.url}play/thumbs/bot`);
  await expect(page.locator(".log li")).toHaveCount(1);

  await player.logIn(server.url, "Bo");
  await expect(player.nameTag).toHaveText("Bo");
  await expectPractised(player, server.url, [3]);
  await player.press("See them");
  await player.press("Mine");
  await expectPractised(player, server.url, [1, 3]);
});

test("a browser that only a visitor has used is theirs with no question", async ({ server, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  const { local }: Kept = JSON.parse(FIXTURE);
  const [unnamed] = JSON.parse(local["recess.v1.tenkey.records"] ?? "");
  await leaveInBrowser(player, server.url, {
    local: {
      "recess.v1.tenkey.records": JSON.stringify([unnamed]),
      "recess.v1.zha.together": local["recess.v1.zha.together"] ?? "",
      "recess.v1.moles.records": "[{damaged",
    },
    session: {},
  });
  await player.page.goto(`${server.url}play/zha/together`);
  await expect(player.button("I am Player 2")).toBeVisible();
  await expectPractised(player, server.url, [1]);
  await expect(player.button("See them")).toHaveCount(0);
  await player.page.route(/\/api\//, (route) => route.abort());
  await player.page.goto(`${server.url}play/tenkey/run?level=lesson-1`);
  await player.sees("Stage 1: Home row");
  await player.sees("Your best is 240.");
});
