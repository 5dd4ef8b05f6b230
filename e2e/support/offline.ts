import { expect, type Page } from "@playwright/test";

/** Waits until the service worker has every file, and has taken over the page. */
export async function expectKeptForOffline(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 })
    .toBe("activated");
}

/** Also empties the ordinary cache, so that only the service worker's files are left. */
export async function goOffline(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.context().setOffline(true);
}
