// Sleeping phones, dropped lines and second tabs.
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { Player } from "../support/player.ts";
import { startProxy } from "../support/proxy.ts";
import { SocketTap } from "../support/sockets.ts";

// Both cases share the same two minutes on the server's clock.
test("after two minutes a frozen host finds the match, and a deserted player can claim it", async ({
  server,
  newPlayer,
  startMatch,
}) => {
  // On a busy machine the server may take the hurry for an outage, and count the two minutes again.
  test.setTimeout(240_000);
  await server.useFakeClock();
  const [frozen, joiner] = [await newPlayer(PHONE), await newPlayer(DESKTOP)];
  await frozen.openMenu(server.url, "Zha");
  const link = await frozen.invite();
  const device = await frozen.page.context().newCDPSession(frozen.page);
  await frozen.page.context().setOffline(true);
  await device.send("Debugger.enable");
  await device.send("Debugger.pause");

  const { host: stayer, friend: deserter } = await startMatch("Thumbs");
  await deserter.leave();
  await stayer.sees("is away. Claim the win in");
  await joiner.accept(link);
  await joiner.showSigns("Human", "Human");

  await expect(stayer.button("Claim the win")).toHaveCount(0);
  await server.hurry(110);
  // The page counts down the last seconds by itself, from what the server now says.
  await stayer.page.reload();
  await stayer.button("Claim the win").click({ timeout: 150_000 });
  await stayer.sees("stayed away too long");
  await stayer.sees("You win!");

  await frozen.page.context().setOffline(false);
  await device.send("Debugger.disable");
  await frozen.showSigns("Plane", "Plane");
  await frozen.sees("You win!");
});

test("a move goes by socket and is acknowledged, with no request", async ({ startMatch }) => {
  const { host, friend } = await startMatch("Zha");
  const tap = await SocketTap.on(friend);
  for (const round of [1, 2]) {
    await friend.showSigns("Bomb", "Bomb");
    await friend.sees("Locked in. Waiting");
    await host.showSigns("Bomb", "Bomb");
    await expect(host.log).toHaveCount(round);
    await friend.sees(`Round ${round}. Nobody was hurt.`);
  }
  const ids = tap.moves.map(({ id }) => id);
  expect(new Set(ids).size).toBe(2);
  expect(tap.received.filter(({ ack }) => ack !== undefined).map(({ ack }) => ack)).toEqual(ids);
  expect(tap.postedMoves).toEqual([]);
});

test("a move that is refused by socket is explained, and is not sent again", async ({ startMatch }) => {
  const { host, friend } = await startMatch("Zha");
  const tap = await SocketTap.on(friend);
  tap.dropsNews = true;
  await host.resign();
  await host.sees("You resigned.");
  for (const _ of [1, 2]) await friend.press(/^Bomb beats/);
  tap.dropsNews = false;
  await friend.press("Lock in");
  await friend.sees("Your move did not count. This match is over.");
  expect([tap.moves.length, tap.postedMoves.length]).toEqual([1, 0]);
});

test("a move that gets no answer by socket goes by request", async ({ startMatch }) => {
  const { host, friend } = await startMatch("Zha");
  const tap = await SocketTap.on(friend);
  tap.dropsMoves = true;
  await friend.showSigns("Bomb", "Plane");
  await host.sees("Locked in");
  await friend.sees("Locked in. Waiting");
  expect(tap.moves.length).toBeGreaterThan(0);
  expect(tap.postedMoves).toHaveLength(1);
  await expect(friend.page.getByText("Reconnecting")).toHaveCount(0);
});

test("an unanswered move still goes out when the player leaves the page", async ({ startMatch }) => {
  const { host, friend } = await startMatch("Zha");
  const tap = await SocketTap.on(friend);
  tap.dropsMoves = true;
  await friend.showSigns("Human", "Human");
  await friend.press("Lobby");
  await host.showSigns("Plane", "Plane");
  await host.sees("You win!");
  expect(tap.postedMoves).toHaveLength(1);
});

test("behind a proxy that lets no socket through, a match is played by request", async ({ startMatch }) => {
  const { host, friend } = await startMatch("Zha");
  const tap = await SocketTap.on(friend);
  await tap.block();
  await friend.showSigns("Human", "Human");
  await friend.sees("Locked in. Waiting");
  await host.showSigns("Plane", "Plane");
  await friend.sees(/ wins!$/);
  expect([tap.moves.length, tap.postedMoves.length]).toEqual([0, 1]);
});

