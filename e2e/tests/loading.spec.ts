import { expect, PHONE, test } from "../support/fixtures.ts";
import { said } from "../support/words.ts";

const BUDGET_KILOBYTES = { br: 430, gzip: 500 };
// Browsers ask for Brotli only on HTTPS and localhost.
const ORIGINS = { br: "127.0.0.1", gzip: "laptop.test" };
const WAYS_IN = {
  Zha: ["Easy Bot"],
  Thumbs: ["Easy Bot"],
  Chopsticks: ["Easy Bot"],
  "Hunt the Snark": ["Play"],
  "Whack-a-Mole": ["Play"],
  NumWarrior: ["Play"],
  "Ten-Key Test": ["Play"],
  "Blaster Run": ["Play", "Skip"],
};

function bytesTransferred(): number {
  const fetched = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
  return fetched.reduce((sum, entry) => sum + entry.transferSize, 0);
}

for (const encoding of ["br", "gzip"] as const) {
  const [origin, budget] = [ORIGINS[encoding], BUDGET_KILOBYTES[encoding]];
  test(`the lobby and any one game fit ${budget} KB on the wire in ${encoding}`, async ({
    server,
    newPlayer,
  }) => {
    test.slow();
    expect(Object.keys(WAYS_IN)).toEqual(await server.games("name"));
    for (const [game, presses] of Object.entries(WAYS_IN)) {
      const player = await newPlayer(PHONE);
      const program = player.page.waitForResponse(/client_bg\.wasm$/);
      await player.openMenu(`http://${origin}:${server.port}/`, game);
      for (const press of presses) await player.press(press);
      const table = '.match .stage, .run[data-phase="ready"], .run[data-phase="playing"]';
      await expect(player.page.locator(table).first()).toBeVisible();
      expect((await program).headers()["content-encoding"]).toBe(encoding);
      const bytes = await player.page.evaluate(bytesTransferred);
      console.log(`${game}: ${Math.round(bytes / 1000)} KB in ${encoding}`);
      expect(bytes).toBeGreaterThan(Number((await program).headers()["content-length"]));
      expect.soft(bytes).toBeLessThanOrEqual(budget * 1000);
      await player.page.close();
    }
  });
}

test("the largest game fits 500 KB in the largest language", async ({ server, newPlayer }) => {
  const player = await newPlayer({ ...PHONE, locale: "ta" });
  await player.page.goto(`http://${ORIGINS.gzip}:${server.port}/`);
  await expect(player.button(said("ta", "sound"))).toBeVisible();
  await player.press(player.page.locator('[data-game="blaster"] .card'));
  for (const id of ["play", "skip"]) await player.press(said("ta", id));
  await expect(player.page.locator('.run[data-phase="ready"], .run[data-phase="playing"]')).toBeVisible();
  const bytes = await player.page.evaluate(bytesTransferred);
  console.log(`Blaster Run in Tamil: ${Math.round(bytes / 1000)} KB in gzip`);
  expect(bytes).toBeLessThanOrEqual(BUDGET_KILOBYTES.gzip * 1000);
});

test("the lobby paints before the WebAssembly arrives, and does not move when it does", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  let deliver = (): void => {};
  const delivery = new Promise<void>((resolve) => {
    deliver = resolve;
  });
  await player.page.route(/\.wasm$/, (route) => delivery.then(() => route.continue()));
  await player.page.goto(server.url);
  const cards = player.page.getByRole("list", { name: "Games" });
  const { games } = await (await player.page.request.get(`${server.url}api/v1/games`)).json();
  await expect(cards.getByRole("heading")).toHaveText(games.map((game: { name: string }) => game.name));
  await expect(player.button("Sound")).toHaveCount(0);
  const before = await cards.boundingBox();

  deliver();
  await expect(player.button("Your name")).toBeVisible();
  expect(await cards.boundingBox()).toEqual(before);
});

test("a page whose program does not arrive says what to do", async ({ server, newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.page.route(/\.wasm$/, (route) => route.abort());
  await player.page.goto(`${server.url}play/zha`);
  await player.sees("The games did not load.");
});

test("a room that cannot be reached says so and recovers by itself", async ({ server, newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.page.route(/\/api\//, (route) => route.abort());
  await player.page.goto(`${server.url}room/ANY`);
  await player.sees("We cannot reach the server");
  await player.page.unroute(/\/api\//);
  await player.sees("There is no room with that code");
});

test("a game whose part does not arrive says so and recovers by itself", async ({ server, newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.page.route(/zha\.pack$/, (route) => route.abort());
  await player.openMenu(server.url, "Zha");
  await player.sees("This part did not load");
  await player.page.route(/zha\.pack$/, (route) => route.fulfill({ body: "Sign in to this Wi-Fi" }));
  await player.page.waitForResponse(/zha\.pack$/);
  await player.page.unroute(/zha\.pack$/);
  await expect(player.button("Play a friend")).toBeVisible();
});
