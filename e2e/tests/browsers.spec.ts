// Browsers that translate, force colours, lack WebAssembly or are as old as Safari 16.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "@playwright/test";
import { DESKTOP, expect, PHONE, test } from "../support/fixtures.ts";
import { hostParty, joinParty } from "../support/party.ts";
import { newGame, openSwamp, search } from "../support/snark.ts";
import { showOriginal, translate } from "../support/translator.ts";

test("prompts and Snark's news stay live on a translated page", async ({ server, newPlayer }) => {
  const player = await newPlayer({ ...DESKTOP, reducedMotion: "reduce" });
  const { page } = player;
  const prompt = page.locator(".prompt");
  await page.goto(`${server.url}play/zha/together`);
  await player.press("I am Player 1");
  await translate(page);
  await expect(prompt).toHaveText("«You attack. Pick 2 signs.»");
  await player.press(/Plane.*beats Human/);
  await expect(prompt).toHaveText("Plane, and 1 more to attack.");
  await translate(page);
  await expect(prompt).toHaveText("«Plane, and 1 more to attack.»");
  await showOriginal(page);
  await expect(prompt).toHaveText("Plane, and 1 more to attack.");
  await player.press(/^Bomb beats/);
  await expect(prompt).toHaveText("Plane + Bomb. Lock it in!");
  await translate(page);
  await player.press(/Lock in/);
  await player.sees("Pass to Player 2");

  await player.openMenu(server.url, "Hunt the Snark");
  await openSwamp(player, "7 × 7", "3", false);
  await newGame(player);
  const news = page.locator(".hunt-news");
  await translate(page);
  await search(player, "C3");
  await expect(news).toHaveText(/^[^«]+/);
  await expect(news).not.toContainText("Pick a square");
});

test("the projector's clock runs on a translated page, and text comes and goes", async ({
  server,
  newPlayer,
}) => {
  const [host, pupil] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
  const code = await hostParty(host, server.url, [["Zha"]]);
  await translate(host.page);
  await joinParty(pupil, server.url, code, "Ada");
  await host.sees("1 player");
  await translate(host.page);
  await host.press(/Start round 1/);
  const clock = host.page.locator(".round-clock");
  await expect(clock).toHaveText(/\d:\d\d/);
  await translate(host.page);
  await expect(clock).toHaveText(/^\d+:\d\d/);
  await expect(host.page.getByText("Start round 1")).toHaveCount(0);
});

test("a browser with WebAssembly switched off is told so", async ({ server, newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await player.page.goto(server.url);
  await player.sees("The games need WebAssembly, which is switched off in this browser.");
  await expect(player.page.getByText("Check your connection")).toBeHidden();
});

/** All that tells one thing from another by its look, apart from its contents. */
function look(thing: Locator): Promise<string> {
  return thing.evaluate((element) => {
    const { backgroundColor, borderColor, borderStyle, outlineStyle } = getComputedStyle(element);
    return [backgroundColor, borderColor, borderStyle, outlineStyle].join();
  });
}

test("states can be told apart in forced colours", async ({ server, newPlayer }) => {
  const player = await newPlayer({ ...DESKTOP, forcedColors: "active", reducedMotion: "reduce" });
  const { page } = player;
  const expectApart = async (one: string, other: string): Promise<void> => {
    const looks = [await look(page.locator(one).first()), await look(page.locator(other).first())];
    expect.soft(looks[0], one).not.toBe(looks[1]);
  };
  await page.goto(`${server.url}play/thumbs/bot`);
  await player.press("Raise 1");
  await expect.soft(page.locator(".pip .icon").filter({ visible: true })).toHaveCount(0);
  await expectApart('.key[aria-pressed="true"]', '.key[aria-pressed="false"]');

  await page.goto(`${server.url}play/chopsticks/bot`);
  await expectApart(".hand-button.pickable", ".far .hand-button");

  await page.goto(`${server.url}leaderboards/zha`);
  await expectApart(".tab[aria-current]", ".tab:not([aria-current])");

  await player.openMenu(server.url, "Hunt the Snark");
  await expectApart(".choices :checked + span", ".choices input:not(:checked) + span");
  await openSwamp(player, "7 × 7", "3", false);
  await newGame(player);
  for (const name of ["C3", "B2", "D4"])
    if ((await page.locator(".clue").count()) === 0) await search(player, name);
  await page.locator(".clue").first().focus();
  await expectApart(".square[data-lit]", '.square[data-state="unsearched"]:not([data-lit])');

  await page.goto(`${server.url}play/tenkey/run?level=stage-1`);
  await expectApart('.pad-key[data-control="7"]', '.pad-key[data-control="8"]');
});

test("the stylesheets have nothing that Safari 16 would drop", async ({ server, newPlayer }) => {
  const { page } = await newPlayer(PHONE);
  await page.goto(server.url);
  const folders = readdirSync(join(import.meta.dirname, "../../crates/web/styles"), { withFileTypes: true });
  const parts = folders.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const faults = await page.evaluate(async (parts) => {
    const addresses = ["style", ...parts].map(
      (name) => new URL(`${name}.css`, document.styleSheets[0]?.href ?? ""),
    );
    const answers = await Promise.all(addresses.map((address) => fetch(address)));
    const text = (await Promise.all(answers.map((answer) => answer.text()))).join("\n");
    const sheet = await new CSSStyleSheet().replace(text);
    const found = answers.filter(({ ok }) => !ok).map(({ url }) => `${url} is missing`);
    const walk = (rules: CSSRuleList | undefined, isOptional: boolean): void => {
      for (const rule of rules ?? []) {
        const opening = rule.cssText.split("{")[0];
        if (rule instanceof CSSStyleRule) {
          if (rule.cssRules.length > 0) found.push(`nesting in ${opening}`);
          if (!isOptional && /color-mix|light-dark|subgrid|\dr?lh\b|\((from|in) /.test(rule.cssText))
            found.push(`a newer value in ${opening}`);
          if (/:(popover-open|user-invalid|user-valid|dir\()/.test(rule.selectorText))
            found.push(`${opening}`);
        } else if (rule instanceof CSSMediaRule && /[<>=]| or /.test(rule.conditionText)) {
          found.push(`a newer query in ${opening}`);
        } else if (/^@(property|scope|starting-style)/.test(rule.cssText)) {
          found.push(`${opening}`);
        } else if (rule instanceof CSSGroupingRule) {
          walk(rule.cssRules, isOptional || rule instanceof CSSSupportsRule);
        }
      }
    };
    walk(sheet.cssRules, false);
    // The browser folds a prefixed property into the plain one, so these are read from the text.
    for (const [, head, body = ""] of text.matchAll(/([^{}]*)\{([^{}]*)/g))
      for (const [, name] of body.matchAll(/^(user-select|backdrop-filter|text-size-adjust):/gm))
        if (!body.includes(`-webkit-${name}:`)) found.push(`${name} with no prefix in ${head?.trim()}`);
    return found;
  }, parts);
  expect(faults).toEqual([]);
});
