import { isBasic } from "../basic/keywords.ts";
import { type Filing, RAM_END } from "../machine.ts";
import { type BbcFile, fullName, type Medium, textOf } from "../media/medium.ts";
import { findFile } from "../os/files.ts";
import { PortError } from "../problems.ts";

const [RUN_BOOT_FILE, TYPE_BOOT_FILE] = [2, 3];

const isText = ({ bytes }: BbcFile): boolean =>
  bytes.includes(13) && bytes.every((byte) => byte === 13 || byte === 10 || (byte >= 32 && byte < 127));

const isCode = ({ load, exec, bytes }: BbcFile): boolean =>
  load > 0 && exec >= load && exec < Math.min(load + bytes.length, RAM_END);

/** The files that a user could start from: BASIC, machine code, and commands to be typed. */
export const startableFiles = ({ files }: Medium): string[] =>
  files.filter((file) => isBasic(file.bytes) || isCode(file) || isText(file)).map(fullName);

function commandFor(file: BbcFile, name = fullName(file)): string {
  const drive = file.drive ? `*DRIVE ${file.drive}\r` : "";
  return `${drive}${isBasic(file.bytes) ? "CHAIN" : isText(file) ? "*EXEC" : "*RUN"} "${name}"\r`;
}

/** With no !BOOT, the first file is the one program that no other mentions. */
function likelyFirst({ files }: Medium): BbcFile | undefined {
  const texts = files.map(({ bytes }) => textOf(bytes.subarray(0, RAM_END)).toUpperCase());
  const isMentioned = (file: BbcFile): boolean =>
    texts.some((text, at) => files[at] !== file && text.includes(file.name.toUpperCase()));
  const programs = files.filter((file) => isBasic(file.bytes) || isCode(file));
  const roots = programs.filter((file) => !isMentioned(file));
  return [files, programs, roots, roots.filter(({ bytes }) => isBasic(bytes))].find(({ length }) => length === 1)?.[0];
}

/** What a user would type to start a medium, or one file on it. */
export function startingCommands(medium: Medium, filing: Filing, first?: string): string {
  const { files, kind, bootOption } = medium;
  const named = (name: string): BbcFile | undefined =>
    files[findFile({ ...filing }, name.includes('"') ? name : `"${name}"`)];
  const choices = `Name one of these as the first file: ${startableFiles(medium).join(", ") || "(none can be run)"}.`;
  if (first !== undefined) {
    const file = named(first);
    if (!file) throw new PortError(`${medium.name} has no file called ${first}. ${choices}`);
    return commandFor(file);
  }
  if (kind === "tape") return commandFor(files[0], "");

  const boot = named("!BOOT");
  if (boot && bootOption === RUN_BOOT_FILE) return "*RUN !BOOT\r";
  if (boot && bootOption === TYPE_BOOT_FILE) return "*EXEC !BOOT\r";
  const file = boot ?? likelyFirst(medium);
  if (!file) throw new PortError(`${medium.name} has no !BOOT file to start from. ${choices}`);
  return commandFor(file);
}
