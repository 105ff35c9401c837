// The one way in which a command writes a file. It is synchronous, so that nothing can end the command halfway.
import { chmodSync, realpathSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { printable } from "./printable.ts";

/** A file that a command is allowed to write. */
export interface Output {
  readonly path: string;
  /** Writes the whole file and says so or, failing that, leaves whatever was there. */
  write(contents: Uint8Array | string, remark?: string): void;
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EISDIR: "it is a folder",
  EACCES: "you are not allowed to write there",
  EROFS: "you are not allowed to write there",
  ENAMETOOLONG: "its name is too long",
  ENOSPC: "the disk is full",
};

const cannotWrite = (path: string, { code = "", message }: Partial<NodeJS.ErrnoException>): Error =>
  new Error(`Cannot write ${path}: ${REASONS[code] ?? message}.`);

/** Where a path leads once its links are followed, and what is there now. */
function locate(path: string): { real: string; found?: Stats } {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found) return { real: found.isFile() ? realpathSync(path) : path, found };
    return { real: join(realpathSync(dirname(path)), basename(path)) };
  } catch (error) {
    throw cannotWrite(path, error as Error);
  }
}

/** The same for all of a file's names. Many file systems ignore case, so new names that differ only so are one. */
function identityOf(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false, bigint: true });
  return found ? `${found.dev}:${found.ino}` : path.toLowerCase();
}

export function writeWhole(path: string, contents: Uint8Array | string): void {
  const { real, found } = locate(path);
  const unfinished = join(dirname(real), `.${process.pid}.part`);
  // A device or a pipe is written to, never replaced.
  const isDevice = found && !found.isFile();
  try {
    writeFileSync(isDevice ? real : unfinished, contents);
    if (isDevice) return;
    if (found) chmodSync(unfinished, found.mode);
    renameSync(unfinished, real);
  } catch (error) {
    if (!isDevice) rmSync(unfinished, { force: true });
    throw cannotWrite(path, error as Error);
  }
}

/**
 * Takes the files that a command has read, and gives the function with which it claims each file that it will write.
 * A claim fails at once, before any long work, if the file is an input or another output under any name.
 */
export function outputsApartFrom(inputs: readonly string[]): (path: string) => Output {
  const taken = new Map(inputs.map((input) => [identityOf(input), `${input}, which this command reads`]));

  return (path) => {
    if (!path) throw new Error("The name of the file to write is empty.");
    const { real, found } = locate(path);
    if (found?.isDirectory() || /[/\\]$/.test(path)) throw cannotWrite(path, { code: "EISDIR" });
    const identity = identityOf(real);
    if (taken.has(identity)) throw new Error(`That would write over ${taken.get(identity)}. Choose another name.`);
    taken.set(identity, `${path}, which this command also writes`);
    return {
      path,
      write(contents, remark = ` (${Buffer.byteLength(contents).toLocaleString("en")} bytes)`) {
        writeWhole(path, contents);
        console.log(printable(`Wrote ${path}${remark}`));
      },
    };
  };
}
