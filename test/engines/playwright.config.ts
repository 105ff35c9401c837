// Playwright only runs these tests. It cannot drive a system's own Firefox or WebKit, so support/ does that.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 60_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
