// Players who walk away from a room, and logins that end in one.
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import type { Player } from "../support/player.ts";

async function playAnyone(player: Player, lobbyUrl: string): Promise<void> {
  await player.openMenu(lobbyUrl, "Zha");
  await player.press("Play anyone");
}

test("a player whose stranger has gone is told to move, and can then find someone else", async ({
  server,
  newPlayer,
}) => {
  const [stayer, leaver, next] = [await newPlayer(PHONE), await newPlayer(DESKTOP), await newPlayer(DESKTOP)];
  await next.openMenu(server.url, "Zha");
  await playAnyone(stayer, server.url);
  await stayer.sees("Nobody else is waiting yet");
  await playAnyone(leaver, server.url);
  await leaver.leave();

  const banner = stayer.page.locator(".banner");
  await expect(banner).toHaveText(/is away\. You still have to move within 0:\d\d/);
  await expect(stayer.page.locator(".near").getByRole("timer")).toBeInViewport({ ratio: 1 });
  await stayer.showSigns("Bomb", "Bomb");
  await expect(banner).toHaveText(/is away\. If they do not move, you win in 0:\d\d/);

  await stayer.resign();
  await expect(stayer.page.locator(".result .primary")).toHaveText("Find someone else");
  await expect(stayer.button("Rematch")).toBeVisible();
  const linesOfText = await stayer.button("Find someone else").evaluate((button) => {
    const words = new Range();
    words.selectNodeContents(button);
    return new Set([...words.getClientRects()].map((line) => Math.round(line.top))).size;
  });
  expect(linesOfText).toBe(1);
  await stayer.press("Find someone else");
  await stayer.sees("Nobody else is waiting yet");
  await next.press("Play anyone");
  for (const player of [stayer, next]) await player.sees("Thinking…");
});

test("a rematch waits for a player who went to the replay, and calls them back", async ({
  startMatch,
  newPlayer,
}) => {
  const { host, friend, link } = await startMatch("Zha");
  await host.showSigns("Plane", "Plane");
  await friend.showSigns("Human", "Human");
  await host.press("Rematch");
  await friend.sees("wants a rematch!");
  // An offer with no answer yet would be sent again by request, and that would count the host as present.
  await host.sees("Asked for a rematch.");
  await host.press(/replay/i);
  await friend.sees("Away");
  await friend.press("Rematch");
  await friend.sees("Waiting for them…");

  await host.sees("wants a rematch!");
  const latecomer = await newPlayer(PHONE);
  await latecomer.page.goto(link);
  await latecomer.sees("This match is over");
  await host.press("Rematch");
  await friend.sees("You attack.");
});

test("a room says so when its player's login ends, and the seat is there after logging in", async ({
  server,
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await host.signUp(server.url, "Ada");
  await host.openMenu(server.url, "Zha");
  const link = await host.invite();
  await friend.accept(link);
  await expect(host.stage).toBeVisible();

  const elsewhere = await newPlayer(DESKTOP);
  await elsewhere.logIn(server.url, "Ada");
  await expect(elsewhere.nameTag).toHaveText(/Ada/);
  await elsewhere.page.request.post(`${server.url}api/v1/me/logout`, { data: { everywhere: true } });
  await host.sees("Log in to get your seat back");
  await host.page.reload();
  await host.sees("Log in to get your seat back");
  await expect(host.page.getByText("This room is full")).toHaveCount(0);

  await host.logIn(server.url, "Ada");
  await host.press("Carry on");
  await host.showSigns("Bomb", "Bomb");
  await friend.sees("Locked in");
});
