import { isRecord, type SaveFormat } from "../save.ts";

/** A program's text files, by name. What it puts here is still there at the next visit. */
export type Disk = Record<string, string | undefined>;

/** A file has been written or, with no text, erased. */
export interface DiskWrite {
  readonly name: string;
  readonly text: string | undefined;
}

export const DISK: SaveFormat<Disk, DiskWrite> = {
  version: 1,
  fresh: () => ({}),
  parse: (data) =>
    isRecord(data) && Object.values(data).every((text) => typeof text === "string") ? (data as Disk) : undefined,
  record(disk, { name, text }) {
    disk[name] = text;
  },
};

export const writesBetween = (before: Disk, after: Disk): DiskWrite[] =>
  Object.keys({ ...before, ...after }).flatMap((name) =>
    before[name] === after[name] ? [] : { name, text: after[name] },
  );
