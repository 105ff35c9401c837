import { NO_INPUT, type SoundWrite } from "../../../../core/index.ts";
import { createPc, finishTick, noSound, sound, spend } from "../../../../machines/pc/index.ts";
import { SPEAKER_DIVISOR, TIMER_HZ } from "../../../../machines/pc/speaker.ts";
import type { PascalProgram } from "../../../../porter/pascal/compiled.ts";
import { createPascalGame } from "../../../../porter/pascal/run/whole-game.ts";
import { type Fault, pascalFault } from "../listing/fault.ts";
import { compileListing } from "../listing/pascal.ts";
import { LONGEST_MS, type Recording, TOO_LONG, type Trace } from "../recording.ts";
import { sample } from "../sample.ts";

interface PcRecording extends Recording {
  /** In hertz, as the timer really plays it. */
  readonly pitch: Trace;
  /** True if the listing left the speaker sounding. */
  readonly isEndless: boolean;
}

/** How much is heard after the last statement, of silence or of a note that was left on. */
const QUIET_TAIL_MS = 20;
const ENDLESS_TAIL_MS = 1000;
const FRAME_MS = 15;
const MOST_CHANGES = 100_000;

/** Gives the changes of pitch, and last the silence that ends a program, whether or not that asked for it. */
function run(program: PascalProgram, lastLine: number): { changes: SoundWrite[]; fault?: Fault } {
  const game = createPascalGame(program);
  const state = game.start({}, 0);
  const changes: SoundWrite[] = [];
  let ms = 0;
  while (!state.hasEnded && ms < LONGEST_MS && changes.length < MOST_CHANGES) {
    const tick = game.tick(state, NO_INPUT);
    for (const write of tick.sound)
      if (write.register === SPEAKER_DIVISOR) changes.push({ ...write, ms: ms + write.ms });
    ms += tick.ms;
  }
  if (state.hasEnded) return { changes, fault: pascalFault(state) };
  const message = ms < LONGEST_MS ? "This changes pitch too many times, and was stopped." : TOO_LONG;
  return { changes: [...changes, { ms, register: SPEAKER_DIVISOR, value: 0 }], fault: { line: lastLine, message } };
}

/** Runs a listing, and has the library make the same sounds at the same moments. */
export function record(text: string): PcRecording {
  const { program, faults } = compileListing(text);
  const { changes = [], fault } = program ? run(program, text.trimEnd().split("\n").length) : {};
  const pc = createPc();
  const code: string[] = [];

  for (const [at, { ms, value }] of changes.entries()) {
    const gapMs = Number((ms - changes[0].ms - pc.spentMs).toFixed(2));
    const isLast = at === changes.length - 1;
    // A program that has ended is noticed only at the end of a frame.
    if (gapMs > (isLast ? FRAME_MS : 0)) {
      spend(pc, gapMs);
      code.push(`spend(pc, ${gapMs});`);
    }
    if (isLast) break;
    const hz = Math.floor(TIMER_HZ / value);
    if (value) sound(pc, hz);
    else noSound(pc);
    code.push(value ? `sound(pc, ${hz});` : "noSound(pc);");
  }

  const isEndless = Boolean(pc.speaker.at(-1)?.value);
  const leastMs = Math.ceil(pc.spentMs) + (isEndless ? ENDLESS_TAIL_MS : QUIET_TAIL_MS);
  const { ms, sound: writes } = finishTick(pc, leastMs);
  return {
    machine: "pc",
    writes,
    ms,
    faults: fault ? [...faults, fault] : faults,
    isEndless,
    pitch: writes.map(({ ms, value }) => [ms, value ? TIMER_HZ / value : undefined]),
    sample: sample({ audio: "renderSound", pc: "createPc, createSpeaker, finishTick, noSound, sound, spend" }, [
      "const pc = createPc();",
      ...code,
      "",
      `const tick = finishTick(pc, ${leastMs});`,
      "export const samples = renderSound(createSpeaker, tick.sound, tick.ms);",
    ]),
  };
}
