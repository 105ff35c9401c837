import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { zlibSync } from "fflate";
import type { PageContents } from "../packer/contents.ts";
import { packPage } from "../packer/page.ts";
import { packPort } from "../packer/port-page.ts";
import { packTinyPage } from "../packer/tiny-page.ts";

/** A script that the build has made for pages. The parts are in the site, since the arcade packs pages too. */
const readPart = (name: string): Promise<string> =>
  readFile(new URL(`../site/parts/${name}.js`, import.meta.url), "utf8");

/**
 * Less memory means shorter blocks, each with codes of its own, which suits a mixture of code, text and pictures.
 * Only fflate finds repeats of three bytes, of which machine code is full.
 */
const deflate = (bytes: Uint8Array): Uint8Array =>
  [zlibSync(bytes, { level: 9 }), ...[4, 6, 8].map((memLevel) => deflateSync(bytes, { level: 9, memLevel }))].sort(
    (a, b) => a.length - b.length,
  )[0];

/** The page of a ported program. `runtimeName` is that of a part in scripts/build-parts.ts. */
export async function portPageOf(runtimeName: string, title: string, value: unknown): Promise<Uint8Array> {
  const runtime = await readFile(new URL(`../site/parts/${runtimeName}.bin`, import.meta.url));
  return packPort(title, value, { runtime, unpacker: await readPart("unpack"), deflate });
}

export async function pageOf(contents: PageContents, tiny = false): Promise<Uint8Array> {
  if (!tiny) return packPage(contents, await readPart("unpack"));
  console.log("Compressing, which takes a few seconds");
  const [inflate, expand, expandProgram] = await Promise.all(["inflate", "expand", "expand-program"].map(readPart));
  return packTinyPage(contents, { inflate, expand, expandProgram });
}
