import type { SoundWrite } from "../../../core/index.ts";
import {
  createSn76489,
  createSound,
  defineEnvelope,
  playSound,
  takeSoundWrites,
  tickSound,
} from "../../../machines/bbc/index.ts";
import { runBasic } from "../listing/basic.ts";
import { command } from "../listing/listing.ts";
import { Mistake } from "../listing/scanner.ts";
import type { Value } from "../listing/values.ts";
import { LONGEST_MS, type Recording, TOO_LONG, type Trace } from "../recording.ts";
import { sample } from "../sample.ts";

/** A statement whose plain numbers can be slid. */
export interface Statement {
  readonly name: "SOUND" | "ENVELOPE";
  readonly line: number;
  readonly values: readonly Value[];
}

export interface BbcRecording extends Recording {
  readonly statements: readonly Statement[];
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

/** Runs a listing of SOUND and ENVELOPE statements, and lets the sound die away. */
export function record(text: string): BbcRecording {
  const sound = createSound();
  const writes: SoundWrite[] = [];
  const statements: Statement[] = [];
  const [pitches, levels] = [0, 1].map(() => sound.channels.map((): [number, number | undefined][] => []));
  let ms = 0;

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

  function wait(centiseconds: number): void {
    if (ms + centiseconds * TICK_MS > LONGEST_MS) throw new Mistake(TOO_LONG);
    for (let count = 0; count < centiseconds; count++) tick();
  }

  const noting = (name: Statement["name"]) => (values: readonly Value[], line: number) =>
    statements.push({ name, line, values });
  const { code, faults } = runBasic(text, [
    command(
      "SOUND channel,amplitude,pitch,duration",
      (...values) => `play(${values.join(", ")});`,
      (channel, amplitude, pitch, duration) => {
        while (!playSound(sound, channel, amplitude, pitch, duration)) wait(1);
      },
      noting("SOUND"),
    ),
    command(
      "ENVELOPE N,T,PI1,PI2,PI3,PN1,PN2,PN3,AA,AD,AS,AR,ALA,ALD",
      (number, ...figures) => `defineEnvelope(sound, ${number}, [${figures.join(", ")}]);`,
      (number, ...figures) => defineEnvelope(sound, number, figures),
      noting("ENVELOPE"),
    ),
    command("INKEY centiseconds", (centiseconds) => `wait(${centiseconds});`, wait),
  ]);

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
  return { chip: createSn76489, writes, ms, faults, statements, ...traces, sample: written };
}
