// Runs a medium's loaders, answering their questions, until the last of them hands over to the game's machine code.
import type { Bbc } from "../../../machines/bbc/index.ts";
import { PortError } from "../../problems.ts";
import { createInterpreter } from "../basic/interpreter.ts";
import { ACCUMULATOR } from "../basic/memory/workspace.ts";
import { type KeyStep, keysByCentisecond, parseKeys } from "../boot/keys.ts";
import type { PortOptions } from "../boot/port.ts";
import { openSession } from "../boot/session.ts";
import { readsKeyboard, vectorOf } from "../boot/trace.ts";
import { wordAt } from "../cpu/registers.ts";
import { copyMachine, type Machine, RAM_END } from "../machine.ts";
import type { Medium } from "../media/medium.ts";
import { CLIV, FILEV, FSCV, WRCHV } from "../os/addresses.ts";
import { engineFor } from "../pokes.ts";
import type { Origin } from "./choose.ts";

/** Machine code that keeps control for this long is the game, and not a step on the way to it. */
const TRIAL_CS = 3000;

/**
 * What machine code loads and clears this soon is done at port time, since nobody would see it happen.
 * Half of this may go on its own loading, if a key is still down.
 */
const UNSEEN_CS = 60;

const LONGEST_BOOT_CS = 30_000;
const BETWEEN_ANSWERS_CS = 30;
const LONGEST_TUNE_CS = 1000;

/** BASIC that loads more files than this is going round in circles, and a load costs us far more than its time. */
const MOST_LOADS = 1000;

/** A program that has looked at the keyboard this recently may be waiting for a key. */
const ASKING_CS = 50;

/** Enough of each for many pages of instructions. A menu is the user's to answer. */
const USUAL_ANSWERS =
  `${"SPACE ".repeat(14)}${["RETURN", "N", "Y"].map((key) => key + " SPACE RETURN".repeat(10)).join(" ")}`.split(" ");

const MODE = 22;

/** Whether the call that has been reached will select a screen mode, or may load a file. */
function clearsOrLoads(machine: Machine): boolean {
  const vector = vectorOf(machine);
  return vector === WRCHV ? machine.bbc.screen.pending[0] === MODE : vector === FILEV || vector === CLIV;
}

function showsNoMore({ bbc }: Machine, before: Machine): boolean {
  const notesOf = ({ sound }: Bbc): number => sound.channels.flatMap(({ queue }) => queue).length;
  const { base } = bbc.screen.mode;
  const isSame = bbc.memory.subarray(base, RAM_END).every((byte, at) => byte === before.bbc.memory[base + at]);
  return isSame && notesOf(bbc) <= notesOf(before.bbc);
}

export interface HandOver extends Origin {
  readonly start: Machine;
  /** The keys that the porter pressed on the way. */
  readonly answers: ReadonlySet<string>;
  /** Those and the user's, from power-on. */
  readonly steps: readonly KeyStep[];
  /** True if BASIC's CALL or USR entered it. */
  readonly wasCalled: boolean;
}

/** Gives nothing for a program that stays in BASIC, as a menu does until it is answered. */
export function runLoaders(medium: Medium, { keys = "", first, saved, pokes }: PortOptions): HandOver | undefined {
  const steps: KeyStep[] = [];
  let wasCalled = false;
  let kept: HandOver | undefined;
  /** When machine code took over, while it has control. */
  let since: number | undefined;
  let lastAsked = -Infinity;
  let answered = 0;
  let loads = 0;
  /** True from a load or a change of mode until the program does something that a player would notice. */
  let isSettingUp = false;

  const keep = (entry: number, loaded: Uint8Array = machine.bbc.memory.slice()): void => {
    const answers = new Set(USUAL_ANSWERS.slice(0, answered));
    kept = { start: copyMachine(machine), entry, loaded, answers, steps: [...steps], wasCalled };
  };
  function handOver(isCall: boolean): void {
    if (machine.cpu.pc >= RAM_END) return;
    wasCalled = isCall;
    since = centiseconds();
    keep(machine.cpu.pc);
  }
  const isUnseen = (): boolean => since !== undefined && centiseconds() - since < UNSEEN_CS;
  let isWaiting = false;
  const hasFinished = (): boolean => isWaiting && since === undefined && machine.basic?.piece.kind === "prompt";
  const session = openSession(medium, {
    engine: engineFor(pokes),
    first,
    saved,
    language(whole, processor) {
      const runBasic = createInterpreter(whole, processor);
      return () => {
        if (!runBasic()) return false;
        since = undefined;
        // CALL and USR leave their address here. Any other is a hooked vector's.
        if (whole.cpu.pc === wordAt(whole.bbc.memory, ACCUMULATOR)) handOver(true);
        return true;
      };
    },
    watch(perform) {
      const now = centiseconds();
      if (readsKeyboard(machine) && !machine.filing.typing.length) lastAsked = now;
      const wasUnseen = isUnseen();
      const [movesOn, isQuiet] = [clearsOrLoads(machine), !readsKeyboard(machine)];
      const isCommand = vectorOf(machine) === FSCV;
      const isLoad = vectorOf(machine) === FILEV;
      const isDone = perform();
      isWaiting = !isDone;
      if (isLoad && isDone && since === undefined) loads++;
      if (isCommand && since === undefined) handOver(false);
      if (!wasUnseen || !isDone || !kept) return isDone;
      isSettingUp = movesOn || (isSettingUp && isQuiet && showsNoMore(machine, kept.start));
      if (isSettingUp && !machine.bbc.screen.pending.length) keep(kept.entry, movesOn ? undefined : kept.loaded);
      return isDone;
    },
  });
  const { machine, centiseconds } = session;
  const { bbc } = machine;

  function step(down: readonly number[]): void {
    const last = steps.at(-1);
    if (last && `${last.keys}` === `${down}`)
      steps[steps.length - 1] = { ...last, centiseconds: last.centiseconds + 1 };
    else steps.push({ keys: down, centiseconds: 1 });
    session.step(down);
  }

  for (const down of keysByCentisecond(parseKeys(keys))) step(down);
  const began = centiseconds();
  let lastAnswer = began;
  while (!hasFinished() && !(since !== undefined && centiseconds() - since > TRIAL_CS)) {
    const keyReads = machine.chips?.keyReads;
    step([]);
    if (machine.chips?.keyReads !== keyReads) lastAsked = centiseconds();
    const asks = centiseconds() - lastAsked < ASKING_CS;
    const hasAnswers = answered < USUAL_ANSWERS.length;
    const isEndless = centiseconds() - began > LONGEST_BOOT_CS || loads > MOST_LOADS;
    if (isEndless || (asks && !hasAnswers && since === undefined)) return undefined;
    // A key that nothing has asked for, or one pressed before the starting point is settled, would reach the game.
    if (lastAsked < lastAnswer || isUnseen()) continue;
    // A loader's tune is given time to end, or the rest of it would play over the game.
    const isPlaying = since === undefined && bbc.sound.channels.some(({ awake }) => awake);
    if (!asks || !hasAnswers || centiseconds() - lastAnswer < (isPlaying ? LONGEST_TUNE_CS : BETWEEN_ANSWERS_CS))
      continue;
    for (const down of keysByCentisecond(parseKeys(USUAL_ANSWERS[answered++]))) step(down);
    lastAnswer = centiseconds();
  }
  // A program in BASIC may only have disliked the porter's answers.
  const failure = !answered && machine.basic?.failure;
  if (failure) throw new PortError(`The program stopped with: ${failure}.`);
  return since === undefined ? undefined : kept;
}
