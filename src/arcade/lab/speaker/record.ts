import {
  createPc,
  createSpeaker,
  finishTick,
  noSound,
  random,
  round,
  sound,
  spend,
} from "../../../machines/pc/index.ts";
import { command } from "../listing/listing.ts";
import { runPascal } from "../listing/pascal.ts";
import { Mistake } from "../listing/scanner.ts";
import { applied, truncated } from "../listing/values.ts";
import { LONGEST_MS, type Recording, TOO_LONG, type Trace } from "../recording.ts";
import { sample } from "../sample.ts";

export interface PcRecording extends Recording {
  /** In hertz, as the timer really plays it. */
  readonly pitch: Trace;
  /** True if the listing left the speaker sounding. */
  readonly isEndless: boolean;
}

const TIMER_HZ = 1_193_182;
/** How much is heard after the last statement, of silence or of a note that was left on. */
const [QUIET_TAIL_MS, ENDLESS_TAIL_MS] = [20, 1000];

/** Runs a listing of Sound, Delay and NoSound. */
export function record(text: string): PcRecording {
  const pc = createPc();
  function delay(ms: number): void {
    if (ms < 0) throw new Mistake(`A delay cannot be ${ms}.`);
    if (pc.spentMs + ms > LONGEST_MS) throw new Mistake(TOO_LONG);
    spend(pc, ms);
  }
  const commands = [
    command(
      "Sound(hertz)",
      (hz) => `sound(pc, ${hz});`,
      (hz) => sound(pc, hz),
    ),
    command("Delay(milliseconds)", (ms) => `spend(pc, ${ms});`, delay),
    command(
      "NoSound",
      () => "noSound(pc);",
      () => noSound(pc),
    ),
  ];
  const chance = applied("random(pc, ", (range) => random(pc, range), true);
  const { code, faults } = runPascal(text, commands, {
    RANDOM: (range) => ({ ...chance(truncated(range)), isFixed: false }),
    ROUND: applied("round(", round, true),
    TRUNC: truncated,
    SQRT: applied("Math.sqrt(", Math.sqrt),
  });

  const isEndless = Boolean(pc.speaker.at(-1)?.value);
  const leastMs = Math.ceil(pc.spentMs) + (isEndless ? ENDLESS_TAIL_MS : QUIET_TAIL_MS);
  const { ms, sound: writes } = finishTick(pc, leastMs);
  return {
    chip: createSpeaker,
    writes,
    ms,
    faults,
    isEndless,
    pitch: writes.map(({ ms, value }) => [ms, value ? TIMER_HZ / value : undefined]),
    sample: sample(
      { audio: "renderSound", pc: "createPc, createSpeaker, finishTick, noSound, random, round, sound, spend" },
      [
        "const pc = createPc();",
        ...code,
        "",
        `const tick = finishTick(pc, ${leastMs});`,
        "export const samples = renderSound(createSpeaker, tick.sound, tick.ms);",
      ],
    ),
  };
}
