import { createTape, type Tape } from "../chips/cassette.ts";
import type { Machine } from "../machine.ts";
import type { BbcFile, Medium, Sectors } from "../media/medium.ts";

/** An open file. */
export interface Channel {
  /** Its place in `files`. */
  readonly file: number;
  pointer: number;
  readonly isReadOnly?: boolean;
  /** True once a read has found the end. Another is an error. */
  hasEnded?: boolean;
}

export interface Filing {
  files: BbcFile[];
  /** By drive, for a disc that came as an image. */
  sectors: Record<number, Sectors> | null;
  tape: Tape | null;
  /** True after *TAPE. A disc's files can still be reached, but its catalogue is no longer put in memory. */
  isTapeSelected: boolean;
  drive: number;
  directory: string;
  library: { drive: number; directory: string };
  channels: (Channel | null)[];
  /** What *EXEC has yet to type. */
  typing: number[];
  /** What a call has yet to print, the last byte first. */
  printing: number[];
  /** The places in `files` of those that the program has written, for whoever keeps them to take. */
  changed: number[];
}

export const createFiling = (): Filing => ({
  files: [],
  sectors: null,
  tape: null,
  isTapeSelected: false,
  drive: 0,
  directory: "$",
  library: { drive: 0, directory: "$" },
  channels: [],
  typing: [],
  printing: [],
  changed: [],
});

/** Puts a copy of a medium in the machine. With a tape it has no disc interface, so this comes before it is switched on. */
export function insertMedium({ filing }: Machine, { files, sectors, recording }: Medium): void {
  filing.files = files.map((file) => ({ ...file, bytes: file.bytes.slice() }));
  // A sector that is written is replaced, never changed.
  filing.sectors = sectors
    ? Object.fromEntries(Object.entries(sectors).map(([drive, side]) => [drive, { ...side }]))
    : null;
  filing.tape = recording ? createTape(recording) : null;
}
