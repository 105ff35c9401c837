// Chooses the files that a program takes with it. So that nothing private goes unawares, its source must name them.
import { FONT_FILES } from "../../../machines/pc/graph/text.ts";
import { startsWith, textOf } from "../../host-files.ts";
import { PortError } from "../../problems.ts";
import { baseName, findPath, fitsMask, folderOf, shortName, tidyPath } from "../paths.ts";
import type { Token } from "../scan/token.ts";
import type { PascalProject } from "./project.ts";

/** Source, programs and drivers are of no use on the virtual disk, even if they are named. */
const NOT_DATA = /\.(PAS|BAK|TPU|EXE|COM|BGI)$/;
/** Programs, overlays and fonts are also told by how they begin, since their endings are no sure guide. */
const MACHINE_CODE = ["MZ", "FBOV", "TPOV"];
const BORLAND_FONT = "PK\b\b";
const GRAPH_FILES = [
  ...["CGA", "EGAVGA", "HERC", "ATT", "PC3270", "IBM8514"].map((name) => `${name}.BGI`),
  ...FONT_FILES.map((name) => `${name}.CHR`),
];
const LONGEST_NAME = 12;
/** A shorter name, or a longer file, would have matches by chance. */
const SHORTEST_LISTED_NAME = 4;
const LONGEST_LIST = 65_536;

/** The source's strings, in capitals and cut at the separators of paths. */
function piecesOf(tokens: readonly Token[]): Set<string> {
  const strings = tokens.filter(({ kind }) => kind === "string").map(({ text }) => text.toUpperCase().trim());
  const pieces = strings.flatMap((text) => text.split(/[\\/:]/)).filter(Boolean);
  // DOS opened "ASTEROID.DAT" for "ASTEROIDS.DAT".
  return new Set([...pieces, ...pieces.filter((piece) => /^[\w-]+\.\w+$/.test(piece)).map(shortName)]);
}

/**
 * Whether the name can be put together from the source's strings and from numbers. A string of one character, as each
 * key that a program tests for is, may stand only at the end of the name or of its first part.
 */
function canBuild(name: string, pieces: ReadonlySet<string>): boolean {
  const ends = new Map<number, boolean>([[0, false]]);
  for (let start = 0; start < name.length; start++) {
    if (!ends.has(start)) continue;
    for (let end = start + 1; end <= name.length; end++) {
      const part = name.slice(start, end);
      const isLast = end === name.length || name[end] === ".";
      const isNamed = pieces.has(part) && (part.length > 1 || part === "." || isLast || /\d/.test(name[end]));
      const isCounted = /^\d+$/.test(part) || (/^[A-Z]$/.test(part) && isLast && start > 0 && ends.get(start) === true);
      if (isNamed || isCounted)
        ends.set(end, Boolean(ends.get(end) || ends.get(start) || (isNamed && part.length > 1)));
    }
  }
  return ends.get(name.length) === true;
}

/** A mask that says nothing of the name, as "*.*" does, asks for nothing. */
const isTellingMask = (piece: string): boolean =>
  /^[\w*?-]+(\.[\w*?]*)?$/.test(piece) && /[*?]/.test(piece) && /\w/.test(piece);

/** Whether a data file's text has this name, or its first part with an ending that the source adds. */
function isListedIn(text: string, name: string, pieces: ReadonlySet<string>): boolean {
  const dot = name.lastIndexOf(".");
  const listed = dot > 0 && pieces.has(name.slice(dot)) ? name.slice(0, dot) : name;
  return dot > 0 && listed.length >= SHORTEST_LISTED_NAME && text.includes(listed);
}

/** Gives each chosen file by its path from the program's folder. `extraFiles` are names or masks that the user adds. */
export function chooseDataFiles(
  { files }: PascalProject,
  main: string,
  tokens: readonly Token[],
  extraFiles: readonly string[],
): Record<string, Uint8Array> {
  const home = folderOf(main);
  const pieces = piecesOf(tokens);
  const masks = [...pieces].filter(isTellingMask);
  const paths = [...files.keys()];
  const sources = new Set([...new Set(tokens.map(({ file }) => file))].map((file) => tidyPath(file)));
  const isInside = (path: string): boolean => !home || path.startsWith(`${home}\\`);

  const bytesOf = (path: string): Uint8Array => files.get(path)?.bytes ?? new Uint8Array();

  function isNamedInSource(name: string): boolean {
    if (pieces.has(name) || pieces.has(shortName(name))) return true;
    return name.length <= LONGEST_NAME && (canBuild(name, pieces) || masks.some((mask) => fitsMask(name, mask)));
  }

  // A program without Graph that names a font draws it by itself.
  const usesGraph = tokens.some(({ kind, text }) => kind === "name" && text === "graph");
  const builtIn = usesGraph ? [...MACHINE_CODE, BORLAND_FONT] : MACHINE_CODE;
  // A string of one letter is nearly always a key.
  const isNamedByChance = (path: string): boolean => baseName(path).length === 1 && !isInside(path);
  const mayBeData = (path: string): boolean => !NOT_DATA.test(path) && !sources.has(path) && !isNamedByChance(path);

  // Of several files with one name, the nearest is taken, and any in a folder that the source names too.
  const isNearest = (path: string): boolean => findPath(paths, tidyPath(baseName(path), home)) === path;
  const isInNamedFolder = (path: string): boolean => {
    const folder = baseName(folderOf(path));
    return pieces.has(folder) || canBuild(folder, pieces);
  };
  const filesThat = (isNamed: (name: string) => boolean): string[] =>
    paths
      .filter((path) => mayBeData(path) && isNamed(baseName(path)) && (isInNamedFolder(path) || isNearest(path)))
      .filter((path) => !builtIn.some((start) => startsWith(bytesOf(path), start)));

  // A file that the source names may be a list of levels or pictures.
  const lists = filesThat(isNamedInSource)
    .map(bytesOf)
    .flatMap((bytes) => (bytes.length <= LONGEST_LIST ? textOf(bytes).toUpperCase() : []));
  const chosen = filesThat((name) => isNamedInSource(name) || lists.some((text) => isListedIn(text, name, pieces)));
  for (const extra of extraFiles) {
    const asked = tidyPath(extra);
    const found = /[*?]/.test(asked)
      ? paths.filter((path) => fitsMask(baseName(path), baseName(asked)) && folderOf(path).endsWith(folderOf(asked)))
      : [findPath(paths, files.has(asked) ? asked : tidyPath(extra, home)) ?? []].flat();
    if (!found.length) throw new PortError(`There is no file ${extra} in the project.`);
    chosen.push(...found);
  }
  const pathOnDisk = (path: string): string => (home && isInside(path) ? path.slice(home.length + 1) : path);
  // A program may look for its driver or font, or load it, before it starts Graph. An empty file stands in for each.
  const standIns = [...GRAPH_FILES.filter(isNamedInSource), ...[...pieces].filter((name) => /^\w+\.BGI$/.test(name))]
    .filter((name) => usesGraph && !chosen.some((path) => baseName(path) === name))
    .map((name) => [name, new Uint8Array()]);
  return Object.fromEntries([...chosen.sort().map((path) => [pathOnDisk(path), bytesOf(path)]), ...standIns]);
}

export function chooseFolders({ folders }: PascalProject, tokens: readonly Token[]): string[] {
  const named = piecesOf(tokens);
  return folders.filter((name) => named.has(name));
}
