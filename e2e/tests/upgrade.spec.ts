// Tabs that were opened before the server was upgraded.
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import type { Player } from "../support/player.ts";
import type { Server } from "../support/server.ts";

const OLD_BUILD = "0000000000000000";

interface Tab {
  loads: number;
  /** From now on the server is of another build, and the old files are gone. */
  upgrade(): void;
  /** As from a node of a cluster that has yet to be upgraded. */
  keepsGettingOldPage: boolean;
}

/** Shows this player the server's own page under the name of an earlier build. */
async function runOldBuild({ page }: Player, server: Server): Promise<Tab> {
  const build = (await page.request.get(server.url)).headers()["recess-client"] ?? "";
  expect(build).toHaveLength(OLD_BUILD.length);
  let isUpgraded = false;
  const tab: Tab = {
    loads: 0,
    keepsGettingOldPage: false,
    upgrade: () => {
      isUpgraded = true;
    },
  };
  await page.route("**", async (route) => {
    const [url, isPage] = [route.request().url(), route.request().isNavigationRequest()];
    if (isPage) tab.loads++;
    if (isUpgraded && (!tab.keepsGettingOldPage || url.includes("/api/"))) return route.continue();
    if (url.includes(OLD_BUILD)) return route.continue({ url: url.replace(OLD_BUILD, build) });
    const response = await route.fetch().catch(() => undefined);
    if (!response) return route.abort();
    const headers = { ...response.headers(), "recess-client": OLD_BUILD };
    return route.fulfill({ response, headers, body: (await response.text()).replaceAll(build, OLD_BUILD) });
  });
  return tab;
}

test("a tab in mid-match sends its pending move, reloads once and plays on", async ({
  server,
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  const [hostTab, friendTab] = [await runOldBuild(host, server), await runOldBuild(friend, server)];
  await host.openMenu(server.url, "Zha");
  await friend.accept(await host.invite());
  await expect(host.stage).toBeVisible();
  await server.kill("SIGTERM");
  await friend.showSigns("Human", "Human");
  await friend.sees("Sending your move…");
  hostTab.keepsGettingOldPage = true;
  hostTab.upgrade();
  friendTab.upgrade();
  await server.start();

  await expect.poll(() => [hostTab.loads, friendTab.loads]).toEqual([2, 2]);
  await friend.sees("Locked in. Waiting");
  await expect(friend.page.locator("body")).not.toHaveAttribute("data-art", new RegExp(OLD_BUILD));
  await host.showSigns("Plane", "Plane");
  await host.sees("You win!");
  await friend.sees(/ wins!$/);
  expect([hostTab.loads, friendTab.loads]).toEqual([2, 2]);
});

test("a lobby whose parts are gone fetches the new page by itself", async ({ server, newPlayer }) => {
  const player = await newPlayer(PHONE);
  const tab = await runOldBuild(player, server);
  await player.page.goto(server.url);
  await expect(player.button("Your name")).toBeVisible();
  await player.page.waitForLoadState("networkidle");
  tab.upgrade();
  await player.press(/^Whack-a-Mole/);
  await expect(player.button("Play")).toBeVisible();
  expect(tab.loads).toBe(2);
});
