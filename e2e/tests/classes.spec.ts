// A class that a teacher keeps.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expectAccessible } from "../support/access.ts";
import {
  type Answered,
  answerQuestions,
  openInLibreOffice,
  putCardsAway,
  scanPrintout,
  setUpClass,
} from "../support/class.ts";
import { test as base, DESKTOP, expect, PHONE } from "../support/fixtures.ts";
import { confirm } from "../support/party.ts";
import { Player } from "../support/player.ts";

const DAY_SECONDS = 24 * 60 * 60;
const TABLET = { ...PHONE, reducedMotion: "reduce" } as const;
const LAPTOP = { ...DESKTOP, reducedMotion: "reduce", timezoneId: "UTC" } as const;
const ANSWERS = { "7 × 8": "56", "<b>水</b>": "water", "=2+2": "4", "The capital of Peru": "Lima" };

const test = base.extend<{ folder: string }>({
  folder: async ({ browserName: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "recess-class-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const cardCodes = ({ page }: Player): Promise<string[]> => page.locator(".card-code").allInnerTexts();

const rightIn = (all: Answered[]): number => all.filter(({ isRight }) => isRight).length;

const perCent = (all: Answered[]): number => Math.round((100 * rightIn(all)) / all.length);

async function expectSignedIn({ page }: Player, name: string): Promise<void> {
  await expect(page.getByRole("heading", { name })).toBeVisible();
}

async function pick({ page }: Player, choices: Record<string, string>): Promise<void> {
  for (const [name, label] of Object.entries(choices))
    await page.getByRole("combobox", { name }).selectOption({ label });
}

test("a class has a lesson in one week and homework in the next, and its report adds up", async ({
  server,
  newPlayer,
  folder,
}) => {
  test.setTimeout(360_000);
  await server.useFakeClock();
  const teacher = await newPlayer(LAPTOP);
  const list =
    "Reg No;Name;Date of birth\r\n01;Zoë Lim;2019-03-04\r\n02;=SUM(A1);2019-05-06\r\n03;陈伟杰;2019-07-08\r\n";
  const file = { name: "4K.csv", mimeType: "text/csv", buffer: Buffer.from(`\uFEFF${list}`) };
  const code = await setUpClass(teacher, server.url, file);
  const [zoesCard = "", sumsCard = ""] = await cardCodes(teacher);
  await expectAccessible(teacher);
  await putCardsAway(teacher);

  await teacher.press("Questions");
  await teacher.press("Write a set");
  const lines = Object.entries(ANSWERS).map((pair) => pair.join(" | "));
  await teacher.submit("Check the questions", {
    "The name of this set": "Our quiz",
    "Type or paste the questions": lines.join("\n"),
  });
  await teacher.press("Save the set");
  await expect(teacher.page.getByRole("list", { name: "Your sets" })).toContainText("Questions: 4");

  /** The tablets are wiped each night. One pupil scans their card, and the other types it. */
  const signIn = async (): Promise<[Player, Player]> => {
    const [zoe, sum] = [await newPlayer(TABLET), await newPlayer(TABLET)];
    await zoe.page.goto(`${server.url}card#${zoesCard}`);
    await expectSignedIn(zoe, "Zoë Lim");
    await sum.page.goto(`${server.url}card`);
    await sum.submit("Sign in", { "The code on your card": sumsCard.toLowerCase().replaceAll("-", " ") });
    await expectSignedIn(sum, "=SUM(A1)");
    return [zoe, sum];
  };
  let [zoe, sum] = await signIn();
  await teacher.press("Start a lesson");
  await teacher.press("Line-up");
  const rounds = teacher.page.getByRole("list", { name: "Rounds" }).getByRole("listitem");
  for (let left = 3; left > 0; left--) {
    await expect(rounds).toHaveCount(left);
    await teacher.press(teacher.button("Remove").first());
  }
  await expect(rounds).toHaveCount(0);
  await pick(teacher, { Game: "Whack-a-Mole", Level: "Easy", Questions: "Our quiz" });
  await teacher.press("Add this round");
  await expect(rounds).toHaveText([/Our quiz/]);
  await teacher.press("Close");
  await teacher.press("Players");
  await teacher.press(teacher.page.getByText("Teams", { exact: true }));
  await teacher.press("Draw by lot");
  await expect(teacher.page.getByRole("combobox", { name: "Zoë Lim" })).toBeVisible();
  await teacher.press("Close");
  await teacher.press("Start round 1");
  const lesson = await Promise.all([
    answerQuestions(zoe, ANSWERS, { misses: ["<b>水</b>"], questions: 4 }),
    answerQuestions(sum, ANSWERS, { misses: ["<b>水</b>", "7 × 8"], questions: 4 }),
  ]);
  await confirm(teacher, "End round now");
  await expect(teacher.page.getByRole("list", { name: "Teams" }).getByRole("listitem")).toHaveCount(2);

  await teacher.page.goto(`${server.url}party/${code}/class?tab=work`);
  await teacher.press("Set an assignment");
  await pick(teacher, { Level: "Easy", Questions: "Our quiz" });
  const due = new Date(Date.now() + 4000 * DAY_SECONDS).toISOString().slice(0, 10);
  await teacher.submit("Set it", { "Due on": due, "Goal score": "5", Attempts: "1" });
  await teacher.sees("0 of 3 done");
  for (const { page } of [zoe, sum]) await page.close();

  server.skip(7 * DAY_SECONDS);
  await server.restart();
  [zoe, sum] = await signIn();
  await expectAccessible(zoe);
  for (const pupil of [zoe, sum]) await pupil.press("Play");
  // The game lasts a minute. A question that is left open in its last seconds has no time to run out.
  const homework = await Promise.all([
    answerQuestions(zoe, ANSWERS, { misses: [], secondsLeft: 6 }),
    answerQuestions(sum, ANSWERS, { misses: Object.keys(ANSWERS), secondsLeft: 6 }),
  ]);
  await zoe.sees(`Your teacher has your score of ${homework[0].length}.`);
  await sum.sees("Your teacher has your score of 0.");
  await sum.sees("The goal is 5, so you are not there yet.");
  await zoe.press(zoe.page.getByRole("button", { name: "Back to your work" }));
  await zoe.sees("Done late");
  await expect(zoe.button(/^Play/)).toHaveCount(0);

  await teacher.page.reload();
  await teacher.sees("1 of 3 done");
  await teacher.press("Report");
  const cells = (name: string) =>
    teacher.page.getByRole("table", { name: "Pupils by week" }).getByRole("row", { name }).getByRole("cell");
  await expect(cells("Zoë Lim")).toHaveText(["–", "75%", "100%"]);
  await expect(cells("=SUM(A1)")).toHaveText(["–", "50%", "0%"]);
  await expect(cells("陈伟杰")).toHaveText(["–", "–", "–"]);
  const named = (name: string) => teacher.page.getByRole("region", { name }).locator("li b");
  await expect(named("May need help")).toHaveText(["=SUM(A1)"]);
  await expect(named("Work not done")).toHaveText(["=SUM(A1)", "陈伟杰"]);
  const missed = teacher.page.getByRole("table", { name: "Questions missed most" });
  for (const prompt of Object.keys(ANSWERS)) {
    const times = [...lesson, ...homework].flat().filter((one) => one.prompt === prompt);
    const row = missed.getByRole("row").filter({ hasText: prompt });
    await expect(row.getByRole("cell").last()).toHaveText(
      `${times.length - rightIn(times)} of ${times.length}`,
    );
  }
  await expectAccessible(teacher);

  const [zoes, sums] = [lesson[0].concat(homework[0]), lesson[1].concat(homework[1])];
  expect((await openInLibreOffice(teacher, "Spreadsheet (.xlsx)", folder)).slice(1)).toEqual([
    `"Zoë Lim","01",2,${zoes.length},${perCent(zoes)},,0,`,
    `"=SUM(A1)","02",2,${sums.length},${perCent(sums)},,1,"Many wrong answers. Has not reached a goal."`,
    `"陈伟杰","03",0,0,,,1,`,
  ]);
  const weeks = await openInLibreOffice(teacher, "CSV", folder);
  const [done, tried] = [homework[0].length, homework[1].length];
  expect(weeks.slice(1).map((row) => row.replace(/"?\d{4}-\d\d-\d\d"?/, "Monday"))).toEqual([
    `"Zoë Lim","'01",Monday,1,4,3,75,`,
    `"Zoë Lim","'01",Monday,1,${done},${done},100,`,
    `"'=SUM(A1)","'02",Monday,1,4,2,50,`,
    `"'=SUM(A1)","'02",Monday,1,${tried},0,0,`,
    `"陈伟杰","'03",Monday,0,0,0,,`,
    `"陈伟杰","'03",Monday,0,0,0,,`,
  ]);
});

test("each of 35 printed cards scans, after a reload too, and signs in its own pupil", async ({
  server,
  newPlayer,
  folder,
}) => {
  const teacher = await newPlayer(LAPTOP);
  const names = Array.from(
    { length: 35 },
    (_, index) => `${index + 1}\tWilhelmina Featherstonehaugh ${index + 1}`,
  );
  await setUpClass(teacher, server.url, names.join("\n"));
  await teacher.page.reload();
  await expect(teacher.page.locator(".card-sheet .qr-code path")).toHaveCount(35);
  const links = (await cardCodes(teacher)).map((code) => `${server.url}card#${code}`);
  expect((await scanPrintout(teacher, folder)).sort()).toEqual(links.toSorted());

  const tablet = await newPlayer(TABLET);
  await tablet.page.goto(links[34] ?? "");
  await expectSignedIn(tablet, "Featherstonehaugh 35");
  const otherTab = new Player(await tablet.page.context().newPage(), true);
  await otherTab.page.goto(tablet.page.url());
  await expectSignedIn(otherTab, "Featherstonehaugh 35");
  await tablet.press("Sign out");
  for (const pupil of [tablet, otherTab]) await expectSignedIn(pupil, "Sign in with your card");
  await expect(otherTab.page.locator("body")).not.toContainText("Wilhelmina");
  await tablet.page.goto(links[6] ?? "");
  await expectSignedIn(tablet, "Featherstonehaugh 7");
});

test("a pupil with no card is let in with one press, and a replaced card stops working", async ({
  server,
  newPlayer,
}) => {
  const [teacher, pupil] = [await newPlayer(LAPTOP), await newPlayer(TABLET)];
  const code = await setUpClass(teacher, server.url, "Ada Lovelace\nAlan Turing");
  const [lost = ""] = await cardCodes(teacher);
  await putCardsAway(teacher);
  await pupil.page.goto(`${server.url}party/${code}`);
  await pupil.press(pupil.page.getByText("I have no card"));
  await expect(pupil.page.locator("body")).not.toContainText(/Lovelace|Turing|Kingfisher/);
  await pupil.submit("Ask to join", { "Your name": "ada" });
  await expect(teacher.button("Let them in")).toBeVisible();
  for (const player of [teacher, pupil]) await expectAccessible(player);
  await teacher.press("Let them in");
  await expectSignedIn(pupil, "Ada Lovelace");

  await teacher.press(/^Ada Lovelace/);
  await teacher.press("Replace their card");
  await teacher.press("Make a new card");
  await expect(teacher.page.locator(".card-code")).toHaveCount(1);
  const [fresh = ""] = await cardCodes(teacher);
  await pupil.submit("Sign in", { "The code on your card": lost });
  await pupil.sees("That card does not work.");
  await pupil.submit("Sign in", { "The code on your card": fresh });
  await expectSignedIn(pupil, "Ada Lovelace");
});
