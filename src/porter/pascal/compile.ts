// From a project's source to a program that is plain data: scan, parse, check, generate.
import { CODE_PAGES, type CodePage } from "../../machines/pc/index.ts";
import type { HostFile } from "../host-files.ts";
import { PortError } from "../problems.ts";
import { checkProgram } from "./check/program.ts";
import type { PascalProgram } from "./compiled.ts";
import { readUnicode } from "./encoding.ts";
import { generate } from "./generate/program.ts";
import { fail } from "./mistake.ts";
import { baseName, findPath, tidyPath } from "./paths.ts";
import { chooseDataFiles, chooseFolders } from "./project/data-files.ts";
import { guessCard, guessControls } from "./project/guesses.ts";
import { createLoader } from "./project/loader.ts";
import { charactersIn, type PascalProject } from "./project/project.ts";

export interface CompileOptions {
  /** The main file. It may be left out if the project has only one program. */
  readonly main?: string;
  /** The code page, such as "866" or "cp866". Source in UTF-8 is known without this. */
  readonly encoding?: string;
  /** More files for the virtual disk, by name or by a mask such as "*.LEV". */
  readonly extraFiles?: readonly string[];
  /** The video card that `DetectGraph` finds. By default it is guessed from the source. */
  readonly card?: PascalProgram["card"];
}

const PAGES = Object.keys(CODE_PAGES).map(Number) as CodePage[];

/** For Unicode source, the first code page that lacks the fewest of its characters. */
function chooseCodePage(sources: readonly HostFile[], encoding = "utf-8"): CodePage {
  if (!/^utf-?8$/i.test(encoding)) {
    const named = PAGES.find((page) => `${page}` === encoding.replace(/^(cp|ibm|dos)-?/i, ""));
    if (named) return named;
    throw new PortError(
      `The encoding must be UTF-8 or one of the code pages ${PAGES.join(", ")}, and not "${encoding}".`,
    );
  }
  const quoted = sources.flatMap((file) => readUnicode(charactersIn(file))?.match(/'[^'\n]*'/g) ?? []).join("");
  const characters = [...new Set(quoted.match(/[^\0-\x7f]/gu))];
  const lacking = (page: CodePage): number =>
    characters.filter((character) => !CODE_PAGES[page].includes(character)).length;
  return PAGES.toSorted((first, second) => lacking(first) - lacking(second))[0];
}

function chooseMain(project: PascalProject, wanted?: string): HostFile {
  const { files } = project;
  const programs = wanted === undefined ? project.programs : [];
  if (programs.length > 1) {
    throw new PortError(`There are ${programs.length} programs. Choose one of ${programs.join(", ")}.`);
  }
  const name = wanted ?? programs[0] ?? [...files.keys()].find((path) => path.endsWith(".PAS"));
  if (name === undefined) throw new PortError("There is no Pascal program among the files.");
  const paths = [...files.keys()];
  const path = findPath(paths, tidyPath(name)) ?? findPath(paths, tidyPath(`${name}.PAS`));
  const file = files.get(path ?? "");
  if (!file) throw new PortError(`There is no file ${name} in the project.`);
  return file;
}

/** Also gives the source files that it came to read. */
function compileIn(codePage: CodePage, project: PascalProject, file: HostFile, options: CompileOptions) {
  const main = tidyPath(file.name);
  const { read, parse, loadUnit, tokens, sources } = createLoader(project, main, codePage);
  try {
    const parsed = parse(read(file), false);
    const { at, isUnit } = parsed.syntax;
    if (isUnit) fail(at, `"${at.spelling}" is a unit. Choose the program that uses it.`);
    const program: PascalProgram = {
      ...generate(checkProgram(parsed, loadUnit), at),
      name: baseName(main).replace(/\.[^.]*$/, ""),
      codePage,
      card: options.card ?? guessCard(tokens),
      ...guessControls(tokens),
      folders: chooseFolders(project, tokens),
      files: chooseDataFiles(project, main, tokens, options.extraFiles ?? []),
    };
    return { program, sources: [...sources] };
  } catch (error) {
    // The compiler's own stack has run out.
    if (!(error instanceof RangeError)) throw error;
    return fail(
      tokens.at(-1) ?? { file: file.name, line: 1, column: 1 },
      "The program is nested too deeply to compile.",
    );
  }
}

/** Throws a `PascalMistake` for a fault in the source, and a `PortError` for one in what was asked. */
export function compilePascal(project: PascalProject, options: CompileOptions = {}): PascalProgram {
  const file = chooseMain(project, options.main);
  const { program, sources } = compileIn(chooseCodePage([file], options.encoding), project, file, options);
  // A unit may have letters that the main file has not.
  const codePage = chooseCodePage(sources, options.encoding);
  return codePage === program.codePage ? program : compileIn(codePage, project, file, options).program;
}
