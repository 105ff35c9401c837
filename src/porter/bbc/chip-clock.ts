// Time in a machine with chips. The processor runs from each event to the next, and is interrupted for real.
import type { SoundWrite } from "../../core/index.ts";
import { takeSoundWrites } from "../../machines/bbc/index.ts";
import { endFrame, followBeam } from "./chips/beam.ts";
import { runConverter } from "./chips/converter.ts";
import { BASIC_SOCKET, type Chips, KEYBOARD_SCANS } from "./chips/state.ts";
import { CA2, setBack } from "./chips/via.ts";
import { FIRST_SCANNED_KEY, wireUp } from "./chips/wiring.ts";
import type { Clock } from "./clock.ts";
import type { Processor } from "./cpu/processor.ts";
import type { Machine } from "./machine.ts";
import { enterInterrupt } from "./os/interrupts.ts";

const CYCLES_PER_MS = 2000;
const HALFWAY = 10 * CYCLES_PER_MS;

/** How often the picture takes what the beam has passed, for programs that draw behind it. */
const SLICE_CYCLES = 2400;

export function createChipClock(machine: Machine, chips: Chips, processor: Processor): Clock {
  const { bbc, cpu } = machine;
  const { systemVia, userVia } = chips;
  const wiring = wireUp(machine, chips, processor);
  let sound: SoundWrite[] = [];

  const now = (): number => chips.sliceEnd - cpu.cycles;

  const stepEnd = (): number => (chips.isHalfway ? 2 * HALFWAY : HALFWAY);

  function collectSound(): void {
    if (!bbc.sound.writes.length) return;
    const ms = (now() - (chips.isHalfway ? HALFWAY : 0)) / CYCLES_PER_MS;
    sound.push(...takeSoundWrites(bbc.sound, Math.max(0, Math.min(ms, 10))));
  }

  function catchUpWithBeam(): number {
    followBeam(chips, bbc.screen, now());
    runConverter(chips, now());
    return wiring.catchUp();
  }

  function runUntil(end: number, run: () => void): void {
    for (let time = catchUpWithBeam(); time < end; time = catchUpWithBeam()) {
      // BASIC is too slow to race the beam.
      const isInBasic = cpu.pc >> 14 === 2 && chips.socket === BASIC_SOCKET;
      wiring.stopBy(isInBasic ? end : Math.min(end, time + SLICE_CYCLES));
      do {
        if (cpu.interrupted) enterInterrupt(machine);
        else run();
        collectSound();
      } while (cpu.cycles > 0);
    }
  }

  /** Times count from the start of the tick, so that they stay small. */
  function startFrame(length: number): void {
    endFrame(chips, length);
    chips.sliceEnd -= length;
    if (chips.conversionDue !== null) chips.conversionDue -= length;
    const { tape } = machine.filing;
    if (tape && tape.due !== null) tape.due -= length;
    setBack(systemVia, length);
    setBack(userVia, length);
  }

  return {
    readAbove: wiring.read,
    writeAbove(address, value) {
      const isRam = wiring.write(address, value);
      collectSound();
      return isRam;
    },
    catchUp: wiring.catchUp,
    cyclesToEvent: () => wiring.nextEvent(stepEnd()) - now(),
    step(run) {
      sound = [];
      const isScanned = chips.latch & KEYBOARD_SCANS;
      if (isScanned && bbc.keyboard.down.some((key) => key >= FIRST_SCANNED_KEY)) systemVia.flags |= CA2;
      const end = stepEnd();
      runUntil(end, run);
      if (chips.isHalfway) startFrame(end);
      chips.isHalfway = !chips.isHalfway;
      return sound;
    },
  };
}
