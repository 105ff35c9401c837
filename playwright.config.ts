import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.ts";

export default defineConfig({
  testDir: "test/browser",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  // Each new profile would otherwise fetch the whole site for playing offline.
  use: { serviceWorkers: "block", launchOptions: chromiumOptions() },
});
