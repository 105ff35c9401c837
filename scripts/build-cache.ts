// Squeezing the pages is most of the build's time, and `npm start` builds each time, so the results are kept.
import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";

const FOLDER = "node_modules/.cache/bedroom-arcade";

/** The files that decide how a script is squeezed. The lock file has the tools' versions. */
const METHOD = ["scripts/build-parts.ts", "src/cli/minify.ts", "src/packer/contents.ts", "package-lock.json"];

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/** Every change to the source adds results, so the old ones are deleted. Another build may be doing the same. */
async function prune(): Promise<void> {
  for (const name of await readdir(FOLDER)) {
    const path = `${FOLDER}/${name}`;
    const details = statSync(path, { throwIfNoEntry: false });
    if (details && Date.now() - details.mtimeMs > KEPT_MS) await rm(path, { force: true });
  }
}

/** What `squeeze` makes of a script, from an earlier build if that had the same name, script and method. */
export async function cached(name: string, script: string, squeeze: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const hash = createHash("sha256").update(script);
  for (const file of METHOD) hash.update(await readFile(file));
  const path = `${FOLDER}/${name}-${hash.digest("hex")}`;
  if (!existsSync(path)) {
    await mkdir(FOLDER, { recursive: true });
    await prune();
    await writeFile(`${path}.${process.pid}`, await squeeze());
    await rename(`${path}.${process.pid}`, path);
  }
  return readFile(path);
}
