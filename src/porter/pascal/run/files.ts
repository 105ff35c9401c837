// Opening and closing, and typed and untyped files.
import { baseName, folderOf } from "../paths.ts";
import type { Disk } from "./disk.ts";
import { runError } from "./errors.ts";
import { CLOSED, CONSOLE, type FileVariables, IN_OUT, INPUT, NOWHERE, OUTPUT, RAW_KEYBOARD } from "./file-variables.ts";
import type { Machine, Natives } from "./machine.ts";
import type { Memory } from "./memory.ts";
import { codesOf } from "./values.ts";

const OPEN = [INPUT, OUTPUT, IN_OUT];
const ASSIGNED = [CLOSED, ...OPEN];
const MOST_FOLDERS = 256;
const OPENING_INSTRUCTIONS = 4000;

function deviceOf(name: string): number | undefined {
  if (/^(con:?)?$/i.test(name)) return CONSOLE;
  if (/^kbd:$/i.test(name)) return RAW_KEYBOARD;
  return /^(prn|nul|aux|lst|lpt\d|com\d):?$/i.test(name) ? NOWHERE : undefined;
}

export function createFiles(
  { state, cpu, values }: Machine,
  disk: Disk,
  files: FileVariables,
  memory: Memory,
): Natives {
  const { isReady, setError } = files;
  const contentsOf = (file: number): string => disk.read(files.path(file) ?? "");
  const recordSizeOf = (file: number): number => files.word(file, "recordSize") || 1;

  function save(path: string | undefined, contents: string | null): boolean {
    const fits = path === undefined || disk.write(path, contents);
    if (!fits) setError(101);
    return fits;
  }

  /** The path of an assigned file that is there. */
  function existing(file: number): string | undefined {
    cpu.left -= OPENING_INSTRUCTIONS;
    const path = disk.find(files.name(file));
    if (path !== undefined) return path;
    setError(disk.hasFolderFor(files.name(file)) ? 2 : 3);
    state.disk.missing = baseName(disk.pathOf(files.name(file)));
    return undefined;
  }

  function openExisting(file: number, mode: number, recordSize: number): string | number | undefined {
    const target = isReady(file, ...ASSIGNED) ? (deviceOf(files.name(file)) ?? existing(file)) : undefined;
    if (target !== undefined) files.open(file, target, mode, recordSize);
    return target;
  }

  return {
    assign(file: number, name: string): void {
      files.open(file, CONSOLE, CLOSED, 0);
      files.setName(file, name);
    },
    reset: (file: number, recordSize: number) => openExisting(file, recordSize ? IN_OUT : INPUT, recordSize),
    append(file: number): void {
      const path = openExisting(file, OUTPUT, 0);
      if (typeof path === "string") save(path, disk.readText(path).split("\x1a")[0]);
    },
    rewrite(file: number, recordSize: number): void {
      if (!isReady(file, ...ASSIGNED)) return;
      const name = files.name(file);
      const target = deviceOf(name) ?? disk.pathOf(name);
      cpu.left -= OPENING_INSTRUCTIONS;
      if (typeof target === "string" && (!target || /[*?]/.test(target) || !disk.hasFolderFor(name))) setError(3);
      else if (typeof target === "number" || save(target, ""))
        files.open(file, target, recordSize ? IN_OUT : OUTPUT, recordSize);
    },
    close(file: number): void {
      if (isReady(file, ...OPEN)) files.setMode(file, CLOSED);
    },
    flush: (file: number) => isReady(file, ...OPEN),
    erase(file: number): void {
      if (isReady(file, ...ASSIGNED)) save(existing(file), null);
    },
    rename(file: number, name: string): void {
      const from = isReady(file, ...ASSIGNED) ? existing(file) : undefined;
      if (from === undefined) return;
      if (disk.paths().includes(disk.pathOf(name))) setError(5);
      else if (save(disk.pathOf(name), disk.read(from)) && save(from, null)) files.setName(file, name);
    },
    seek(file: number, record: number): void {
      if (isReady(file, IN_OUT)) files.setPosition(file, Math.max(0, Math.min(record * recordSizeOf(file), 2 ** 30)));
    },
    truncate(file: number): void {
      if (isReady(file, IN_OUT)) save(files.path(file), contentsOf(file).slice(0, files.position(file)));
    },
    filePos: (file: number) => (isReady(file, IN_OUT) ? Math.floor(files.position(file) / recordSizeOf(file)) : -1),
    fileSize: (file: number) => (isReady(file, IN_OUT) ? Math.floor(contentsOf(file).length / recordSizeOf(file)) : -1),
    /** Reading too little is an error unless the program `isTold` how many records were read. */
    blockRead(file: number, to: number, count: number, isTold: number): number {
      if (!isReady(file, IN_OUT)) return 0;
      const size = recordSizeOf(file);
      const position = files.position(file);
      const block = codesOf(contentsOf(file).slice(position, position + Math.min(count * size, 0xffff)));
      for (const [index, byte] of block.entries()) memory.poke8(to + index, byte);
      files.setPosition(file, position + block.length);
      cpu.left -= block.length;
      if (block.length < count * size && !isTold) setError(100);
      return Math.floor(block.length / size);
    },
    blockWrite(file: number, from: number, count: number): number {
      if (!isReady(file, IN_OUT)) return 0;
      const block = values.characters(from, Math.min(count * recordSizeOf(file), 0xffff));
      const position = files.position(file);
      const path = files.path(file);
      if (path !== undefined && !disk.writeAt(path, position, block)) {
        setError(101);
        return 0;
      }
      files.setPosition(file, position + block.length);
      return count;
    },
    /** The folder may be one of the author's, long gone, so any can be entered. */
    chDir(name: string): void {
      const path = disk.pathOf(name);
      const folders = disk.paths().map(folderOf);
      state.disk.folder = [path, baseName(path)].find((folder) => folders.includes(folder)) ?? path.slice(0, 64);
    },
    mkDir(name: string): void {
      const { folders } = state.disk;
      if (folders.includes(disk.pathOf(name)) || folders.length > MOST_FOLDERS) setError(5);
      else folders.push(disk.pathOf(name));
    },
    rmDir(name: string): void {
      const index = state.disk.folders.indexOf(disk.pathOf(name));
      if (index < 0) setError(3);
      else state.disk.folders.splice(index, 1);
    },
    currentFolder: () => `C:\\${state.disk.folder}`,
    iOResult(): number {
      const error = files.waitingError();
      setError(0);
      return error;
    },
    checkIo(result?: number): number | undefined {
      const error = files.waitingError();
      if (!error) return result;
      setError(0);
      return runError(error);
    },
  };
}
