/** A file as a BBC Micro's filing systems hold it. */
export interface BbcFile {
  readonly name: string;
  /** On tape, always "$" and 0. */
  readonly directory: string;
  readonly drive: number;
  readonly load: number;
  readonly exec: number;
  bytes: Uint8Array;
  /** Open files are known by their places in a list, so a deleted one keeps its place. */
  readonly isDeleted?: boolean;
  readonly isLocked?: boolean;
  /** Its first sector on a disc, once it has one. */
  start?: number;
  /** On tape, where the header of its last block is in the recording, and where that block ends. */
  readonly lastBlock?: { readonly header: number; readonly end: number };
}

/** What a side of a disc holds besides its files, by sector number. One byte stands for a sector full of it. */
export type Sectors = Record<number, Uint8Array | number>;

/** All that is on a tape. */
export interface Recording {
  readonly bytes: Uint8Array;
  /** The places in `bytes` that a tone comes before. */
  readonly tones: readonly number[];
}

/** A disc, a tape or a set of loose files: one thing that can be booted. */
export interface Medium {
  /** Of the file that it came from, with its folder if that was in an archive. */
  readonly name: string;
  readonly kind: "disc" | "tape" | "files";
  /** A tape's are in the order recorded. */
  readonly files: readonly BbcFile[];
  /** By drive. */
  readonly sectors?: Readonly<Record<number, Sectors>>;
  readonly recording?: Recording;
  /** What SHIFT+BREAK does with !BOOT: nothing (0), load it, run it, or type it (3). */
  readonly bootOption: number;
  /** Damage that may or may not matter. */
  readonly warnings: readonly string[];
}

/** As a user would type it: the drive and the directory are left out where they are the usual ones. */
export const fullName = ({ drive, directory, name }: BbcFile): string =>
  `${drive ? `:${drive}.` : ""}${directory === "$" ? "" : `${directory}.`}${name}`;
