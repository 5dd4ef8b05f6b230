// What a learner does at each step of each tutorial.
import { expect } from "@playwright/test";
import type { Player } from "./player.ts";
import { square } from "./snark.ts";
import { keysForAmounts, routeToPig, spotMole, tapOnKeypad, typeOnNumpad } from "./solo.ts";

type Step = (player: Player) => Promise<void>;

const then =
  (button: string, step: Step): Step =>
  async (player) => {
    await step(player);
    await player.press(button);
  };

const type = ({ page, usesTouch }: Player, keys: string[]): Promise<void> =>
  usesTouch ? tapOnKeypad(page, keys) : typeOnNumpad(page, keys);

/** Goes on until the coach has moved on, since a mole can duck and a shot can miss. */
const until =
  (attempt: Step): Step =>
  async (player) => {
    const speech = player.page.locator(".coach [role=status]");
    const before = await speech.innerText();
    await expect(async () => {
      await attempt(player);
      expect(await speech.allInnerTexts()).not.toEqual([before]);
    }).toPass({ intervals: [50], timeout: 60_000 });
  };

const bop: Step = async ({ page, usesTouch }) => {
  const mole = await spotMole(page);
  if (mole) await (usesTouch ? page.touchscreen.tap(mole.x, mole.y) : page.mouse.click(mole.x, mole.y));
};

const hold =
  (key: string): Step =>
  ({ page }) =>
    page.keyboard.press(key, { delay: 300 });

export const TUTORIALS: Record<string, Step[]> = {
  Zha: [
    then("Next", (player) => player.showSigns("Plane", "Bomb")),
    then("Next", (player) => player.showSigns("Bomb", "Bomb")),
    then("Finish", (player) => player.showSigns("Human", "Plane")),
  ],
  Thumbs: [
    then("Next", (player) => player.showThumbs(2, 3)),
    then("Next", (player) => player.showThumbs(0)),
    then("Finish", (player) => player.showThumbs(1, 3)),
  ],
  Chopsticks: [
    then("Next", (player) => player.tapHand("left", "right")),
    then("Next", async (player) => {
      // Both hands have one until the coach's tap has landed.
      await expect(player.button(/^Your .* hand: 1 finger/)).toHaveCount(1);
      await player.press(/^Your .* hand: 1 finger/);
      await player.press(/^Add to my other hand/);
    }),
    then("Next", (player) => player.press(/^Split/)),
    then("Next", async (player) => {
      await player.press(/^Your .* hand: 4 fingers/);
      await player.press(/^Coach’s .* hand: 2 fingers/);
    }),
    then("Finish", async (player) => {
      await player.press(/^Your .* hand: 4 fingers/);
      await player.press(/^Coach’s .* hand: 1 finger/);
    }),
  ],
  "Hunt the Snark": [
    (player) => player.press(square(player.page, "C3")),
    async (player) => {
      await expect(square(player.page, "C3")).toHaveAccessibleName(/clue north-east$/);
      await player.press(square(player.page, "D2"));
    },
    then("Finish", async (player) => {
      await expect(square(player.page, "D2")).toHaveAccessibleName("D2, ammo, clue east");
      await player.press(square(player.page, "E2"));
    }),
  ],
  "Whack-a-Mole": [
    (player) => player.press("Start"),
    until(bop),
    until((player) => player.press(player.button(/^Hole \d$/).first())),
    until(bop),
  ],
  NumWarrior: [
    async (player) => {
      // A step that lands on a pig would finish two lessons at once.
      const beside = player.page.locator(".tile.beside:not(:has(.pig))").first();
      await type(player, [await beside.innerText()]);
    },
    async (player) => type(player, (await routeToPig(player.page)).slice(0, -1)),
    (player) => type(player, ["enter"]),
    async (player) => type(player, await routeToPig(player.page)),
  ],
  "Ten-Key Test": [
    async (player) => type(player, await keysForAmounts(player.page, 1)),
    async (player) => type(player, [(await keysForAmounts(player.page, 1))[0] === "5" ? "6" : "5"]),
    (player) => type(player, ["backspace"]),
    async (player) => type(player, await keysForAmounts(player.page, 2)),
  ],
  "Blaster Run": [
    until(hold("KeyD")),
    until(hold("Space")),
    until(hold("KeyR")),
    until(hold("KeyE")),
    until(hold("KeyQ")),
  ],
};
