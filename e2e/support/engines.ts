// Firefox and WebKitGTK as Debian ships them. Playwright drives only builds of its own, so these use WebDriver.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";

export const ENGINES = ["Firefox", "WebKitGTK"] as const;
export type Engine = (typeof ENGINES)[number];

function firefox(port: number, downloads: string) {
  const binary = execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], {
    encoding: "utf8",
  });
  // With no sound card, Firefox would never start its audio clock.
  const prefs = {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "media.cubeb.force_mock_context": true,
  };
  return {
    command: ["geckodriver", `--port=${port}`, `--websocket-port=${port + 1}`],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: binary.trim(), args: ["-headless"], prefs },
    },
  };
}

/** It cannot run without a screen. */
function webKit(port: number) {
  return {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: { browserName: "MiniBrowser" },
  };
}

export interface Running {
  driver: WebDriver;
  stop: () => Promise<void>;
}

/** The browser keeps all its files in `home`, and saves downloads there. */
export async function startEngine(engine: Engine, port: number, home: string): Promise<Running> {
  const { command, capabilities } = engine === "Firefox" ? firefox(port, home) : webKit(port);
  const [program = "", ...flags] = command;
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, TMPDIR: home };
  const child: ChildProcess = spawn(program, flags, { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const exit = once(child, "exit");
  const kill = async (): Promise<void> => {
    // The minus sign names its whole group, with the browser and the screen.
    process.kill(-Number(child.pid));
    await exit;
  };
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    return { driver, stop: () => driver.quit().finally(kill) };
  } catch (error) {
    await kill();
    throw error;
  }
}
