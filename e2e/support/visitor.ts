import { expect } from "@playwright/test";
import { By, Key, type WebDriver, type WebElement } from "selenium-webdriver";

const PATIENCE = { timeout: 30_000, intervals: [100] };

/** Runs in the page. A control's name is its label, or else its text. */
function findControl(pattern: string): Element | undefined {
  const top = document.querySelector("dialog[open]") ?? document;
  const found = [...top.querySelectorAll<HTMLElement>("a, button, summary")].find((control) => {
    // biome-ignore lint/performance/useDomNodeTextContent: it must leave out hidden words, and part blocks.
    const name = (control.getAttribute("aria-label") ?? control.innerText).replace(/\s+/g, " ").trim();
    const isUsable = control.getClientRects().length > 0 && !control.closest("[inert], [aria-disabled]");
    return isUsable && new RegExp(pattern).test(name);
  });
  // WebDriver would leave it at the edge of the screen, where a banner may cover it.
  found?.scrollIntoView({ block: "center" });
  return found;
}

/** Runs in the page. WebDriver gives no way to read the console. */
function collectFaults(): void {
  const note = (fault: unknown): void => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`;
  };
  console.error = note;
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
}

/** Like a `Player`, but in a browser that WebDriver drives. */
export class Visitor {
  readonly driver: WebDriver;

  constructor(driver: WebDriver) {
    this.driver = driver;
  }

  async open(url: string): Promise<void> {
    await this.driver.get(url);
    await this.driver.executeScript(collectFaults);
  }

  /** It tries again while the control is missing, covered or being redrawn. */
  async press(name: string | RegExp): Promise<void> {
    const pattern = typeof name === "string" ? `^${name}$` : name.source;
    await expect(async () => {
      const control = await this.driver.executeScript<WebElement | null>(findControl, pattern);
      if (!control) throw new Error(`Nothing is called ${name}.`);
      await control.click();
    }).toPass(PATIENCE);
  }

  async click(selector: string): Promise<void> {
    await expect(() => this.driver.findElement(By.css(selector)).click()).toPass(PATIENCE);
  }

  async type(...keys: string[]): Promise<void> {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Fills the page's first field, and presses Enter. */
  async answer(text: string): Promise<void> {
    await this.click("form input");
    await this.type(text, Key.ENTER);
  }

  texts(selector: string): Promise<string[]> {
    const read = (css: string) => [...document.querySelectorAll(css)].map((one) => one.textContent);
    return this.driver.executeScript(read, selector);
  }

  boxOf(selector: string): Promise<DOMRect> {
    const measure = (css: string) => document.querySelector(css)?.getBoundingClientRect().toJSON();
    return this.driver.executeScript(measure, selector);
  }

  async waitFor(selector: string): Promise<void> {
    await expect.poll(() => this.texts(selector), { ...PATIENCE, message: selector }).not.toEqual([]);
  }

  async sees(text: string): Promise<void> {
    const read = () => this.driver.findElement(By.css("body")).getText();
    await expect.poll(read, PATIENCE).toContain(text);
  }

  /** Panics and other errors, from every page that was opened. */
  faults(): Promise<string> {
    return this.driver.executeScript(() => sessionStorage.faults ?? "");
  }
}
