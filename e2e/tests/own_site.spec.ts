import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible } from "../support/access.ts";
import { DESKTOP, PHONE, test } from "../support/fixtures.ts";
import { PASSWORD } from "../support/player.ts";

const NAME = "Hilltop <School>";

test("a private site: the first admin, an invitation, a guest's match and a backup", async ({
  server,
  newPlayer,
}) => {
  await server.restart([
    "--private",
    "--site-name",
    NAME,
    "--site-notice=Hello, 4B",
    "--site-contact=Room 12",
  ]);
  const [admin, friend, outsider] = [
    await newPlayer(DESKTOP),
    await newPlayer(PHONE),
    await newPlayer(PHONE),
  ];
  for (const path of ["", "leaderboards/zha", "play/moles"]) {
    await outsider.page.goto(server.url + path);
    await outsider.sees("This site is private.");
  }
  await outsider.sees("Room 12");
  await expect(outsider.page).toHaveTitle(NAME);
  await expectAccessible(outsider);

  await admin.page.goto(server.admin("grant", "Teacher").trim().split("\n").at(-1) ?? "");
  await admin.submit("Set my password", { "New password": PASSWORD });
  await admin.sees("Hello, 4B");
  await admin.sees(NAME);
  await outsider.page.goto(`${server.url}signup`);
  await outsider.sees("Ask an admin for an invitation.");
  await admin.beat(server.url, outsider);

  await admin.page.goto(`${server.url}admin`);
  await expect(admin.rows("The last seven days").filter({ hasText: "Matches" })).toHaveText("Matches1");
  await admin.press(admin.page.getByText("Invite someone"));
  await admin.press("Make an invitation");
  await friend.page.goto(await admin.page.getByLabel("Invitation", { exact: true }).inputValue());
  await friend.submit("Sign up", { Name: "Bo", Password: PASSWORD });
  await friend.takeRecoveryCode();
  await friend.sees("Hello, 4B");

  await expect(async () => {
    await admin.page.reload();
    await expect(admin.page.getByText("Backups kept: 1.")).toBeVisible({ timeout: 3000 });
  }).toPass();
  await admin.press(admin.page.getByText("Download a backup"));
  await expectAccessible(admin);
  const download = admin.page.waitForEvent("download");
  await admin.submit("Download", { "Your password": PASSWORD });
  expect(readFileSync(await (await download).path(), "latin1")).toMatch(/^SQLite format 3/);
});

test("the daily swamp changes at the site's own midnight", async ({ server, newPlayer }) => {
  await server.restart(["--time-zone=Asia/Singapore"]);
  const { page } = await newPlayer(DESKTOP);
  const swampAt = async (time: string): Promise<string> => {
    const player = await newPlayer(DESKTOP);
    await player.page.clock.setFixedTime(new Date(time));
    await player.page.goto(`${server.url}play/snark/run?level=daily`);
    await player.press("Go");
    await player.sees("Pick a square to search.");
    const saved = await player.page.evaluate(() => JSON.stringify({ ...localStorage }));
    return /[0-9a-f]{64}/.exec(saved)?.[0] ?? "";
  };
  const evening = await swampAt("2027-03-04T15:59:00Z");
  const night = await swampAt("2027-03-04T16:01:00Z");
  expect([night === evening, night === (await swampAt("2027-03-05T01:00:00Z"))]).toEqual([false, true]);
  await page.goto(`${server.url}leaderboards/zha`);
  await expect(page.getByText("Asia/Singapore")).toBeVisible();
});
