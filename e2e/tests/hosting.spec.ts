// The addresses that Recess is reached by.
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { READ_TIMEOUT_MS, startNginx } from "../support/nginx.ts";
import { PASSWORD, type Player } from "../support/player.ts";
import { startProxy } from "../support/proxy.ts";

async function scanInvite(host: Player): Promise<string | undefined> {
  const { data, width, height } = PNG.sync.read(
    await host.page.getByRole("img", { name: /QR code/ }).screenshot(),
  );
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

async function playThroughAReload(host: Player, friend: Player): Promise<void> {
  await friend.showSigns("Human", "Human");
  await host.sees("Locked in");
  await friend.page.reload();
  await friend.sees("Locked in. Waiting");
  await host.showSigns("Plane", "Plane");
  await host.sees("You win!");
  await friend.sees(/ wins!$/);
}

test("on loopback the invite says that phones cannot join, and how to let them", async ({
  server,
  newPlayer,
}) => {
  const host = await newPlayer(DESKTOP);
  await host.openMenu(server.url, "Zha");
  await host.invite();
  await host.sees("This link works only on this computer.");
  await host.sees("--lan");
  await expect(host.page.getByRole("img", { name: /QR code/ })).toHaveCount(0);
});

test("with --lan the host's own page invites by the network's address", async ({
  server,
  newPlayer,
  request,
}) => {
  await server.restart(["--lan"]);
  const host = await newPlayer(DESKTOP);
  await host.openMenu(server.url, "Zha");
  const link = await host.invite();
  const { url } = await (await request.get(`${server.url}api/v1/site`)).json();
  if (url === null) return host.sees("It is not on a network.");
  expect(link).toBe(host.page.url().replace(server.url, url));
  expect(await scanInvite(host)).toBe(link);
});

test("on a plain-HTTP origin, logging in, Copy link, the QR code and play all work", async ({
  server,
  newPlayer,
}) => {
  const lobby = `http://laptop.test:${server.port}/`;
  const [host, friend] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await friend.page.request.post(`${server.url}api/v1/accounts`, {
    data: { name: "Ada", password: PASSWORD },
  });
  await friend.logIn(lobby, "Ada");
  await expect(friend.button(/Ada/)).toBeVisible();
  await host.openMenu(lobby, "Zha");
  expect(await host.page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  const link = await host.invite();
  expect(link.startsWith(`${lobby}room/`)).toBe(true);
  expect(await scanInvite(host)).toBe(link);

  await host.press("Copy link");
  await host.sees("Copied!");
  const chat = await host.page.context().newPage();
  await chat.setContent("<textarea></textarea>");
  await chat.getByRole("textbox").press("ControlOrMeta+v");
  await expect(chat.getByRole("textbox")).toHaveValue(link);

  await friend.accept(link);
  await host.sees("Ada");
  await playThroughAReload(host, friend);
});

test("behind a proxy at a sub-path, every address stays under it", async ({ server, newPlayer }) => {
  const proxy = await startProxy(server.port, "/games");
  const lobby = `http://school.test:${proxy.port}/games/`;
  await server.restart(["--public-url", lobby]);
  const [host, friend] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  const requested: string[] = [];
  friend.page.on("request", (request) => requested.push(request.url()));

  // The host sits at the server itself, and comes in without the proxy or its path.
  await host.openMenu(server.url, "Zha");
  const link = await host.invite();
  expect(link.startsWith(`${lobby}room/`)).toBe(true);
  await friend.accept(link);
  await friend.expectConnected();
  await playThroughAReload(host, friend);

  await friend.press("Back to menu");
  await friend.press("How to play");
  await friend.page.reload();
  await friend.sees("How to play Zha");
  await friend.press("Recess lobby");
  await expect(friend.page).toHaveURL(lobby);
  expect(requested.filter((url) => !url.startsWith(lobby))).toEqual([]);
  proxy.close();
});

test("behind nginx at /games/ with TLS, cookies are Secure and a quiet socket stays open", async ({
  server,
  newPlayer,
}) => {
  const lobby = `https://school.test:${server.sparePort}/games/`;
  await server.restart(["--public-url", lobby, "--trusted-proxy", "127.0.0.1"]);
  const nginx = await startNginx(server.sparePort, server.port);
  try {
    const trusting = { ignoreHTTPSErrors: true };
    const [host, friend] = [
      await newPlayer({ ...DESKTOP, ...trusting }),
      await newPlayer({ ...PHONE, ...trusting }),
    ];
    await host.openMenu(lobby.slice(0, -1), "Zha");
    const link = await host.invite();
    expect(link.startsWith(`${lobby}room/`)).toBe(true);
    expect(await host.page.context().cookies()).toMatchObject([
      { secure: true, httpOnly: true, path: "/games/" },
    ]);
    expect(await host.page.evaluate(async () => (await fetch("metrics")).status)).toBe(403);

    // Unlike the page's own, this socket never says a word.
    const quiet = link.replace("https", "wss").replace("room/", "api/v1/rooms/");
    const fate = host.page.evaluate(
      ([url, waitMs]) =>
        new Promise((tell) => {
          const socket = new WebSocket(`${url}/socket?as=`);
          socket.onclose = () => tell("closed");
          setTimeout(() => tell(socket.readyState === WebSocket.OPEN ? "open" : "not open"), waitMs);
        }),
      [quiet, READ_TIMEOUT_MS + 3000] as const,
    );
    expect(await fate).toBe("open");

    await friend.accept(link);
    await server.kill("SIGTERM");
    await server.start();
    await playThroughAReload(host, friend);
  } finally {
    await nginx.stop();
  }
});

test("nginx logs no address or code, even when Recess is down", async ({ server, playwright }) => {
  const nginx = await startNginx(server.sparePort, server.port);
  try {
    await server.kill();
    const visitor = await playwright.request.newContext({ ignoreHTTPSErrors: true });
    const answer = await visitor.get(`https://127.0.0.1:${server.sparePort}/games/party/CLASS4B`);
    expect(answer.status()).toBe(502);
    expect(nginx.errors()).not.toMatch(/CLASS4B|127\.0\.0\.1/);
  } finally {
    await nginx.stop();
  }
});
