import { expect, type Locator, type Page, type WebSocket } from "@playwright/test";

export const PASSWORD = "walrus juggles teapots";

type Venue = "rooms" | "parties";

/** One person at one device, who does only what the screen lets them. */
export class Player {
  readonly page: Page;
  readonly usesTouch: boolean;
  /** The open sockets that the server has spoken on. */
  readonly #sockets = new Set<WebSocket>();

  constructor(page: Page, usesTouch: boolean) {
    this.page = page;
    this.usesTouch = usesTouch;
    page.on("websocket", (socket) => {
      socket.once("framereceived", () => this.#sockets.add(socket));
      socket.once("close", () => this.#sockets.delete(socket));
    });
    // A socket that goes with its document is not always reported as closed.
    page.on("request", (request) => request.isNavigationRequest() && this.#sockets.clear());
  }

  /** Waits for a socket that names the player. The one that a visitor had before joining does not count. */
  async expectConnected(venue: Venue = "rooms"): Promise<void> {
    const addresses = (): string[] => [...this.#sockets].map((socket) => socket.url());
    await expect.poll(addresses).toContainEqual(expect.stringMatching(`/${venue}/.+/socket.*[?&]as=.`));
  }

  /**
   * Closes the page so that the server knows at once. Without a socket to close, the player would count
   * as present for 20 s after their last request.
   */
  async leave(venue?: Venue): Promise<void> {
    await this.expectConnected(venue);
    await this.page.close();
  }

  button(name: string | RegExp): Locator {
    const named = { name, exact: true };
    return this.page.getByRole("button", named).or(this.page.getByRole("link", named));
  }

  async press(target: string | RegExp | Locator): Promise<void> {
    const locator = typeof target === "string" || target instanceof RegExp ? this.button(target) : target;
    await (this.usesTouch ? locator.tap() : locator.click());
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

  /** In a game's menu, which offers a set first. */
  async setLength(label = "One match"): Promise<void> {
    await this.page.getByRole("combobox", { name: "Length" }).selectOption({ label });
  }

  /** From a game's menu. Returns the invite link. */
  async invite(length?: string): Promise<string> {
    await this.setLength(length);
    await this.press("Play a friend");
    return this.page.getByRole("textbox", { name: "Invite link" }).inputValue();
  }

  async accept(link: string): Promise<void> {
    await this.page.goto(link);
    await this.press("Join game");
    await expect(this.stage).toBeVisible();
  }

  async rename(name: string): Promise<void> {
    await this.press(this.page.getByTitle(/^(Change your name|Your name and account)$/));
    await this.page.getByLabel("What should other players call you?").fill(name);
    await this.press("Save");
  }

  get nameTag(): Locator {
    return this.page.getByTitle("Your name and account");
  }

  /** One of the ways on from the name tag, such as Settings. */
  async openAccount(label: string): Promise<void> {
    await this.press(this.nameTag);
    await this.press(this.page.getByRole("dialog").getByText(label, { exact: true }));
  }

  /** Fills the visible fields with these labels, and presses the button. */
  async submit(button: string, fields: Record<string, string>): Promise<void> {
    for (const [label, text] of Object.entries(fields))
      await this.page.getByLabel(label, { exact: true }).filter({ visible: true }).fill(text);
    await this.press(this.page.getByRole("button", { name: button, exact: true }));
  }

  /** Returns the recovery code. */
  async signUp(lobbyUrl: string, name: string, more: Record<string, string> = {}): Promise<string> {
    await this.page.goto(`${lobbyUrl}signup`);
    await this.submit("Sign up", { Name: name, Password: PASSWORD, ...more });
    return this.takeRecoveryCode();
  }

  async takeRecoveryCode(): Promise<string> {
    const code = await this.page.getByText(/^(\w{4}-){4}\w{4}$/).innerText();
    await this.press("I have written it down");
    return code;
  }

  async logIn(lobbyUrl: string, name: string, password: string = PASSWORD): Promise<void> {
    await this.page.goto(`${lobbyUrl}login`);
    await this.submit("Log in", { "Name or email": name, Password: password });
  }

  /** Wins a new match of Zha in one round. */
  async beat(lobbyUrl: string, loser: Player): Promise<void> {
    await this.openMenu(lobbyUrl, "Zha");
    await loser.accept(await this.invite());
    await this.showSigns("Plane", "Plane");
    await loser.showSigns("Human", "Human");
    await this.sees("You win!");
  }

  rows(table: string): Locator {
    return this.page.getByRole("table", { name: table }).locator("tbody tr");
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
