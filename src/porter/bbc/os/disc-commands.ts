// The disc filing system's star commands.
import { BbcError } from "../../../machines/bbc/index.ts";
import { textOf } from "../../host-files.ts";
import { hex } from "../../problems.ts";
import type { Machine } from "../machine.ts";
import { bootOptionOf, CYCLE, discTitle, OPTIONS, SECTOR } from "../media/catalogue.ts";
import type { BbcFile } from "../media/medium.ts";
import {
  changeFile,
  deleteFile,
  fileNamed,
  filesMatching,
  filesOn,
  findFile,
  firstWord,
  type Path,
  parseName,
  refuseIfLocked,
  saveFile,
} from "./files.ts";
import type { Filing } from "./filing.ts";
import { showCatalogue } from "./media-workspace.ts";
import { printLines } from "./printing.ts";
import { catalogueOf, keepCatalogue } from "./sectors.ts";

type Command = (filing: Filing, rest: string) => void;

const BOOT_OPTIONS = ["off", "LOAD", "RUN", "EXEC"];

const digits = (value: number, count: number): string => hex(value, count).slice(1);

function driveIn(text: string): number {
  const [, drive] = /^"?:?([0-3])/.exec(text) ?? [];
  if (!drive) throw new BbcError(205, "Bad drive");
  return Number(drive);
}

function directoryIn(text: string, old: Omit<Path, "name">): Omit<Path, "name"> {
  const parts = /^(?::(\d)\.?)?(.)?$/.exec(firstWord(text)[0]);
  if (!parts) throw new BbcError(206, "Bad dir");
  return { drive: parts[1] ? driveIn(parts[1]) : old.drive, directory: parts[2] ?? old.directory };
}

/** *CAT. The current directory comes first. */
export function listCatalogue(machine: Machine, rest: string): void {
  const { filing } = machine;
  const { library } = filing;
  const drive = rest.trim() ? driveIn(rest.trim()) : filing.drive;
  const catalogue = catalogueOf(filing, drive);
  const option = bootOptionOf(catalogue);
  const label = ({ directory, name, isLocked }: BbcFile): string =>
    `${directory === filing.directory ? "" : `${directory}.`}`.padStart(4) + name.padEnd(9) + (isLocked ? "L" : " ");
  const inPairs = (files: readonly BbcFile[]): string[] =>
    files
      .map(label)
      .sort((first, second) => (first.toUpperCase() < second.toUpperCase() ? -1 : 1))
      .flatMap((text, at, all) => (at % 2 ? [] : [`${text.padEnd(20)}${all[at + 1] ?? ""}`.trimEnd()]));
  const files = filesOn(filing, drive);
  const others = inPairs(files.filter(({ directory }) => directory !== filing.directory));
  showCatalogue(machine, drive);
  printLines(filing, [
    `${discTitle(catalogue).padEnd(12)} (${digits(catalogue[CYCLE], 2)})`,
    `${`Drive ${drive}`.padEnd(20)}Option ${option} (${BOOT_OPTIONS[option]})`,
    `${`Dir. :${filing.drive}.${filing.directory}`.padEnd(20)}Lib. :${library.drive}.${library.directory}`,
    "",
    ...inPairs(files.filter(({ directory }) => directory === filing.directory)),
    ...(others.length ? ["", ...others] : []),
  ]);
}

/** *OPT 4. */
export function setBootOption(filing: Filing, option: number): void {
  const catalogue = catalogueOf(filing, filing.drive);
  catalogue[OPTIONS] = (catalogue[OPTIONS] & ~0x30) | ((option & 3) << 4);
  keepCatalogue(filing, filing.drive, catalogue);
}

const info: Command = (filing, rest) => {
  catalogueOf(filing, parseName(filing, rest).drive);
  const lines = filesMatching(filing, rest).map(({ directory, name, isLocked, load, exec, bytes, start = 0 }) => {
    const figures = [load, exec, bytes.length].map((figure) => digits(figure, 6)).join(" ");
    return `${directory}.${name.padEnd(9)}${isLocked ? "L" : " "}  ${figures} ${digits(start, 3)}`;
  });
  printLines(filing, lines);
};

