/** A value written to a machine's sound hardware, stamped in the machine's own time. */
export interface SoundWrite {
  /** In a tick's result, this counts from the start of that tick. */
  readonly ms: number;
  readonly register: number;
  readonly value: number;
}

/**
 * Sound hardware whose output moves in steps. A register keeps its effect until it is written again, so a note
 * plays on by itself if the game is held up.
 */
export interface SoundChip {
  write(register: number, value: number): void;
  /** Runs for `ms`, or up to the output's next step if that comes first. Returns how long it ran. */
  run(ms: number): number;
  /** The output now, from 0 to 1. */
  level(): number;
}

/** Makes a silent chip. It is called on the audio thread, so a chip learns of the game only through `write`. */
export type ChipMaker = () => SoundChip;