test("a move made while disconnected shows as pending and is then confirmed", async ({
  startMatch,
  server,
}) => {
  const { host, friend } = await startMatch("Zha");
  await server.kill();
  await friend.showSigns("Bomb", "Plane");
  await friend.sees("Sending your move…");
  await friend.sees("Reconnecting");
  await expect(friend.page.getByText("Locked in")).toHaveCount(0);
  await server.start();
  await friend.sees("Locked in. Waiting");
  await host.sees("Locked in");
  await expect(friend.page.getByText("Reconnecting")).toHaveCount(0);
});

test("a pending move that arrives too late is explained", async ({ startMatch }) => {
  const { host, friend } = await startMatch("Zha");
  await friend.page.context().setOffline(true);
  await friend.showSigns("Bomb", "Plane");
  await friend.sees("Sending your move…");
  await host.resign();
  await host.sees("You resigned.");
  await friend.page.context().setOffline(false);
  await friend.sees("Your move did not count. This match is over.");
  await friend.sees("You win!");
});

test("a phone whose socket died in its sleep finds its seat and sealed move by itself", async ({
  server,
  newPlayer,
}) => {
  const proxy = await startProxy(server.port, "");
  await server.restart(["--public-url", `http://wifi.test:${proxy.port}`]);
  const [host, phone] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await host.openMenu(server.url, "Zha");
  await phone.accept(await host.invite());
  await phone.showSigns("Bomb", "Plane");
  await host.sees("Locked in");
  await host.rename("Early");
  await phone.sees("Early");

  proxy.silence();
  await host.rename("Later");
  await expect(phone.page.getByText("Later").first()).toBeVisible({ timeout: 40_000 });
  await expect(phone.stage.getByRole("img", { name: /^(Bomb|Plane)$/ })).toHaveCount(2);
  await host.showSigns("Human", "Human");
  await expect(phone.log).toHaveCount(1);
  proxy.close();
});

test("when every connection goes silent a move still lands within eight seconds", async ({
  server,
  newPlayer,
}) => {
  const proxy = await startProxy(server.port, "");
  await server.restart(["--public-url", `http://wifi.test:${proxy.port}`]);
  const [host, phone] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await host.openMenu(server.url, "Zha");
  await phone.accept(await host.invite());
  await host.showSigns("Bomb", "Bomb");
  await phone.sees("Locked in");
  await phone.expectConnected();
  // The browser now holds as many connections as it ever keeps.
  await phone.page.evaluate(() =>
    Promise.all([1, 2, 3, 4, 5, 6].map(async (each) => (await fetch(`api/v1/site?${each}`)).text())),
  );
  const banners = await phone.page.locator(".banner-spot").evaluateHandle((spot) => {
    const seen: string[] = [];
    new MutationObserver(() => seen.push(spot.textContent)).observe(spot, { childList: true, subtree: true });
    return seen;
  });

  proxy.silenceAll();
  await phone.showSigns("Bomb", "Bomb");
  await expect(host.log).toHaveCount(1, { timeout: 8000 });
  await expect(phone.log).toHaveCount(1);
  expect((await banners.jsonValue()).join()).toContain("Reconnecting");
  await expect(phone.page.getByText("Reconnecting")).toHaveCount(0);
  await host.showSigns("Bomb", "Bomb");
  await phone.showSigns("Bomb", "Bomb");
  await expect(host.log).toHaveCount(2, { timeout: 8000 });
  proxy.close();
});

test("two tabs both work, and closing one leaves the player present", async ({ startMatch }) => {
  const { host, friend, link } = await startMatch("Thumbs");
  const otherTab = new Player(await host.page.context().newPage(), false);
  await otherTab.page.goto(link);
  await otherTab.showThumbs(1, 4);
  await host.sees("Locked in. Waiting");
  await otherTab.page.close();

  await friend.showThumbs(0);
  await expect(host.log).toHaveCount(1);
  await friend.sees("Thinking…");
  await host.showThumbs(2);
  await friend.sees("Locked in");
});
