import { expect, PHONE, test } from "../support/fixtures.ts";

// The arcade may take 500 KB. Browsers ask for Brotli only on HTTPS and localhost, and gzip is over that.
const BUDGETS = [
  { origin: "127.0.0.1", encoding: "br", kilobytes: 500 },
  { origin: "laptop.test", encoding: "gzip", kilobytes: 660 },
];

for (const { origin, encoding, kilobytes } of BUDGETS) {
  test(`the lobby and the largest game fit ${kilobytes} KB on the wire in ${encoding}`, async ({
    server,
    newPlayer,
  }) => {
    const player = await newPlayer(PHONE);
    const program = player.page.waitForResponse(/\.wasm$/);
    await player.openMenu(`http://${origin}:${server.port}/`, "Blaster Run");
    await player.press("Play");
    await player.press("Skip");
    await expect(player.button("Pause")).toBeVisible();
    expect((await program).headers()["content-encoding"]).toBe(encoding);
    const bytes = await player.page.evaluate(() =>
      performance
        .getEntries()
        .reduce(
          (sum, entry) => sum + (entry instanceof PerformanceResourceTiming ? entry.transferSize : 0),
          0,
        ),
    );
    console.log(`${Math.round(bytes / 1000)} KB in ${encoding}`);
    expect(bytes).toBeGreaterThan(Number((await program).headers()["content-length"]));
    expect(bytes).toBeLessThanOrEqual(kilobytes * 1000);
  });
}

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
  await expect(cards.getByRole("heading")).toHaveText([
    "Zha",
    "Thumbs",
    "Chopsticks",
    "Hunt the Snark",
    "Whack-a-Mole",
    "NumWarrior",
    "Ten-Key Test",
    "Blaster Run",
  ]);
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
