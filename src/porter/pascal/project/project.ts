// A folder of source and data files, and the programs in it.
import type { CodePage } from "../../../machines/pc/index.ts";
import { type HostFile, LARGEST_IMAGE } from "../../host-files.ts";
import { PortError } from "../../problems.ts";
import { isPascalName, unpackProject } from "../detect.ts";
import { toCodePage, withLineEnds } from "../encoding.ts";
import { PascalMistake } from "../mistake.ts";
import { baseName, folderOf, tidyPath } from "../paths.ts";
import { charactersOf } from "../run/values.ts";
import { createScanner } from "../scan/scanner.ts";
import type { Source } from "../scan/token.ts";

export interface PascalProject {
  /** By path, in capitals and with "\". Nothing outside these is ever read, and none is hidden. */
  readonly files: ReadonlyMap<string, HostFile>;
  /** The last part of each folder's path, in capitals. */
  readonly folders: readonly string[];
  /** The names of the files that are programs, and not units or include files, as the host spells them. */
  readonly programs: readonly string[];
}

/** What follows a Ctrl-Z that starts a line is the rest of a disk's sector, and says nothing of the encoding. */
export const charactersIn = ({ bytes }: HostFile): string => charactersOf(bytes).replace(/^\cZ.*/ms, "");

export const sourceOf = (file: HostFile, codePage: CodePage): Source => ({
  name: file.name,
  text: withLineEnds(toCodePage(charactersIn(file), codePage), "\n"),
});

/** A program says so, or else is no unit and ends with "end.". One that cannot be scanned is left to the compiler. */
function isProgram(file: HostFile): boolean {
  const source = sourceOf(file, 437);
  const scan = createScanner(source, { include: (name) => ({ name, text: "" }), link() {} });
  try {
    const { text } = scan();
    return text === "program" || text === "uses" || (text !== "unit" && /\bend\s*\./i.test(source.text));
  } catch (error) {
    if (error instanceof PascalMistake) return true;
    throw error;
  }
}

const isHidden = ({ name }: HostFile): boolean => /(^|\\)\./.test(tidyPath(name));

/** It looks at a file's bytes only when they are needed, so those may be read on demand. */
export function projectOf(all: readonly HostFile[]): PascalProject {
  const seen = all.filter((file) => !isHidden(file));
  return {
    files: new Map(seen.map((file) => [tidyPath(file.name), file])),
    folders: [...new Set(all.map(({ name }) => baseName(folderOf(tidyPath(name)))))],
    get programs() {
      return seen
        .filter((file) => isPascalName(file.name) && isProgram(file))
        .map(({ name }) => name)
        .sort();
    },
  };
}

/** Takes one file, the files of a folder with their paths in it, or a zip. With no Pascal in them, `programs` is empty. */
export function openPascalProject(given: readonly HostFile[]): PascalProject {
  if (given.reduce((sum, { bytes }) => sum + bytes.length, 0) > LARGEST_IMAGE) {
    throw new PortError("The files are over the limit of 16 MiB for a Pascal project.");
  }
  return projectOf(unpackProject(given));
}
