import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
});
