// A class on devices that are shared, lose their connection, or are used by two teachers.
import { expectAccessible } from "../support/access.ts";
import { putCardsAway, setUpClass } from "../support/class.ts";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { allowSkipping, skipRestOfRun } from "../support/frames.ts";
import { expectNoOverflow } from "../support/narrow.ts";
import { confirm } from "../support/party.ts";
import { Player } from "../support/player.ts";
import { expectPhase } from "../support/solo.ts";

const TABLET = { ...PHONE, reducedMotion: "reduce" } as const;
const LAPTOP = { ...DESKTOP, reducedMotion: "reduce" } as const;

async function openClass(teacher: Player, lobbyUrl: string, list: string) {
  const code = await setUpClass(teacher, lobbyUrl, list);
  const cards = await teacher.page.locator(".card-code").allInnerTexts();
  await putCardsAway(teacher);
  return { code, links: cards.map((card) => `${lobbyUrl}card#${card}`) };
}

test("a shared tablet shows who is signed in, asks the next child, and signs out with no connection", async ({
  server,
  newPlayer,
}) => {
  const [teacher, tablet] = [await newPlayer(LAPTOP), await newPlayer(TABLET)];
  const { page } = tablet;
  const { code, links } = await openClass(teacher, server.url, "Zoë Lim\nWei Jie\nWei Jie");
  await teacher.sees(`Class code: ${code}`);
  await page.goto(links[0] ?? "");
  await tablet.sees("You have no work to do at the moment.");
  await teacher.press("Assignments");
  await teacher.press("Set an assignment");
  await teacher.press("Set it");
  await teacher.sees("0 of 3 done");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await tablet.sees("Not started");

  await page.goto(server.url);
  const signedIn = page.getByRole("region", { name: "Signed in on this device" });
  await expect(signedIn).toContainText("Zoë Lim");
  await expectAccessible(tablet);
  await expectNoOverflow(tablet, "the lobby of a pupil");
  await page.goto(`${server.url}card`);
  await tablet.submit("Sign in", { "The code on your card": code });
  await tablet.sees(/Are you .?Zoë Lim/);
  await expectAccessible(tablet);
  await tablet.press("Yes, that’s me");
  await tablet.sees("Not started");

  const held = async () =>
    (await (await page.request.get(`${server.url}api/v1/me/parties`)).json()).parties.length;
  // `page.route` lets a request through if it is sent as the page goes away.
  await page.addInitScript(() => {
    const realFetch = window.fetch;
    window.fetch = (request, options) => {
      const address = request instanceof Request ? request.url : String(request);
      const isLost = address.includes("sign-out") && sessionStorage.getItem("is-back") === null;
      return isLost ? Promise.reject(new TypeError("offline")) : realFetch(request, options);
    };
  });
  await page.reload();
  await tablet.press("Sign out");
  await tablet.sees("Sign in with your card");
  await page.goto(`${server.url}party/${code}?play`);
  await expect(page).toHaveURL(/card$/);
  expect(await held()).toBe(1);
  await page.evaluate(() => sessionStorage.setItem("is-back", ""));
  await page.goto(server.url);
  await expect.poll(held).toBe(0);
  await expect(signedIn).toHaveCount(0);

  await page.goto(`${server.url}party/${code}`);
  const ask = async (): Promise<void> => {
    await tablet.press(page.getByText("I have no card"));
    await tablet.submit("Ask to join", { "Your name": "wei jie" });
  };
  await ask();
  await teacher.press("Turn away");
  await tablet.sees("You were not let in.");
  await ask();
  await expect(teacher.button("Let them in")).toBeDisabled();
  await teacher.page.getByRole("combobox", { name: "Their place" }).selectOption({ label: "Wei Jie (B)" });
  await teacher.press("Let them in");
  await tablet.sees("Not started");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Wei Jie (B)", exact: true })).toBeVisible();
});

test("typed questions outlast a reload, and two tabs that edit one set lose nothing", async ({
  server,
  newPlayer,
}) => {
  const teacher = await newPlayer(LAPTOP);
  await openClass(teacher, server.url, "Ada");
  const typed = ({ page }: Player) => page.getByLabel("Type or paste the questions");
  const save = async (player: Player): Promise<void> => {
    await player.press("Check the questions");
    await player.press("Save the set");
    await expect(player.button("Write a set")).toBeVisible();
  };
  await teacher.press("Questions");
  await teacher.press("Write a set");
  await teacher.page.getByLabel("The name of this set").fill("Sums");
  await typed(teacher).fill("1 + 1 | 2");
  await teacher.press("Assignments");
  await teacher.page.reload();
  await teacher.press("Questions");
  await expect(typed(teacher)).toHaveValue("1 + 1 | 2");
  await save(teacher);

  const other = new Player(await teacher.page.context().newPage(), false);
  await other.page.goto(teacher.page.url());
  for (const player of [other, teacher]) await player.press("Edit");
  await typed(teacher).fill("1 + 1 | 2\n2 + 2 | 4");
  await typed(other).fill("1 + 1 | 2\n3 + 3 | 6\n4 + 4 | 8");
  await save(teacher);
  await save(other);
  await other.sees("so yours was saved as a new set");
  const sets = other.page.getByRole("list", { name: "Your sets" }).getByRole("listitem");
  await expect(sets).toHaveCount(2);
  for (const count of [2, 3]) await expect(sets.filter({ hasText: `Questions: ${count}` })).toHaveCount(1);
});

