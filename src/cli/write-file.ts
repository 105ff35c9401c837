import { rename, rm, writeFile } from "node:fs/promises";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  EISDIR: "it is a folder",
  EACCES: "you are not allowed to write there",
  ENOSPC: "the disk is full",
};

/** Writes the whole file or, failing that, leaves whatever was there. */
export async function writeWhole(file: string, contents: Uint8Array | string): Promise<void> {
  const unfinished = `${file}.${process.pid}.part`;
  try {
    await writeFile(unfinished, contents);
    await rename(unfinished, file);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => undefined);
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot write ${file}: ${REASONS[code] ?? message}.`);
  }
}
