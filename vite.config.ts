import { defineConfig, type Plugin } from "vite";

/** Has the audio worklet bundled into a file of its own, and gives the library that file's address. */
const audioWorklet: Plugin = {
  name: "audio-worklet",
  load: {
    filter: { id: /\/browser\/audio\/worklet-address\.ts$/ },
    handler: () => 'export { default as WORKLET_ADDRESS } from "./worklet.ts?worker&url";',
  },
};

export default defineConfig({
  root: "src/arcade",
  // Relative addresses let the site work under any path.
  base: "./",
  plugins: [audioWorklet],
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    target: "es2022",
    // Its list of every script would add 1 kB to a first visit.
    modulePreload: false,
    rolldownOptions: {
      output: {
        // Has Chromium compile each script on another thread as it loads, and not each function in the middle of play.
        postBanner: "//# allFunctionsCalledOnLoad",
        // A few large files compress better than many small ones. A group takes whatever its modules import, too.
        codeSplitting: {
          groups: [
            { name: "arcade", tags: ["$initial"] },
            {
              name: "menus",
              test: /\/games\/kit\/(menu|name-entry|narrated|scores)\.ts$|\/core\/(picture|clamp)\.ts$/,
            },
            { name: "levels", test: /\/games\/kit\/level-text\.ts$/ },
            { name: "egg-rules", test: /\/games\/egg\/(rules\/.*|level-file)\.ts$/ },
            { debugName: "games", name: (path) => /\/games\/([^/]+)\/load\.ts$/.exec(path)?.[1] },
          ],
        },
      },
    },
  },
});
