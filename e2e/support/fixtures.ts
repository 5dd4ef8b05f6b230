import { type BrowserContext, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { Player } from "./player.ts";
import { Server } from "./server.ts";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
};

export const SIDEWAYS: BrowserContextOptions = { ...PHONE, viewport: { width: 740, height: 360 } };

/** What Chromium prints for a request that a test has made fail. A missing stylesheet has no type. */
const NETWORK_NOISE =
  /^(Failed to load resource|WebSocket connection to|Refused to apply style .* type \(''\))/;

interface Fixtures {
  server: Server;
  /** A separate browser, with cookies of its own. */
  newPlayer: (device: BrowserContextOptions) => Promise<Player>;
  /** A desktop host in seat 0 and a friend on a phone, at the start of a match. */
  startMatch: (game: string) => Promise<{ host: Player; friend: Player; link: string }>;
}

export const test = base.extend<Fixtures>({
  server: async ({ browserName: _ }, use, { parallelIndex }) => {
    const server = new Server();
    await server.startOnFreePort(parallelIndex);
    await use(server);
    await server.remove();
  },

  // Every test also fails on a panic, a broken security policy or a request to anyone else.
  newPlayer: async ({ browser, server: _ }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (device) => {
      // Nothing may depend on the service worker, so a test has to ask for it.
      const context = await browser.newContext({ serviceWorkers: "block", ...device });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (message.type() === "error" && !NETWORK_NOISE.test(message.text())) faults.push(message.text());
      });
      context.on("request", (request) => {
        const { hostname } = new URL(request.url());
        if (hostname !== "127.0.0.1" && !hostname.endsWith(".test"))
          faults.push(`third party: ${request.url()}`);
      });
      return new Player(await context.newPage(), device.hasTouch === true);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },

  startMatch: async ({ server, newPlayer }, use) => {
    await use(async (game) => {
      const [host, friend] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
      await host.openMenu(server.url, game);
      const link = await host.invite();
      await friend.accept(link);
      await expect(host.stage).toBeVisible();
      return { host, friend, link };
    });
  },
});

export { expect };
