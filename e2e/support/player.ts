import { expect, type Locator, type Page } from "@playwright/test";

/** One person at one device, who does only what the screen lets them. */
export class Player {
  readonly page: Page;
  readonly #usesTouch: boolean;

  constructor(page: Page, usesTouch: boolean) {
    this.page = page;
    this.#usesTouch = usesTouch;
  }

  button(name: string | RegExp): Locator {
    const named = { name, exact: true };
    return this.page.getByRole("button", named).or(this.page.getByRole("link", named));
  }

  async press(target: string | RegExp | Locator): Promise<void> {
    const locator = typeof target === "string" || target instanceof RegExp ? this.button(target) : target;
    await (this.#usesTouch ? locator.tap() : locator.click());
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }

  get stage(): Locator {
    return this.page.getByRole("region", { name: "Table" });
  }

  get log(): Locator {
    return this.page.getByRole("region", { name: "Past rounds" }).getByRole("listitem");
  }

  async openMenu(lobbyUrl: string, game: string): Promise<void> {
    await this.page.goto(lobbyUrl);
    await expect(this.button("Sound")).toBeVisible();
    await this.press(new RegExp(`^${game}`));
  }

  async choose(group: string, value: string): Promise<void> {
    await this.press(this.page.getByRole("group", { name: group }).getByLabel(value, { exact: true }));
  }

  /** From a game's menu. Returns the invite link. */
  async invite(): Promise<string> {
    await this.press("Play a friend");
    return this.page.getByRole("textbox", { name: "Invite link" }).inputValue();
  }

  async accept(link: string): Promise<void> {
    await this.page.goto(link);
    await this.press("Join game");
    await expect(this.stage).toBeVisible();
  }

  async rename(name: string): Promise<void> {
    await this.press(this.page.getByTitle("Change your name"));
    await this.page.getByLabel("What should other players call you?").fill(name);
    await this.press("Save");
  }

  async showSigns(...signs: string[]): Promise<void> {
    for (const sign of signs) await this.press(new RegExp(`^${sign} beats`));
    await this.press("Lock in");
  }

  async showThumbs(raise: number, call?: number): Promise<void> {
    await this.press(`Raise ${raise}`);
    if (call !== undefined) await this.press(`Call ${call}`);
    await this.press("Lock in");
  }

  async tapHand(own: "left" | "right" | "only", theirs: "left" | "right"): Promise<void> {
    if (own !== "only") await this.press(new RegExp(`^Your ${own} hand`));
    await this.press(new RegExp(`’s ${theirs} hand.*Tap to make`));
  }

  async resign(): Promise<void> {
    await this.press("Resign");
    await this.press(this.page.getByRole("dialog").getByRole("button", { name: "Resign" }));
  }
}
