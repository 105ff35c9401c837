import type { SoundWrite } from "../core/index.ts";
import { setKeysDown } from "../machines/bbc/index.ts";
import type { Machine } from "./machine.ts";
import type { Part } from "./parts/choose.ts";
import type { Runtime } from "./runtime.ts";

/** A program with its loaders behind it. It is plain data, which `structuredClone` can copy. */
export interface Program {
  /** From the image's name. It may hold any characters. */
  readonly title: string;
  /** As it was when the last loader handed over. */
  readonly machine: Machine;
  /** The optional parts of the library that it may use. */
  readonly parts: readonly Part[] | "all";
  /** What the user should know of how it was ported, a sentence each. */
  readonly notes: readonly string[];
}

export const FRAME_MS = 20;

/** Runs from one vertical sync to the next with these keys down, and returns the sound. */
export function runFrame({ bbc }: Machine, runtime: Runtime, keys: readonly number[]): SoundWrite[] {
  setKeysDown(bbc, keys);
  const sound = runtime.step();
  for (const write of runtime.step()) sound.push({ ...write, ms: write.ms + FRAME_MS / 2 });
  return sound;
}