test("a lesson cannot delete its class, the next starts afresh, and a teacher who tries a card gets back", async ({
  server,
  newPlayer,
}) => {
  const [teacher, pupil, absent] = [
    await newPlayer(LAPTOP),
    await newPlayer(TABLET),
    await newPlayer(TABLET),
  ];
  const { code, links } = await openClass(teacher, server.url, "Ada\nBo");
  await pupil.page.goto(links[0] ?? "");
  await teacher.press("Start a lesson");
  await teacher.press("Settings");
  await teacher.sees("Time zone");
  await expect(teacher.page.getByText("Delete this party")).toHaveCount(0);
  await teacher.press("Close");
  await teacher.sees("1 of 2 is here");
  await teacher.press("Start round 1");
  await confirm(teacher, "End round now");
  await teacher.press("Finish now");
  await teacher.sees("That’s the party!");
  await absent.page.goto(links[1] ?? "");
  await absent.sees("A lesson will start here by itself.");
  await expect(absent.page.locator("body")).not.toContainText("Ada");
  await teacher.press("Class");
  await teacher.press("Start a lesson");
  await expect(teacher.button("Start round 1")).toBeVisible();

  await teacher.page.goto(links[1] ?? "");
  await teacher.press("Sign out");
  await teacher.sees("Sign in with your card");
  await teacher.page.goto(`${server.url}party/${code}/class`);
  await teacher.press(/^Host it as/);
  await teacher.sees("Pupils: 2");
});

test("a card is not signed in while the page cannot tell whether a teacher is using the browser", async ({
  server,
  newPlayer,
}) => {
  const teacher = await newPlayer(LAPTOP);
  const { page } = teacher;
  const { code, links } = await openClass(teacher, server.url, "Ada");
  let signIns = 0;
  page.on("request", (request) => {
    if (request.url().endsWith("cards/sign-in")) signIns++;
  });
  await page.route(/me\/parties/, (route) => route.abort());
  await page.goto(links[0] ?? "");
  await teacher.sees("We cannot reach the server.");
  expect(signIns).toBe(0);

  await page.unroute(/me\/parties/);
  await teacher.press("Sign in");
  await teacher.sees("You have no work to do at the moment.");
  await page.goto(`${server.url}party/${code}/class`);
  await expect(teacher.button(/^Host it as/)).toBeVisible();
});

for (const [leaving, ...buttons] of [
  ["signs out", "Sign out"],
  ["logs out", "Not you?", "Log everyone out"],
]) {
  test(`homework is accepted although its pupil ${leaving} before it could be sent`, async ({
    server,
    newPlayer,
  }) => {
    await server.useFakeClock();
    const [teacher, pupil] = [await newPlayer(LAPTOP), await newPlayer(LAPTOP)];
    const { page } = pupil;
    const { code, links } = await openClass(teacher, server.url, "Ada");
    await teacher.press("Assignments");
    await teacher.press("Set an assignment");
    await teacher.page.getByRole("combobox", { name: "Game" }).selectOption({ label: "Whack-a-Mole" });
    await teacher.press("Set it");
    await teacher.sees("0 of 1 done");

    await allowSkipping(page);
    await page.goto(links[0] ?? "");
    await pupil.press("Play");
    await expectPhase(page, "playing");
    let tries = 0;
    await page.route(/\/finish/, (route) => route.abort().then(() => tries++));
    server.skip(60);
    await skipRestOfRun(page);
    await expect.poll(() => tries).toBeGreaterThan(0);
    await page.goto(server.url);
    for (const button of buttons) await pupil.press(button);
    const triesBefore = tries;
    await expect.poll(() => tries, { timeout: 30_000 }).toBeGreaterThan(triesBefore + 2);
    const classes = async (): Promise<string> =>
      (await page.request.get(`${server.url}api/v1/me/parties`)).text();
    expect(await classes()).toContain(code);

    const answer = page.waitForResponse(/\/finish/);
    await page.unroute(/\/finish/);
    expect((await answer).status()).toBe(200);
    await expect.poll(classes, { timeout: 30_000 }).not.toContain(code);
  });
}
