// A site's files, and the service worker that keeps them for playing offline.
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { build } from "esbuild";
import { pageBundling } from "../bundle.ts";

/** By their paths in the site, with "/" between the parts. */
export type SiteFiles = Map<string, Uint8Array | string>;

export const WORKER = "service-worker.js";

export const checksumOf = (contents: Uint8Array | string): string =>
  createHash("sha256").update(contents).digest("hex").slice(0, 16);

export async function readSite(folder: string): Promise<SiteFiles> {
  const files: SiteFiles = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(folder, path).replaceAll(sep, "/"), await readFile(path));
  }
  return files;
}

/** It lists the site's files, so it is made last of all. */
export async function serviceWorkerFor(site: SiteFiles): Promise<string> {
  const paths = [...site.keys()].filter((path) => path !== WORKER).sort();
  const { outputFiles } = await build({
    ...pageBundling('import "./arcade/service-worker.js";'),
    define: {
      BUILD: JSON.stringify(checksumOf(paths.map((path) => path + checksumOf(site.get(path) ?? "")).join())),
      // Many hosts redirect index.html to its folder, and a page cannot be answered with a redirected response.
      FILES: JSON.stringify(paths.map((path) => (path === "index.html" ? "./" : path))),
    },
  });
  return outputFiles[0].text;
}
