import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import type { PageContents } from "../packer/contents.ts";
import { packPage, pageAround } from "../packer/page.ts";
import { valueBytes } from "../packer/port-page.ts";
import { packTinyPage } from "../packer/tiny-page.ts";

/** A script that the build has made for pages. The parts are in the site, since the arcade packs pages too. */
const readPart = (name: string): Promise<string> =>
  readFile(new URL(`../site/parts/${name}.js`, import.meta.url), "utf8");

/** Zopfli's deflate is 8% smaller than Node's, and takes up to a second for this many bytes. */
const MOST_FOR_ZOPFLI = 65_536;

async function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  if (bytes.length > MOST_FOR_ZOPFLI) return deflateSync(bytes, { level: 9, memLevel: 6 });
  const { default: zopfli } = await import("@gfx/zopfli");
  // Most of its time goes in looking for places to start a new block.
  return zopfli.zlibAsync(bytes, { numiterations: 1, blocksplittingmax: 6 });
}

/** The page of a ported program. `runtimeName` is that of a part in scripts/build-parts.ts. */
export async function portPageOf(runtimeName: string, title: string, value: unknown): Promise<Uint8Array> {
  const runtime = await readFile(new URL(`../site/parts/${runtimeName}.bin`, import.meta.url));
  return pageAround(title, [runtime, await deflate(valueBytes(value))], await readPart("unpack"));
}

export async function pageOf(contents: PageContents, tiny = false): Promise<Uint8Array> {
  if (!tiny) return packPage(contents, await readPart("unpack"));
  console.log("Compressing, which takes a few seconds");
  const [inflate, expand, expandProgram] = await Promise.all(["inflate", "expand", "expand-program"].map(readPart));
  return packTinyPage(contents, { inflate, expand, expandProgram });
}
