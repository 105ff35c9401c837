import { test as base } from "@playwright/test";
import { serveArcade } from "../../scripts/chromium.ts";

/** Each worker serves the built arcade at its own `address`. */
export const served = base.extend({
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { address, server } = await serveArcade();
      await use(address);
      server.kill();
    },
    { scope: "worker" },
  ],
});
