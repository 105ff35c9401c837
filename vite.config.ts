import { defineConfig } from "vite";

export default defineConfig({
  root: "src/arcade",
  // Relative addresses let the site work under any path.
  base: "./",
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    target: "es2022",
    modulePreload: { polyfill: false },
    // Has Chromium compile each script on another thread as it loads, and not each function in the middle of play.
    rolldownOptions: { output: { postBanner: "//# allFunctionsCalledOnLoad" } },
  },
});
