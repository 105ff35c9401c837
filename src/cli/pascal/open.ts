// What the commands share: from a path and some flags to a compiled program.
import { statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { SPEEDS } from "../../machines/pc/machine.ts";
import { unpack } from "../../porter/archive.ts";
import type { HostFile } from "../../porter/host-files.ts";
import { compilePascal } from "../../porter/pascal/compile.ts";
import type { PascalProgram } from "../../porter/pascal/compiled.ts";
import { isPascalName } from "../../porter/pascal/detect.ts";
import type { PascalChoices } from "../../porter/pascal/launch.ts";
import { PascalMistake } from "../../porter/pascal/mistake.ts";
import { projectOf } from "../../porter/pascal/project/project.ts";
import { listFiles, onDemand, readWithinLimit } from "./folder.ts";
import { pickProgram } from "./pick.ts";

export interface PascalFlags {
  readonly pick?: string;
  readonly speed?: string;
  readonly encoding?: string;
  readonly with?: readonly string[];
  readonly args?: string;
  readonly card?: string;
}

export interface OpenedPascal {
  readonly program: PascalProgram;
  readonly title: string;
  /** Only those that the program needs: its source and its data. `main` is the name of one. */
  readonly files: readonly HostFile[];
  readonly main: string;
  /** Of all the project's files, needed or not. */
  readonly names: readonly string[];
  readonly choices: PascalChoices;
  /** The host's paths of the files that were read. */
  readonly inputs: readonly string[];
}

const SLOWEST = 100;
const FASTEST = 200_000;

function speedIn(text: string): number {
  const named = Object.entries(SPEEDS).find(([name]) => name === text.toLowerCase());
  const speed = named?.[1] ?? (/^\d+$/.test(text) ? Number(text) : 0);
  if (speed >= SLOWEST && speed <= FASTEST) return speed;
  throw new Error(
    `--speed must be xt, 286, 386, 486, pentium, or from ${SLOWEST} to ${FASTEST} instructions a millisecond, not "${text}".`,
  );
}

function cardIn(text: string): PascalChoices["card"] {
  const card = text.toLowerCase();
  if (card === "cga" || card === "vga") return card;
  throw new Error(`--card must be cga or vga, not "${text}".`);
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Where the project of a .PAS file or of a folder is. For a zip, it is where that lies. */
export const pascalFolderOf = (path: string): string => (isFolder(path) ? path : dirname(path));

interface Source {
  readonly names: readonly string[];
  /** The one that the user has named, if any. */
  readonly main?: string;
  read(name: string, room?: number): Uint8Array;
  pathOf(name: string): string;
}

function sourceAt(path: string): Source {
  if (!isFolder(path) && !isPascalName(path)) {
    const files = new Map(
      unpack([{ name: path, bytes: readWithinLimit(path) }]).map(({ name, bytes }) => [name, bytes]),
    );
    return { names: [...files.keys()], read: (name) => files.get(name) as Uint8Array, pathOf: () => path };
  }
  const folder = pascalFolderOf(path);
  const pathOf = (name: string): string => join(folder, name);
  const read = (name: string, room?: number): Uint8Array => readWithinLimit(pathOf(name), room);
  const listed = listFiles(folder);
  if (isFolder(path)) return { names: listed, read, pathOf };
  const given = basename(path);
  const twin = listed.includes(given) ? given : listed.find((name) => name.toUpperCase() === given.toUpperCase());
  const main = twin ?? given;
  // Of two names that differ only in case, the later is taken.
  return { names: [...listed.filter((name) => name !== main), main], main, read, pathOf };
}

function choicesIn(flags: PascalFlags, { names, pathOf }: Source): PascalChoices {
  /** The shell gives a path from where the command is run. */
  function inProject(extra: string): string {
    const name = relative(pathOf(""), extra).replaceAll("\\", "/");
    if (names.includes(name)) return name;
    if (isAbsolute(extra) || extra.startsWith("..")) throw new Error(`--with ${extra} is not in the project's folder.`);
    return extra;
  }
  return {
    encoding: flags.encoding,
    extraFiles: flags.with?.flatMap((list) => list.split(",")).map(inProject),
    card: flags.card === undefined ? undefined : cardIn(flags.card),
    speed: flags.speed === undefined ? undefined : speedIn(flags.speed),
    parameters: flags.args?.match(/\S+/g) ?? undefined,
  };
}

async function chooseMain(path: string, { names, read }: Source, pick?: string): Promise<string> {
  const { programs } = projectOf(onDemand(names, read).files);
  if (!programs.length) throw new Error(`${path} has no Pascal program in it, only units or include files.`);
  return pickProgram(programs, pick);
}

/** Throws an error of one line, which for a mistake in the source gives its file, line and cause. */
export async function openPascal(path: string, flags: PascalFlags): Promise<OpenedPascal> {
  const source = sourceAt(path);
  const choices = choicesIn(flags, source);
  const main = source.main ?? (await chooseMain(path, source, flags.pick));
  const { files, used } = onDemand(source.names, source.read);
  try {
    const program = compilePascal(projectOf(files), { ...choices, main });
    // The program may write in a folder from which it reads nothing.
    const folders = program.folders.map((folder) => ({ name: `${folder}/.folder`, bytes: new Uint8Array() }));
    const inputs = used.map(({ name }) => source.pathOf(name));
    return { program, title: program.name, files: [...used, ...folders], main, names: source.names, choices, inputs };
  } catch (error) {
    if (source.main && error instanceof PascalMistake && error.reason.endsWith("is not in the project.")) {
      error.message += ` If it is in a folder above, give that folder, with --pick ${main}.`;
    }
    throw error;
  }
}