const access: Command = (filing, rest) => {
  const attribute = firstWord(rest)[1].trim().toUpperCase();
  if (attribute && attribute !== "L") throw new BbcError(207, "Bad attribute");
  for (const file of filesMatching(filing, rest)) {
    filing.files[filing.files.indexOf(file)] = { ...file, isLocked: attribute === "L" };
  }
};

const rename: Command = (filing, rest) => {
  const file = fileNamed(filing, rest);
  const [, typed] = firstWord(rest);
  refuseIfLocked(file);
  if (findFile(filing, typed) >= 0) throw new BbcError(196, "Exists");
  changeFile(filing, file, { isDeleted: true });
  filing.files[saveFile(filing, typed, file.bytes, file.load, file.exec)].start = file.start;
};

function copyFiles(filing: Filing, rest: string, pattern?: string): void {
  const [from, more] = firstWord(rest);
  const [to, typed] = firstWord(more);
  for (const { directory, name, bytes, load, exec } of filesMatching(filing, `:${driveIn(from)}.${pattern ?? typed}`)) {
    saveFile(filing, `":${driveIn(to)}.${directory}.${name}"`, bytes.slice(), load, exec);
  }
}

const title: Command = (filing, rest) => {
  const catalogue = catalogueOf(filing, filing.drive);
  const codes = Array.from(firstWord(rest)[0].padEnd(12, "\0"), (letter) => letter.charCodeAt(0));
  catalogue.set(codes.slice(0, 8));
  catalogue.set(codes.slice(8, 12), SECTOR);
  keepCatalogue(filing, filing.drive, catalogue);
};

/** The real commands ask first. Here the player's own image is never changed, so there is less to lose. */
const deleteUnlocked: Command = (filing, rest) => {
  for (const file of filesMatching(filing, rest)) if (!file.isLocked) deleteFile(filing, file);
};

const linesOf = (filing: Filing, rest: string): string[] =>
  textOf(fileNamed(filing, rest).bytes).replaceAll("\n", "").replace(/\r$/, "").split("\r");

const dump: Command = (filing, rest) => {
  const { bytes } = fileNamed(filing, rest);
  const lines = Array.from({ length: Math.ceil(bytes.length / 8) }, (_, line) => {
    const row = bytes.subarray(8 * line, 8 * line + 8);
    const figures = Array.from({ length: 8 }, (_, at) => (at < row.length ? digits(row[at], 2) : "**"));
    return `${digits((8 * line) & 0xffff, 4)} ${figures.join(" ")} ${textOf(row)
      .replace(/[^ -~]/g, ".")
      .padEnd(8, ".")}`;
  });
  printLines(filing, lines);
};

/** In the order in which a shortened name is matched. Each has what must follow it, if anything must. */
export const DISC_COMMANDS: Readonly<Record<string, readonly [run: Command, syntax?: string]>> = {
  DUMP: [dump, "<fsp>"],
  LIST: [
    (filing, rest) =>
      printLines(
        filing,
        linesOf(filing, rest).map((line, at) => `${`${at + 1}`.padStart(4, "0")} ${line}`),
      ),
    "<fsp>",
  ],
  TYPE: [(filing, rest) => printLines(filing, linesOf(filing, rest)), "<fsp>"],
  ACCESS: [access, "<afsp> (L)"],
  BACKUP: [(filing, rest) => copyFiles(filing, rest, "*.*"), "<source> <dest.>"],
  // A file is given its place when its sectors are first asked for, so there are no gaps to close.
  COMPACT: [() => undefined],
  COPY: [copyFiles, "<source> <dest.> <afsp>"],
  DELETE: [(filing, rest) => deleteFile(filing, fileNamed(filing, rest)), "<fsp>"],
  DESTROY: [deleteUnlocked, "<afsp>"],
  DIR: [(filing, rest) => Object.assign(filing, directoryIn(rest, filing))],
  DRIVE: [(filing, rest) => Object.assign(filing, { drive: driveIn(rest) }), "<drive>"],
  ENABLE: [() => undefined],
  INFO: [info, "<afsp>"],
  LIB: [(filing, rest) => Object.assign(filing, { library: directoryIn(rest, filing.library) })],
  RENAME: [rename, "<old fsp> <new fsp>"],
  TITLE: [title, "<title>"],
  WIPE: [deleteUnlocked, "<afsp>"],
};
