// Whole flows with no pointer.
import { openCircle } from "../support/circle.ts";
import { putCardsAway, setUpClass } from "../support/class.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { choose, tabTo } from "../support/keyboard.ts";
import { hostParty, joinParty } from "../support/party.ts";
import { PASSWORD } from "../support/player.ts";
import { recordingOf, resume } from "../support/recordings.ts";

test("a match can be started, played and heard with the keyboard alone", async ({ server, newPlayer }) => {
  const [host, friend] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  await host.page.goto(server.url);
  await expect(host.button("Your name")).toBeVisible();
  await choose(host, /^Zha/);
  await choose(host, "Play a friend");
  await friend.accept(await host.page.getByRole("textbox", { name: "Invite link" }).inputValue());

  await choose(host, "How to play");
  await expect(host.page.getByRole("dialog")).toBeVisible();
  await host.page.keyboard.press("Escape");
  await expect(host.button("How to play")).toBeFocused();

  await choose(host, /^Plane beats/);
  await choose(host, /^Plane beats/);
  await choose(host, "Lock in");
  await friend.showSigns("Human", "Human");
  await expect(host.page.locator("[aria-live]").filter({ hasText: "Round 1." })).toContainText(
    "lost 2 lives",
  );
  await expect(host.page.locator(":focus")).toContainText("You win!");
});

test("the focus stays in the match when a pressed move goes away", async ({ startMatch }) => {
  const { host, friend } = await startMatch("Chopsticks");
  await host.tapHand("left", "left");
  await friend.tapHand("left", "left");
  await choose(host, "Split 2 and 2");
  await expect(host.log).toHaveCount(3);
  await expect(host.page.locator("main:focus, main :focus")).toHaveCount(1);
});

test("signing up, a hunt and the leaderboards work with the keyboard alone", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await page.goto(server.url);
  await choose(player, "Your name");
  await choose(player, "Sign up");
  for (const [label, text] of Object.entries({ Name: "Ada", Password: PASSWORD })) {
    await tabTo(player, page.getByLabel(label, { exact: true }));
    await page.keyboard.type(text);
  }
  await page.keyboard.press("Enter");
  await choose(player, "I have written it down");
  await choose(player, /^Hunt the Snark/);
  await choose(player, "Play");
  await choose(player, "New Game");
  await expect(page.getByRole("grid").locator(":focus")).toHaveCount(1);
  await player.sees("Pick a square to search.");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.locator(".hunt-news")).not.toContainText(/Pick a square|Searching/);

  await page.goto(`${server.url}leaderboards/zha?offset=60`);
  await choose(player, "Higher");
  for (const offset of [40, 20]) {
    await expect(page).toHaveURL(new RegExp(`offset=${offset}$`));
    await expect(player.button("Higher")).toHaveAttribute("href", new RegExp(`offset=${offset - 20}$`));
    await expect(player.button("Higher")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("main section:focus")).toHaveCount(1);
});

test("a party can be hosted with the keyboard alone", async ({ server, newPlayer }) => {
  const [host, pupil] = [await newPlayer(DESKTOP), await newPlayer(DESKTOP)];
  await host.page.goto(`${server.url}party`);
  await choose(host, "Host a party");
  await pupil.page.goto(`${server.url}party/${await host.page.locator(".party-code b").innerText()}`);
  await tabTo(pupil, pupil.page.getByLabel("Your nickname"));
  await pupil.page.keyboard.press("ControlOrMeta+A");
  await pupil.page.keyboard.type("Ada\n");
  await choose(host, "Players");
  await choose(host, /^Ada/);
  await expect(host.page.locator("dialog:focus, dialog :focus")).toHaveCount(1);
  await choose(host, "Remove from the party");
  await choose(host, "Remove them");
  await choose(host, "Let them back in");
  await host.page.keyboard.press("Escape");
  await expect(host.button("Players")).toBeFocused();
  await choose(host, "Start round 1");
  await pupil.sees("Get ready for round 1");
});

test("the focus stays in the page when a dialog takes its own button away", async ({ server, newPlayer }) => {
  const teacher = await newPlayer(DESKTOP);
  await setUpClass(teacher, server.url, "Ada");
  await choose(teacher, "Done");
  await choose(teacher, "Put them away");
  await expect(teacher.page.locator(".card-sheet")).toHaveCount(0);
  await expect(teacher.page.locator("main:focus, main :focus")).toHaveCount(1);
});

