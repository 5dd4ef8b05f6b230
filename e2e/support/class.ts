// Setting up a class, and answering its questions, by what is on the screen.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Player } from "./player.ts";
import { expectPhase } from "./solo.ts";

export interface Answered {
  prompt: string;
  isRight: boolean;
}

/** Returns its code, and leaves the teacher at the sheet of cards. A list is pasted, or else a file. */
export async function setUpClass(
  teacher: Player,
  lobbyUrl: string,
  list: string | { name: string; mimeType: string; buffer: Buffer },
): Promise<string> {
  await teacher.page.goto(`${lobbyUrl}party`);
  await teacher.submit("Set up a class", { "The name of your class": "4 Kingfisher" });
  if (typeof list === "string") await teacher.submit("Check the list", { "Paste your class list": list });
  else await teacher.page.getByLabel("Upload a file").setInputFiles(list);
  await teacher.press("Add them to the class");
  await expect(teacher.page.locator(".card-sheet .qr-code path").first()).toBeVisible();
  return teacher.page.url().split("/").at(-2) ?? "";
}

export async function putCardsAway(teacher: Player): Promise<void> {
  await teacher.press("Done");
  await teacher.press("Put them away");
}

/** Prints the page, and returns what each QR code in the PDF says. */
export async function scanPrintout({ page }: Player, folder: string): Promise<string[]> {
  await page.pdf({ path: join(folder, "cards.pdf"), format: "A4" });
  execFileSync("pdftoppm", ["-r", "150", "-png", "cards.pdf", "page"], { cwd: folder });
  const pages = readdirSync(folder).filter((name) => name.startsWith("page"));
  const found = execFileSync(
    "zbarimg",
    ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", ...pages],
    { cwd: folder },
  );
  return found.toString().trim().split("\n");
}

/** Downloads a file, and returns its first sheet as LibreOffice shows it. Cells of text are in quotes. */
export async function openInLibreOffice(teacher: Player, button: string, folder: string): Promise<string[]> {
  const coming = teacher.page.waitForEvent("download");
  await teacher.press(button);
  const download = await coming;
  const name = download.suggestedFilename();
  await download.saveAs(join(folder, name));
  // With no window, LibreOffice does not look at a byte order mark, so it is told what its dialog would offer.
  const readAs = name.endsWith(".csv") ? ["--infilter=CSV:44,34,76"] : [];
  const saveAs = [...readAs, "--convert-to", "txt:Text - txt - csv (StarCalc):44,34,76,1,,0,true", name];
  execFileSync("soffice", [`-env:UserInstallation=file://${folder}/profile`, "--headless", ...saveAs], {
    cwd: folder,
  });
  return readFileSync(join(folder, name.replace(/\w+$/, "txt")), "utf8")
    .trim()
    .split("\n");
}

/** Plays Whack-a-Mole until either limit, and gets every question right but those in `misses`. */
export async function answerQuestions(
  pupil: Player,
  answers: Record<string, string>,
  plan: { misses: string[]; questions?: number; secondsLeft?: number },
): Promise<Answered[]> {
  await expectPhase(pupil.page, "playing");
  return pupil.page.evaluate(
    async ({ answers, misses, questions = Infinity, secondsLeft }) => {
      const until = async (isSo: () => unknown): Promise<void> => {
        while (!isSo()) await new Promise(requestAnimationFrame);
      };
      const signs = (): Element[] => [...document.querySelectorAll(".mole-sign")];
      const isSettled = (): boolean => signs().some((sign) => sign.classList.contains("right"));
      // It goes by the game's clock, which falls behind the real one whenever the page stalls.
      const isTimeToStop = (): boolean => {
        if (secondsLeft === undefined) return false;
        const shown = document.querySelector('[aria-label="Time"] b')?.textContent;
        if (!shown) throw new Error("the game shows no clock");
        return shown.split(":").reduce((sum, part) => 60 * sum + Number(part), 0) <= secondsLeft;
      };
      const answered: Answered[] = [];
      while (answered.length < questions && !isTimeToStop()) {
        await until(() => signs().length > 1 && !isSettled());
        const prompt = document.querySelector(".quiz-prompt")?.textContent ?? "";
        const isRight = !misses.includes(prompt);
        const hole = signs()
          .find((sign) => (sign.textContent === answers[prompt]) === isRight)
          ?.closest(".hole");
        // A mole cannot be hit at the start of its rise, and a swing that is too early only stuns.
        while (!isSettled()) {
          await new Promise((later) => setTimeout(later, 350));
          hole?.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, isPrimary: true }));
          const patienceEnds = performance.now() + 300;
          await until(() => isSettled() || performance.now() > patienceEnds);
        }
        answered.push({ prompt, isRight });
      }
      return answered;
    },
    { answers, ...plan },
  );
}
