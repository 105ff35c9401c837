import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.ts";

export default defineConfig({
  testDir: "test/browser",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: chromiumOptions() },
});
