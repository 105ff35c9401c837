// Writes the service worker, last of all, since it lists the site's files.
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { build } from "esbuild";

const WORKER = "service-worker.js";

export async function buildOffline(site: string): Promise<void> {
  const found = await readdir(site, { recursive: true, withFileTypes: true });
  const files = found
    .filter((entry) => entry.isFile() && entry.name !== WORKER)
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(await readFile(join(site, file)));

  await build({
    entryPoints: ["src/arcade/service-worker.ts"],
    outfile: join(site, WORKER),
    format: "iife",
    define: {
      BUILD: JSON.stringify(hash.digest("hex").slice(0, 16)),
      // Many hosts redirect index.html to its folder, and a page cannot be answered with a redirected response.
      FILES: JSON.stringify(files.map((file) => (file === "index.html" ? "./" : file))),
    },
  });
}
