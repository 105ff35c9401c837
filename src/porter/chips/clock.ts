// Time in a machine with chips. The processor runs from each happening to the next, and is interrupted for real.
import type { SoundWrite } from "../../core/index.ts";
import { takeSoundWrites } from "../../machines/bbc/index.ts";
import { type Clock, SLICE_CYCLES } from "../clock.ts";
import type { Processor } from "../cpu/processor.ts";
import type { Machine } from "../machine.ts";
import { enterInterrupt } from "../os/interrupts.ts";
import { endFrame, followBeam, frameCycles } from "./beam.ts";
import { type Chips, KEYBOARD_SCANS } from "./state.ts";
import { CA1, CA2, nextTimeout } from "./via.ts";
import { FIRST_SCANNED_KEY, wireUp } from "./wiring.ts";

const CYCLES_PER_MS = 2000;
const HALFWAY = 10 * CYCLES_PER_MS;

/** Reading a chip is slow, so each long slice is followed by two glances, which are enough to catch a program polling. */
const SLICES = [SLICE_CYCLES, 1, 1];

export function createChipClock(machine: Machine, chips: Chips, processor: Processor): Clock {
  const { bbc, cpu } = machine;
  const { systemVia, userVia } = chips;
  const wiring = wireUp(machine, chips, processor);
  let sound: SoundWrite[] = [];

  const now = (): number => chips.sliceEnd - cpu.cycles;

  const nextHappening = (latest: number): number =>
    nextTimeout(systemVia, nextTimeout(userVia, Math.min(chips.conversionDue ?? latest, latest)));

  /** Moves the end of the processor's slice, without changing the present. */
  function stopAt(time: number): void {
    cpu.cycles += time - chips.sliceEnd;
    chips.sliceEnd = time;
  }

  function collectSound(): void {
    if (!bbc.sound.writes.length) return;
    const ms = (now() - (chips.isHalfway ? HALFWAY : 0)) / CYCLES_PER_MS;
    sound.push(...takeSoundWrites(bbc.sound, Math.max(0, Math.min(ms, 10))));
  }

  function runUntil(end: number, runSlice: () => boolean): void {
    for (let time = wiring.catchUp(), slice = 0; time < end; time = wiring.catchUp(), slice++) {
      if (slice % SLICES.length === 0) followBeam(chips, bbc.screen, time);
      stopAt(Math.min(nextHappening(end), time + SLICES[slice % SLICES.length]));
      if (cpu.irq && (!cpu.i || chips.isBlocked)) enterInterrupt(machine);
      chips.isBlocked = false;
      const isWaiting = runSlice();
      collectSound();
      const next = nextHappening(end);
      if (isWaiting && cpu.irq <= cpu.i) {
        chips.sliceEnd += Math.max(0, next - now());
        slice = -1;
      }
      // What the program was waiting for may have happened.
      if (now() >= next) cpu.stored = 1;
    }
  }

  /** Times count from vertical sync, so that they stay small. */
  function startFrame(length: number): void {
    followBeam(chips, bbc.screen, length);
    endFrame(chips);
    chips.sliceEnd -= length;
    if (chips.conversionDue !== null) chips.conversionDue -= length;
    for (const { due } of [systemVia, userVia]) for (const timer of [0, 1]) due[timer] -= length;
    systemVia.flags |= CA1;
  }

  return {
    readAbove: wiring.read,
    writeAbove(address, value) {
      const isRam = wiring.write(address, value);
      collectSound();
      stopAt(nextHappening(chips.sliceEnd));
      return isRam;
    },
    step(runSlice) {
      sound = [];
      const isScanned = chips.latch & KEYBOARD_SCANS;
      if (isScanned && bbc.keyboard.down.some((key) => key >= FIRST_SCANNED_KEY)) systemVia.flags |= CA2;
      const end = chips.isHalfway ? frameCycles(bbc.screen.video) : HALFWAY;
      runUntil(end, runSlice);
      if (chips.isHalfway) startFrame(end);
      chips.isHalfway = !chips.isHalfway;
      return sound;
    },
  };
}
