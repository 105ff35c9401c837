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

const worklet = await bundleScript('import "./browser/audio/worklet.js";');
await writeFile(
  "dist/browser/audio/worklet-address.js",
  `export const WORKLET_ADDRESS = ${JSON.stringify(`data:text/javascript,${encodeURIComponent(worklet)}`)};\n`,
);

const unpacker = async (name: string): Promise<string> =>
  minifyFurther(await bundleScript(`import "./standalone/unpack/${name}.js";`));

/** Zopfli's deflate is 7% smaller than the packer's own, and too slow for a page that somebody is waiting for. */
const deflated = (script: string, numiterations = 5): Promise<Uint8Array> =>
  zopfli.zlibAsync(contentBytes({ title: "", script }), { numiterations });

/** This gains half as much as `minifyFurther`, and a little more after it. */
const minifyQuickly = (script: string): string => minifySync("page.js", script).code;

const PART_MAKERS: Readonly<Record<PartName, string>> = {
  graph: "createGraph",
  graph3: "createGraph3",
  hardware: "createHardware",
};

const pascalEntry = (names: readonly PartName[]): string => `
  ${names.map((name) => `import { ${PART_MAKERS[name]} as ${name} } from "./porter/pascal/run/${name}.js";`).join("")}
  import { playPascalPage } from "./standalone/pascal-page.js";
  playPascalPage({ ${names} });`;

/** The scripts of ported programs' pages, to which packer/port-page.ts adds only data. */
const PORT_RUNTIMES = {
  bbc: 'import { playBbcPage } from "./standalone/bbc-page.js"; playBbcPage();',
  "bbc-pokes": `
    import { engineFor } from "./porter/bbc/pokes.js";
    import { playBbcPage } from "./standalone/bbc-page.js";
    playBbcPage(engineFor);`,
  ...Object.fromEntries(PASCAL_RUNTIMES.map(({ name, parts }) => [name, pascalEntry(parts)])),
};

/** The last 3% takes five seconds for each, so only the run times whose pages have little room get it. */
const NEAR_THEIR_LIMITS = ["chopper", "bbc", "pascal-graph-hardware"];

const parts = {
  unpack: await unpacker("plain"),
  inflate: await unpacker("inflate"),
  expand: await unpacker("expand"),
};

for (const folder of ["pages", "parts"]) await mkdir(`dist/site/${folder}`, { recursive: true });
for (const [name, script] of Object.entries(parts)) await writeFile(`dist/site/parts/${name}.js`, script);
for (const manifest of GAMES) {
  const script = await scriptOf(manifest);
  const packed = await cached(manifest.id, script, async () =>
    deflated(NEAR_THEIR_LIMITS.includes(manifest.id) ? await minifyFurther(script) : minifyQuickly(script)),
  );
  await writeFile(`dist/site/pages/${manifest.id}.html`, pageAround(manifest.name, [packed], parts.unpack));
}
for (const [name, entry] of Object.entries(PORT_RUNTIMES)) {
  const script = await bundleScript(entry);
  const packed = await cached(name, script, async () =>
    NEAR_THEIR_LIMITS.includes(name)
      ? deflated(minifyQuickly(await minifyFurther(script, true)), 15)
      : deflated(minifyQuickly(script), 1),
  );
  await writeFile(`dist/site/parts/${name}.bin`, packed);
}

await writeFile(`dist/site/${WORKER}`, await serviceWorkerFor(await readSite("dist/site")));
