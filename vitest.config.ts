import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    testTimeout: 60_000,
    // The library has no module-level state, so files can share a process, and load it once.
    isolate: false,
    maxWorkers: "100%",
  },
});
