// The build's last step: the package's worklet, the parts that pages are packed from, and each game's page.
import { mkdir, writeFile } from "node:fs/promises";
import zopfli from "@gfx/zopfli";
import { minifySync } from "vite";
import { bundleScript } from "../src/cli/bundle.ts";
import { scriptOf } from "../src/cli/listed-game.ts";
import { minifyFurther } from "../src/cli/minify.ts";
import { readSite, serviceWorkerFor, WORKER } from "../src/cli/site/offline.ts";
import { GAMES } from "../src/games/list.ts";
import { contentBytes } from "../src/packer/contents.ts";
import { pageAround } from "../src/packer/page.ts";
import { PASCAL_RUNTIMES } from "../src/packer/pascal-page.ts";
import type { PartName } from "../src/porter/pascal/compiled.ts";
import { cached } from "./build-cache.ts";

/** This gains half as much as `minifyFurther`, and a little more after it. */
const minifyQuickly = (script: string): string => minifySync("page.js", script).code;

const worklet = minifyQuickly(await bundleScript('import "./browser/audio/worklet.js";'));
await writeFile(
  "dist/browser/audio/worklet-address.js",
  `export const WORKLET_ADDRESS = ${JSON.stringify(`data:text/javascript,${encodeURIComponent(worklet)}`)};\n`,
);

const unpacker = async (entry: string): Promise<string> => minifyFurther(await bundleScript(entry));

/** Zopfli's deflate is 7% smaller than the packer's own, and too slow for a whole run time while somebody waits. */
const deflated = (script: string, numiterations: number): Promise<Uint8Array> =>
  zopfli.zlibAsync(contentBytes({ title: "", script: minifyQuickly(script) }), { numiterations });

const PART_MAKERS: Readonly<Record<PartName, string>> = {
  graph: "createGraph",
  graph3: "createGraph3",
  hardware: "createHardware",
};

const pascalEntry = (names: readonly PartName[]): string => `
  ${names.map((name) => `import { ${PART_MAKERS[name]} as ${name} } from "./porter/pascal/run/${name}.js";`).join("")}
  import { playPascalPage } from "./standalone/pascal-page.js";
  playPascalPage({ ${names} });`;

/** Deflate looks back only 32 kB. With these first, modules that are alike come nearer to each other. */
const BBC_ORDER = ["machines/bbc/video/display", "porter/bbc/chips/wiring", "porter/bbc/os/routines", "porter/bbc/game"]
  .map((path) => `import {} from "./${path}.js";`)
  .join("");

/** The scripts of ported programs' pages, to which packer/port-page.ts adds only data. */
const PORT_RUNTIMES = {
  bbc: `${BBC_ORDER} import { playBbcPage } from "./standalone/bbc-page.js"; playBbcPage();`,
  "bbc-pokes": `
    import { engineFor } from "./porter/bbc/pokes.js";
    import { playBbcPage } from "./standalone/bbc-page.js";
    playBbcPage(engineFor);`,
  ...Object.fromEntries(PASCAL_RUNTIMES.map(({ name, parts }) => [name, pascalEntry(parts)])),
};

/** The last 3% takes five seconds for each, so only the run times whose pages have little room get it. */
const NEAR_THEIR_LIMITS = ["chopper", "bbc", "pascal-graph-hardware"];

const squeezed = (name: string, script: string): Promise<Uint8Array> =>
  cached(name, script, async () =>
    NEAR_THEIR_LIMITS.includes(name) ? deflated(await minifyFurther(script, true), 15) : deflated(script, 1),
  );

const parts = {
  unpack: await unpacker('import "./standalone/unpack/plain.js";'),
  inflate: await unpacker('import "./standalone/unpack/inflate.js";'),
  expand: await unpacker('import { expandPage } from "./standalone/unpack/expand.js"; expandPage();'),
  "expand-program": await unpacker(`
    import { followProgram } from "./packer/compress/program-clues.js";
    import { expandPage } from "./standalone/unpack/expand.js";
    expandPage(followProgram);`),
};

for (const folder of ["pages", "parts"]) await mkdir(`dist/site/${folder}`, { recursive: true });
for (const [name, script] of Object.entries(parts)) await writeFile(`dist/site/parts/${name}.js`, script);
for (const manifest of GAMES) {
  const packed = await squeezed(manifest.id, await scriptOf(manifest));
  await writeFile(`dist/site/pages/${manifest.id}.html`, pageAround(manifest.name, [packed], parts.unpack));
}
for (const [name, entry] of Object.entries(PORT_RUNTIMES)) {
  await writeFile(`dist/site/parts/${name}.bin`, await squeezed(name, await bundleScript(entry)));
}

await writeFile(`dist/site/${WORKER}`, await serviceWorkerFor(await readSite("dist/site")));
