// Files that have left their disc: with a .inf companion that remembers their addresses, or bare.
import { strFromU8 } from "fflate";
import type { HostFile } from "../../host-files.ts";
import { PortError } from "../../problems.ts";
import type { BbcFile, Medium } from "./medium.ts";

export interface Addresses {
  readonly load: number;
  readonly exec: number;
}

const INF_LINE = /^(?:TAPE\s+)?(?:"([^"]+)"|(\S+))\s+&?([\da-f]{1,8})\s+&?([\da-f]{1,8})(?:\s+([\da-f]{4,8}))?(?!\S)/i;

export const isInf = ({ name }: HostFile): boolean => /\.inf$/i.test(name);

const baseName = (path: string): string => path.replace(/^.*[/\\]/, "");

/** A medium's name for people: its file's, without the folder or the extension. */
export const titleOf = ({ name }: Medium): string => baseName(name).replace(/(.)\.\w{1,3}$/, "$1");

/** Reads an address as a user types it. `what` names it in the error. */
export function parseAddress(text: string, what: string): number {
  const digits = /^(?:&|\$|0x)?([\da-f]{1,8})$/i.exec(text.trim())?.[1];
  if (!digits) throw new PortError(`${what} must be in hexadecimal, such as 1900.`);
  return Number.parseInt(digits, 16) & 0xffff;
}

/** The file that a .inf describes. */
export function companionOf(inf: HostFile, files: readonly HostFile[]): HostFile | undefined {
  const stem = inf.name.slice(0, -".inf".length);
  const named = (wanted: string): HostFile | undefined =>
    files.find(({ name }) => name === wanted) ?? files.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  return named(stem) ?? named(`${stem}.bin`);
}

/** A character that cannot be written in a name is given as "%" and its code. */
const unescaped = (name: string): string =>
  name.replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

const lineOf = ({ bytes }: HostFile): string => strFromU8(bytes.subarray(0, 1024)).trim();

/** A .inf for a disc or a directory describes no file. */
const isAboutDisc = (inf: HostFile): boolean => /^("?\$"?(\s|$)|(OPT4?|TITLE|DIRTITLE)=)/i.test(lineOf(inf));

/** `folders` are those of one character that the file is in. They say what its .inf leaves out. */
function describedFile(inf: HostFile, data: HostFile | undefined, folders: string, warnings: string[]): BbcFile {
  const [, quoted, bare, load, exec, length] = INF_LINE.exec(lineOf(inf)) ?? [];
  if (!load) {
    throw new PortError(`${inf.name} should begin with a name and two addresses, as in: $.GAME 1900 8023 (in UTF-8).`);
  }
  if (!data) throw new PortError(`${inf.name} describes a file that is not with it: ${inf.name.slice(0, -4)}.`);
  if (Number.parseInt(length, 16) > data.bytes.length) warnings.push(`${data.name} is shorter than its .inf says.`);
  const [, inDrive = 0, inDirectory = "$"] = /(?:([0-3]).)?(?:([^0-3]).)?$/.exec(folders) as string[];
  const [, drive = inDrive, directory = inDirectory, name] = /^(?::(\d)\.)?(?:(.)\.(?=.))?(.*)$/s.exec(
    unescaped(quoted ?? bare),
  ) as string[];
  const address = (digits: string): number => Number.parseInt(digits, 16) & 0xffff;
  return { name, directory, drive: Number(drive), load: address(load), exec: address(exec), bytes: data.bytes };
}

/** The folder that stands for a file's disc. One named by a single character is a drive or a directory of that disc. */
export const discFolderOf = ({ name }: HostFile): string =>
  name.slice(0, -baseName(name).length).replace(/(?<=^|[/\\])([^/\\.][/\\]){1,2}$/, "");

/** The files that have a .inf, as a disc would hold them. */
export function readLooseFiles(infs: readonly HostFile[], files: readonly HostFile[]): Medium {
  const warnings: string[] = [];
  const foldersOf = (inf: HostFile): string => inf.name.slice(discFolderOf(inf).length, -baseName(inf.name).length);
  // A folder that holds every file may have a short name by chance.
  const isSpread = new Set(infs.map(foldersOf)).size > 1;
  const described = infs.flatMap((inf) => {
    if (isAboutDisc(inf)) return [];
    try {
      return describedFile(inf, companionOf(inf, files), isSpread ? foldersOf(inf) : "", warnings);
    } catch (error) {
      if (!(error instanceof PortError)) throw error;
      warnings.push(error.message);
      return [];
    }
  });
  if (!described.length) {
    throw new PortError(warnings[0] ?? `${infs[0].name} describes a disc, but none of its files is with it.`);
  }
  const option = infs.map((inf) => /\bOPT4?=([0-3])/i.exec(lineOf(inf))?.[1]).find(Boolean);
  const name = (infs.length > 1 && discFolderOf(infs[0]).slice(0, -1)) || infs[0].name;
  return { name, kind: "files", files: described, bootOption: Number(option ?? 0), warnings };
}

export function readBinary({ name, bytes }: HostFile, { load, exec }: Addresses): Medium {
  if (load + bytes.length > 0x8000) {
    throw new PortError(`${name} does not fit: ${bytes.length} bytes from that load address run past the end of RAM.`);
  }
  const file = { name: "CODE", directory: "$", drive: 0, load, exec, bytes };
  return { name, kind: "files", files: [file], bootOption: 0, warnings: [] };
}
