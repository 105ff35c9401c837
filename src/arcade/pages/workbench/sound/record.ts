import type { SoundWrite } from "../../../../core/index.ts";
import { createSound, defineEnvelope, playSound, takeSoundWrites, tickSound } from "../../../../machines/bbc/index.ts";
import type { Machine } from "../../../../porter/bbc/machine.ts";
import { WORDV } from "../../../../porter/bbc/os/addresses.ts";
import { PortError } from "../../../../porter/problems.ts";
import { runBasic } from "../listing/basic.ts";
import { LONGEST_MS, type Recording, TOO_LONG, type Trace } from "../recording.ts";
import { sample } from "../sample.ts";

interface BbcRecording extends Recording {
  /** For each channel, in hertz and from 0 to 15. */
  readonly pitches: readonly Trace[];
  readonly levels: readonly Trace[];
  /** True if it was still sounding when the recording was stopped. */
  readonly isEndless: boolean;
}

const TICK_MS = 10;
/** How much is heard of a sound that goes on after the last note has begun. The longest note is 12.7 seconds. */
const LONGEST_TAIL_MS = 15_000;
const NOISE_CONTROL = 3;
const FIRST_ATTENUATION = 4;

// OSWORD calls.
const SOUND = 7;
const ENVELOPE = 8;

const HELPERS = [
  "function wait(centiseconds: number): void {",
  "  for (let tick = 0; tick < centiseconds; tick++, ms += 10) {",
  "    tickSound(sound);",
  "    writes.push(...takeSoundWrites(sound, ms));",
  "  }",
  "}",
  "function play(channel: number, amplitude: number, pitch: number, duration: number): void {",
  "  while (!playSound(sound, channel, amplitude, pitch, duration)) wait(1); // The queue is full.",
  "}",
];

/** A tone's frequency. For noise, it is that of the buzz which the same setting gives when periodic. */
function hertzOf(registers: readonly number[], channel: number): number {
  if (channel) return 125_000 / registers[channel - 1];
  const rate = registers[NOISE_CONTROL] & 3;
  return (rate === 3 ? hertzOf(registers, 1) : 7812.5 / 2 ** rate) / 15;
}

/** The numbers of the OSWORD call that is being made. */
function argumentsOf({ bbc: { memory }, cpu }: Machine): number[] {
  const block = cpu.x | (cpu.y << 8);
  if (cpu.a === SOUND) return [...new Int16Array(memory.slice(block, block + 8).buffer)];
  // An envelope's changes of pitch and of level are signed.
  const isSigned = (at: number): boolean => (at >= 2 && at <= 4) || (at >= 8 && at <= 11);
  return [...memory.subarray(block, block + 14)].map((byte, at) => (isSigned(at) ? (byte << 24) >> 24 : byte));
}

/** Runs a listing, has the library make the same calls at the same moments, and lets the sound die away. */
export function record(text: string): BbcRecording {
  const sound = createSound();
  const writes: SoundWrite[] = [];
  const code: string[] = [];
  const [pitches, levels] = [0, 1].map(() => sound.channels.map((): [number, number | undefined][] => []));
  let ms = 0;
  /** When the listing made its first sound, which is where the recording starts. */
  let firstMs: number | undefined;

  function tick(): void {
    tickSound(sound);
    writes.push(...takeSoundWrites(sound, ms));
    for (const { number } of sound.channels) {
      const level = 15 - sound.registers[FIRST_ATTENUATION + number];
      levels[number].push([ms, level]);
      pitches[number].push([ms, level ? hertzOf(sound.registers, number) : undefined]);
    }
    ms += TICK_MS;
  }

  function catchUp(machineMs: number): void {
    const centiseconds = (machineMs - (firstMs ?? machineMs) - ms) / TICK_MS;
    if (centiseconds > 0) code.push(`wait(${centiseconds});`);
    for (let count = 0; count < centiseconds; count++) tick();
  }

  function onCall(machine: Machine, vector: number, machineMs: number): void {
    const { a } = machine.cpu;
    if (vector !== WORDV || (a !== SOUND && a !== ENVELOPE)) return;
    const [first, ...rest] = argumentsOf(machine);
    catchUp(machineMs);
    if (a === ENVELOPE) {
      code.push(`defineEnvelope(sound, ${first}, [${rest.join(", ")}]);`);
      defineEnvelope(sound, first, rest);
      return;
    }
    firstMs ??= machineMs;
    const [amplitude, pitch, duration] = rest;
    while (!playSound(sound, first, amplitude, pitch, duration)) {
      if (ms >= LONGEST_MS) throw new PortError(TOO_LONG);
      tick();
    }
    code.push(`play(${first > 3 ? `0x${first.toString(16)}` : first}, ${rest.join(", ")});`);
  }

  const run = runBasic(text, { mode: 7, longestMs: LONGEST_MS, tooLong: TOO_LONG, onCall });
  catchUp(run.ms);

  const listingMs = ms;
  const isBusy = (): boolean =>
    sound.channels.some(({ awake, queue, length, level }) => awake && (queue.length || length || level >= 8));
  while (ms < LONGEST_MS && sound.channels.some(({ queue }) => queue.length)) tick();
  for (const endMs = Math.min(ms + LONGEST_TAIL_MS, LONGEST_MS); ms < endMs && isBusy(); ) tick();
  const isEndless = isBusy();
  tick();

  const imports = {
    audio: "renderSound",
    bbc: "createSn76489, createSound, defineEnvelope, playSound, takeSoundWrites, tickSound",
    core: "type SoundWrite",
  };
  const start = ["const sound = createSound();", "const writes: SoundWrite[] = [];", "let ms = 0;", ...HELPERS, ""];
  const end = [
    `wait(${(ms - listingMs) / TICK_MS});`,
    "export const samples = renderSound(createSn76489, writes, ms);",
  ];
  const traces = { pitches, levels, isEndless };
  const written = sample(imports, [...start, ...code, "", ...end]);
  return { machine: "bbc", writes, ms, faults: run.faults, ...traces, sample: written };
}
