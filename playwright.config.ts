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
  use: {
    // Each new profile would otherwise fetch the whole site for playing offline.
    serviceWorkers: "block",
    // The same engine without the windows round it, which halves the cost of a short test.
    launchOptions: chromiumOptions("chromium-headless-shell"),
  },
});