test("a player has their place on the board again after the host's pause", async ({ server, newPlayer }) => {
  const [host, pupil] = [await newPlayer(DESKTOP), await newPlayer(DESKTOP)];
  await joinParty(pupil, server.url, await hostParty(host, server.url, [["Hunt the Snark"]]), "Ada");
  await host.press("Start round 1");
  const square = pupil.page.locator("[role=grid] :focus");
  await expect(square).toHaveCount(1);
  await choose(host, "Pause");
  await pupil.sees("The host has paused the party");
  await expect(square).toHaveCount(0);
  await expect(host.button("Carry on")).toBeFocused();
  await host.page.keyboard.press("Enter");
  await expect(square).toHaveCount(1);
});

test("a second Enter does not remove the row that has moved up", async ({ server, newPlayer }) => {
  const host = await newPlayer(DESKTOP);
  const { page } = host;
  const removeFirst = async (name: string, left: number): Promise<void> => {
    await tabTo(host, host.button(name).first());
    await page.keyboard.press("Enter");
    await expect(host.button(name)).toHaveCount(left);
    await expect(page.locator("ol:focus, ul:focus")).toHaveCount(1);
  };
  await page.goto(`${server.url}party`);
  await choose(host, "Host a party");
  await choose(host, "Line-up");
  await expect(host.button("Close")).toBeFocused();
  await removeFirst("Remove", 2);

  await openCircle(host, server.url, "Zha");
  for (const count of [1, 2]) {
    await choose(host, "Add an easy bot");
    await expect(host.button("Free this seat")).toHaveCount(count);
  }
  await removeFirst("Free this seat", 1);
});

test("the focus stays in the page after an upload, and does not pass to the next pupil", async ({
  server,
  newPlayer,
}) => {
  const teacher = await newPlayer(DESKTOP);
  const { page } = teacher;
  await page.goto(`${server.url}party`);
  await teacher.submit("Set up a class", { "The name of your class": "4 Kingfisher" });
  const upload = page.getByLabel("Upload a file");
  await tabTo(teacher, upload);
  await upload.setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from("Ada\nBo") });
  await expect(teacher.button("Add them to the class")).toBeVisible();
  await expect(page.locator("main:focus, main :focus")).toHaveCount(1);
  await choose(teacher, "Add them to the class");
  await putCardsAway(teacher);

  await choose(teacher, /^Ada/);
  await choose(teacher, "Archive");
  await teacher.sees("Pupils: 1");
  await expect(page.locator("main:focus, section:focus")).toHaveCount(1);
});

test("on a shared device, a second Enter does not make the next player's move", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ ...DESKTOP, reducedMotion: "reduce" });
  await player.openMenu(server.url, "Chopsticks");
  await player.press("Pass and play");
  for (const number of [1, 2, 1, 2]) {
    await player.press(new RegExp(`^Player ${number}’s left hand`));
    await player.press(/^Add to my other hand/);
  }
  await choose(player, "Split 2 and 2");
  await player.sees(/^Player 2, pick/);
  await expect(player.button("Split 2 and 2")).toBeVisible();
  await expect(player.page.locator("section:focus")).toHaveCount(1);
});

test("the ring is dark on a pale table in the dark theme, and a focused stage is in view", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ ...DESKTOP, viewport: { width: 320, height: 640 }, colorScheme: "dark" });
  await player.openMenu(server.url, "Chopsticks");
  for (let place = 0; place < 8; place++) {
    const stop = player.page.locator(".stops a").nth(place);
    await tabTo(player, stop);
    await expect(stop).toBeInViewport({ ratio: 0.9 });
  }
  await choose(player, "Pass and play");
  const hand = player.button(/^Player 1’s left hand/);
  await tabTo(player, hand);
  await expect(hand).toHaveCSS("outline-color", "rgb(28, 85, 196)");
});

test("the ring is pale round a new sticker, which stands on a dark panel in the dark theme", async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ ...DESKTOP, colorScheme: "dark" });
  await resume(player, server.url, recordingOf("zha", "stage-1"));
  const sticker = player.button(/^You got a sticker!/);
  await tabTo(player, sticker);
  await expect(sticker).toHaveCSS("outline-color", "rgb(143, 211, 244)");
});
