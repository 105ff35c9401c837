// A file variable, as Borland lays it out, and the error that waits for IOResult.
import { DATA, SHARED } from "../layout.ts";
import type { Machine } from "./machine.ts";

export const CLOSED = 0xd7b0;
export const INPUT = 0xd7b1;
export const OUTPUT = 0xd7b2;
export const IN_OUT = 0xd7b3;

/** The position is kept among the bytes that Borland calls private. */
const FIELDS = { handle: 0, mode: 2, recordSize: 4, position: 8, name: 48 } as const;
const LONGEST_NAME = 79;

/** The first handles are devices. The rest count through the files that have been opened. */
export const CONSOLE = 0;
/** The keyboard with no echo or editing, which is version 3's Kbd. */
export const RAW_KEYBOARD = 1;
export const NOWHERE = 2;
const FIRST_FILE = 5;

const FILE_INSTRUCTIONS = 150;

export function createFileVariables(machine: Machine) {
  const { view, values, state, cpu } = machine;
  const word = (file: number, field: "handle" | "mode" | "recordSize"): number =>
    view.getUint16(file + FIELDS[field], true);
  const waitingError = (): number => view.getInt16(DATA + SHARED.inOutRes, true);
  const setError = (number: number): void => view.setInt16(DATA + SHARED.inOutRes, number, true);
  const setMode = (file: number, mode: number): void => view.setUint16(file + FIELDS.mode, mode, true);
  const setPosition = (file: number, position: number): void => view.setInt32(file + FIELDS.position, position, true);

  return {
    word,
    waitingError,
    setError,
    setMode,
    setPosition,
    position: (file: number): number => view.getInt32(file + FIELDS.position, true),
    name: (file: number): string => values.characters(file + FIELDS.name, LONGEST_NAME).split("\0")[0],
    setName: (file: number, name: string): void =>
      values.storeCharacters(file + FIELDS.name, LONGEST_NAME + 1, name.slice(0, LONGEST_NAME)),
    /** Nothing for a device. */
    path: (file: number): string | undefined => state.disk.opened[word(file, "handle") - FIRST_FILE],
    open(file: number, target: string | number, mode: number, recordSize: number): void {
      const { opened } = state.disk;
      if (typeof target === "string" && !opened.includes(target)) opened.push(target);
      view.setUint16(
        file + FIELDS.handle,
        typeof target === "string" ? opened.indexOf(target) + FIRST_FILE : target,
        true,
      );
      view.setUint16(file + FIELDS.recordSize, recordSize, true);
      setMode(file, mode);
      setPosition(file, 0);
    },
    /** Whether an operation may go ahead: no error is waiting, and the file is in one of these modes. */
    isReady(file: number, ...modes: number[]): boolean {
      const mode = word(file, "mode");
      cpu.left -= word(file, "handle") < FIRST_FILE ? 0 : FILE_INSTRUCTIONS;
      machine.hasActed = true;
      if (waitingError()) return false;
      if (modes.includes(mode)) return true;
      if (modes.includes(CLOSED)) setError(102);
      else setError(mode === OUTPUT ? 104 : mode === INPUT ? 105 : 103);
      return false;
    },
  };
}

export type FileVariables = ReturnType<typeof createFileVariables>;
