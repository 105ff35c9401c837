// Finds and parses a program's units and include files, which come only from its project or from our library.
import type { CodePage } from "../../../machines/pc/index.ts";
import { type HostFile, textOf } from "../../host-files.ts";
import type { LinkedFile } from "../check/context.ts";
import type { ParsedModule } from "../check/program.ts";
import { fail, type Position } from "../mistake.ts";
import { parseModule } from "../parse/declarations.ts";
import { Tokens } from "../parse/tokens.ts";
import { baseName, findPath, folderOf, tidyPath } from "../paths.ts";
import { createScanner } from "../scan/scanner.ts";
import type { Source, Token } from "../scan/token.ts";
import { isAlwaysOurs, LIBRARY } from "../units/all.ts";
import { dataIn } from "./object-file.ts";
import { type PascalProject, sourceOf } from "./project.ts";

const LONGEST_LINK = 256;

export function createLoader({ files }: PascalProject, main: string, codePage: CodePage) {
  const paths = [...files.keys()];
  const units = new Map<string, ParsedModule>();
  /** Every token of the project's own that has been read. */
  const tokens: Token[] = [];

  const sources = new Set<HostFile>();

  function read(found: HostFile): Source {
    const file = followLink(found);
    sources.add(file);
    return sourceOf(file, codePage);
  }

  function find(name: string, ending: string, from: string) {
    const path = findPath(paths, tidyPath(/\.[^\\/]*$/.test(name) ? name : name + ending, folderOf(tidyPath(from))));
    return files.get(path ?? "");
  }

  /** In a zip, or in a clone on Windows, a symbolic link becomes a file that holds only its target's path. */
  function followLink(file: HostFile): HostFile {
    const text = textOf(file.bytes.subarray(0, LONGEST_LINK));
    if (!/^[\w./ -]+$/.test(text)) return file;
    const target = files.get(tidyPath(text, folderOf(tidyPath(file.name))));
    if (target || !text.startsWith("../")) return target ?? file;
    return fail({ file: file.name, line: 1, column: 1 }, `This is a link to ${text}, which is not in the project.`);
  }

  function include(name: string, at: Position): Source {
    const file = find(name, ".PAS", at.file);
    // Version 3's graphics came as an include file, and are built in here.
    if (/^GRAPH\.P$/.test(baseName(tidyPath(name)))) return { name, text: "" };
    return file ? read(file) : fail(at, `The include file ${name} is not in the project.`);
  }

  function parse(source: Source, isLibrary: boolean): ParsedModule {
    const linked: LinkedFile[] = [];
    function link(name: string, at: Position): void {
      const bytes = find(name, ".OBJ", at.file)?.bytes ?? new Uint8Array();
      const isGraphs = String.fromCharCode(...bytes.subarray(0, 400)).includes("\b\bBGI ");
      linked.push({ name: /\./.test(name) ? name : `${name}.OBJ`, data: isGraphs ? new Map() : dataIn(bytes) });
    }
    const scan = createScanner(source, { include, link });
    function scanAndNote(): Token {
      const token = scan();
      if (!isLibrary) tokens.push(token);
      return token;
    }
    return { syntax: parseModule(new Tokens(scanAndNote)), isLibrary, linked };
  }

  function parseUnit(name: Token): ParsedModule {
    const file = isAlwaysOurs(name.text) ? undefined : find(name.text, ".PAS", name.file);
    const own = file && tidyPath(file.name) !== main ? parse(read(file), false) : undefined;
    if (own?.syntax.isUnit) return own;
    const text = LIBRARY.get(name.text);
    if (text) return parse({ name: name.spelling, text }, true);
    if (own) fail(name, `${file?.name} is a program, and not the unit "${name.spelling}".`);
    const compiled = find(name.text, ".TPU", name.file);
    const hint = compiled ? `: ${compiled.name} is compiled, and its source is needed` : "";
    return fail(name, `The unit "${name.spelling}" is not in the project${hint}.`);
  }

  function loadUnit(name: Token): ParsedModule {
    const unit = units.get(name.text) ?? parseUnit(name);
    units.set(name.text, unit);
    return unit;
  }

  return { read, parse, loadUnit, tokens, sources };
}
