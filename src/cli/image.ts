// What `run` and `port` share: finding the medium that the user means.
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { companionOf, isInf, parseAddress, readLooseFiles } from "../porter/bbc/media/loose.ts";
import { fullName } from "../porter/bbc/media/medium.ts";
import { type Poke, parsePoke } from "../porter/bbc/pokes.ts";
import { LARGEST_IMAGE, tooLarge } from "../porter/host-files.ts";
import { type Addresses, type HostFile, type Medium, readMedia } from "../porter/index.ts";
import { printable } from "./printable.ts";

export interface ImageFlags {
  readonly first?: string;
  readonly pick?: string;
  readonly load?: string;
  readonly exec?: string;
  readonly poke?: readonly string[];
}

interface Start {
  readonly first?: string;
  /** Every file that was read, so that none is written over. */
  readonly inputs: readonly string[];
}

const namesOf = (files: readonly HostFile[]): string[] => files.map(({ name }) => name);

function addressesIn({ load, exec }: ImageFlags): Addresses | undefined {
  if (load === undefined && exec === undefined) return undefined;
  if (load === undefined || exec === undefined) throw new Error("Bare machine code needs both --load and --exec.");
  return { load: parseAddress(load, "--load"), exec: parseAddress(exec, "--exec") };
}

async function hostFile(path: string): Promise<HostFile> {
  const details = await stat(path);
  if (!details.isFile()) throw new Error(`${path} is not a file.`);
  if (details.size > LARGEST_IMAGE) throw tooLarge(path);
  return { name: path, bytes: new Uint8Array(await readFile(path)) };
}

/** The files of a folder that have a .inf, with those companions. */
async function looseFilesIn(folder: string): Promise<HostFile[]> {
  const listed = (await readdir(folder)).sort().map((name) => ({ name: join(folder, name), bytes: new Uint8Array() }));
  const paired = listed.filter(isInf).flatMap((inf) => [inf, companionOf(inf, listed) ?? []].flat());
  return Promise.all(paired.map(({ name }) => hostFile(name)));
}

/** Folders named by one character are the drives and directories of a disc. */
async function discFolder(folder: string, depth = 2): Promise<HostFile[]> {
  const entries = depth ? await readdir(folder, { withFileTypes: true }) : [];
  const inner = entries.filter((entry) => entry.isDirectory() && entry.name.length === 1).map(({ name }) => name);
  const parts = [looseFilesIn(folder), ...inner.sort().map((name) => discFolder(join(folder, name), depth - 1))];
  return (await Promise.all(parts)).flat();
}

/** A loose file may load its neighbours, so it comes with them, and is the one to start with. */
async function readPath(path: string, addresses?: Addresses): Promise<Start & { media: Medium[] }> {
  if ((await stat(path)).isDirectory()) {
    const files = await discFolder(path);
    if (!files.length) throw new Error(`${path} is a folder with no .inf files in it.`);
    return { media: readMedia(files), inputs: namesOf(files) };
  }
  const file = await hostFile(path);
  const isImage = addresses || /\.(ssd|dsd|uef|zip|gz)$/i.test(path);
  const neighbours = isImage ? [] : await looseFilesIn(dirname(path));
  const isThis = (other?: HostFile): boolean => basename(other?.name ?? "") === basename(path);
  const inf = neighbours.filter(isInf).find((other) => isThis(other) || isThis(companionOf(other, neighbours)));
  if (!inf) return { media: readMedia([file], addresses), inputs: [path] };

  const own = readLooseFiles([inf], neighbours);
  const others = neighbours
    .filter((other) => isInf(other) && other !== inf)
    .flatMap((other) => {
      try {
        return readLooseFiles([other], neighbours).files;
      } catch {
        return []; // If the program wants that file, it will say so.
      }
    });
  return {
    media: [{ ...own, files: [...own.files, ...others] }],
    first: fullName(own.files[0]),
    inputs: namesOf(neighbours),
  };
}

function pickFrom(media: readonly Medium[], pick?: string): Medium {
  const list = media.map(({ name }, at) => `${at + 1}. ${name}`).join(", ");
  if (pick === undefined) {
    if (media.length > 1) console.log(`Taking the first of these; --pick chooses another: ${printable(list)}`);
    return media[0];
  }
  const named = media.filter(({ name }) => name.toLowerCase().includes(pick.toLowerCase()));
  const medium = (/^\d+$/.test(pick) && media[Number(pick) - 1]) || (named.length === 1 && named[0]);
  if (!medium) throw new Error(`--pick ${pick} is not exactly one of these: ${list}.`);
  return medium;
}

export async function openImage(path: string, flags: ImageFlags): Promise<Start & { medium: Medium; pokes: Poke[] }> {
  const pokes = (flags.poke ?? []).flatMap((list) => list.split(",")).map(parsePoke);
  const { media, first, inputs } = await readPath(path, addressesIn(flags)).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    throw new Error(
      `Cannot read ${error.path ?? path}: ${error.code === "ENOENT" ? "there is no such file" : error.code}.`,
    );
  });
  return { medium: pickFrom(media, flags.pick), first: flags.first ?? first, pokes, inputs };
}
