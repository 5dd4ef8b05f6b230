// Putting into a browser what an earlier release left there.
import type { Player } from "./player.ts";

export interface Areas {
  local: Record<string, string>;
  session: Record<string, string>;
}

export async function leaveInBrowser({ page }: Player, lobbyUrl: string, areas: Areas): Promise<void> {
  await page.goto(`${lobbyUrl}healthz`);
  await page.evaluate(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, areas);
}
