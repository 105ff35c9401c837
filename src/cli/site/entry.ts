// One thing on a person's own list: a TypeScript game, or whatever the porter takes.
import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { zipSync } from "fflate";
import type { SiteDisc } from "../../arcade/site-list.ts";
import { planLaunch } from "../../porter/bbc/boot/port.ts";
import { titleOf } from "../../porter/bbc/media/loose.ts";
import { type HostFile, readMedia } from "../../porter/index.ts";
import { openImage } from "../image.ts";
import { isOwnGame, nameOf } from "../own/bundle.ts";
import { compileOwnGame } from "../own/compile.ts";
import { isPascalPath } from "../pascal/detect.ts";
import { openPascal, type PascalFlags } from "../pascal/open.ts";
import { checksumOf } from "./offline.ts";

export interface Entry {
  /** Its one file in the site, which is named for its contents so that no host's cache can hold an old one. */
  readonly path: string;
  readonly contents: Uint8Array | string;
  /** Without this, that file is a script. */
  readonly disc?: SiteDisc;
  /** The files that it was made from. */
  readonly inputs: readonly string[];
  readonly warnings: readonly string[];
  /** Of a Pascal project, the files that the porter has chosen, which its owner may not expect to be published. */
  readonly chosen?: readonly string[];
}

type Ported = Omit<SiteDisc, "id" | "archive"> & { files: readonly HostFile[]; inputs: readonly string[] };

/** A zip holds a date, and the same files must give the same zip. */
const ZIP_DATE = "1984-01-01T12:00";

/** Fit for an address on any host. A name with no Latin letters still gets one of its own. */
function slugOf(name: string): string {
  const slug = name.toLowerCase().replace(/[^a-z0-9]+/g, "-");
  return /^[ -~]*$/.test(name) && /\w/.test(slug) ? slug.replace(/^-|-$/g, "") : checksumOf(name);
}

async function scriptEntry(file: string, isForDebugging: boolean): Promise<Entry> {
  const { script, inputs, warnings } = await compileOwnGame(file, "arcade", isForDebugging);
  return { path: `games/${slugOf(nameOf(file))}-${checksumOf(script)}.js`, contents: script, inputs, warnings };
}

async function openBbc(path: string): Promise<Ported> {
  const { medium, first, inputs } = await openImage(path, {});
  // The site must not tell where the files were kept.
  const files = await Promise.all(
    inputs.map(async (input) => ({ name: basename(input), bytes: await readFile(input) })),
  );
  const [carried] = readMedia(files);
  // This throws if there is nothing to start.
  planLaunch(carried, { first });
  return { title: titleOf(medium), medium: carried.name, first, files, inputs };
}

async function openProject(path: string, flags: PascalFlags): Promise<Ported> {
  const { title, main, choices, files, inputs } = await openPascal(path, flags);
  return { title, medium: main, pascal: choices, files, inputs };
}

/** Its id comes from its file's name, so that what players have saved outlasts a new version. */
async function discEntry(thing: string, flags: PascalFlags): Promise<Entry> {
  const { files, inputs, ...choices } = await ((await isPascalPath(thing))
    ? openProject(thing, flags)
    : openBbc(thing));
  const contents = zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])), { mtime: ZIP_DATE });
  const id = slugOf(basename(resolve(thing)));
  const path = `games/${id}-${checksumOf(contents)}.zip`;
  const chosen = choices.pascal && files.filter(({ bytes }) => bytes.length).map(({ name }) => name);
  return { path, contents, disc: { ...choices, id, archive: path }, inputs, warnings: [], chosen };
}

export const entryOf = (thing: string, flags: PascalFlags, isForDebugging = false): Promise<Entry> =>
  isOwnGame(thing) ? scriptEntry(thing, isForDebugging) : discEntry(thing, flags);
