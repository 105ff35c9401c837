import { textOf } from "../../host-files.ts";
import { PortError } from "../../problems.ts";
import { isBasic } from "../basic/text/lines.ts";
import { type Boot, RAM_END } from "../machine.ts";
import { type BbcFile, fullName, type Medium } from "../media/medium.ts";
import { findFile } from "../os/files.ts";
import type { Filing } from "../os/filing.ts";

/** By a disc's boot option. */
const BOOT_COMMANDS = ["", "LOAD !BOOT", "RUN !BOOT", "EXEC !BOOT"];

const isText = ({ bytes }: BbcFile): boolean =>
  bytes.includes(13) && bytes.every((byte) => byte === 13 || byte === 10 || (byte >= 32 && byte < 127));

const isCode = ({ load, exec, bytes }: BbcFile): boolean =>
  load > 0 && exec >= load && exec < Math.min(load + bytes.length, RAM_END);

/** The files that a user could start from: BASIC, machine code, and commands to be typed. */
export const startableFiles = ({ files }: Medium): string[] =>
  files.filter((file) => isBasic(file.bytes) || isCode(file) || isText(file)).map(fullName);

function commandFor(file: BbcFile, name = fullName(file)): Boot {
  const drive = file.drive ? `*DRIVE ${file.drive}\r` : "";
  const verb = isBasic(file.bytes) ? "CHAIN" : isText(file) ? "*EXEC" : "*RUN";
  // BASIC takes its quotation marks off, and without any the filing system would stop at a space.
  const quotes = verb === "CHAIN" && name.includes(" ") ? '"""' : '"';
  return { command: "", typed: `${drive}${verb} ${quotes}${name}${quotes}\r` };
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

/** What starts a medium, or one file on it. */
export function startingCommands(medium: Medium, filing: Filing, first?: string): Boot {
  const { files, kind, bootOption } = medium;
  const named = (name: string): BbcFile | undefined =>
    files[findFile({ ...filing }, name.includes('"') ? name : `"${name}"`)];
  const choices = `Name one of these as the first file: ${startableFiles(medium).join(", ") || "(none)"}.`;
  if (first !== undefined) {
    const file = named(first);
    if (!file) throw new PortError(`${medium.name} has no file called ${first}. ${choices}`);
    return commandFor(file);
  }
  if (kind === "tape") {
    // An empty file may label the tape.
    const file = files.find(({ bytes }) => bytes.length) ?? files[0];
    return commandFor(file, file === files[0] ? "" : undefined);
  }

  const boot = named("!BOOT");
  if (boot && bootOption) return { command: BOOT_COMMANDS[bootOption], typed: "" };
  const file = boot ?? likelyFirst(medium);
  if (!file && !startableFiles(medium).length) {
    throw new PortError(`${medium.name} has no !BOOT file and no program. It may be a data disc for another.`);
  }
  if (!file) throw new PortError(`${medium.name} has no !BOOT file to start from. ${choices}`);
  return commandFor(file);
}
