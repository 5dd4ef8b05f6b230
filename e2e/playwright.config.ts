import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium: string =
  process.env.CHROMIUM ??
  execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"], {
    encoding: "utf8",
  }).trim();

export default defineConfig({
  testDir: "tests",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: chromium,
      // `localhost` counts as secure, which hides what a phone meets on a plain-HTTP LAN address.
      args: [
        "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--disable-quic",
      ],
    },
  },
});
