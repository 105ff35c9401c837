// Runs a medium's loaders, and keeps the machine as it is when the last of them hands over.

import { type Bbc, createSound } from "../../machines/bbc/index.ts";
import { copyMachine, type Machine, RAM_END } from "../machine.ts";
import { titleOf } from "../media/loose.ts";
import type { Medium } from "../media/medium.ts";
import { CLIV, FILEV, WRCHV } from "../os/addresses.ts";
import { forgetEnvelopes } from "../os/workspace.ts";
import { mayUseFiles, type Origin, partsFor } from "../parts/choose.ts";
import { PortError } from "../problems.ts";
import type { Program } from "../program.ts";
import { createRuntime } from "../runtime.ts";
import type { SavedFile } from "../saves.ts";
import { keysByCentisecond, parseKeys } from "./keys.ts";
import { screenText } from "./screen-text.ts";
import { openSession } from "./session.ts";
import { readsKeyboard, vectorOf } from "./trace.ts";
import { cyclesToFirstScreen, tryOut } from "./trial.ts";

export interface PortOptions {
  /** Answers for the loader, such as "5s 2 RETURN". When they run out, the porter tries the usual ones. */
  readonly keys?: string;
  /** The file to start with, in place of !BOOT or the first on the tape. */
  readonly first?: string;
  /** Keeps every part of the library, and every file. */
  readonly full?: boolean;
  /** Files that the program saved on earlier visits, for its loaders to find. */
  readonly saved?: readonly SavedFile[];
}

/** Machine code that keeps control for this long is the game, and not a step on the way to it. */
const TRIAL_CS = 3000;

/** What machine code loads and clears this soon is done at port time, since nobody would see it happen. */
const UNSEEN_CS = 25;

const LONGEST_BOOT_CS = 90_000;
const BETWEEN_ANSWERS_CS = 30;
const LONGEST_TUNE_CS = 1000;

/** A program that has looked at the keyboard this recently may be waiting for a key. */
const ASKING_CS = 50;

/** Enough of each for many pages of instructions. A menu is the user's to answer. */
const USUAL_ANSWERS =
  `${"SPACE ".repeat(14)}${["RETURN", "N", "Y"].map((key) => key + " SPACE RETURN".repeat(10)).join(" ")}`.split(" ");

const SPLIT_PICTURE =
  "The program changes its mode, colours or scrolling part-way down the picture. A port reads them once a frame, so part of the picture will look wrong.";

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

/** Leaves behind what belongs to the porting, and not to the program. */
function settle({ bbc, cpu, filing }: Machine): void {
  cpu.cycles = Math.max(0, cpu.cycles);
  Object.assign(bbc.keyboard, { down: [], repeating: null, countdown: 0, hasTyped: false });
  // A loader's last notes would otherwise play over a game that the player has only just opened.
  const { envelopes, settings } = bbc.sound;
  Object.assign(bbc.sound, createSound(), { envelopes, settings });
  filing.typing = [];
  filing.changed = [];
}

/** Runs the rest of a frame, so that each of the program's ticks ends with a whole picture. */
function withChips(machine: Machine): Machine {
  if (machine.chips?.isHalfway) createRuntime(machine).step();
  machine.chips?.frame.memory.fill(0);
  return machine;
}

function withoutChips(start: Machine): Machine {
  const machine = { ...copyMachine(start), chips: null };
  const { bbc, cpu } = machine;
  // The next interrupt is then a vertical sync.
  bbc.uptime = 1;
  bbc.screen.video.frames = cpu.cycles = cpu.irq = 0;
  // With these in hand, the first screen is there at once. Any wait uses them up.
  cpu.cycles = cyclesToFirstScreen(machine);
  return machine;
}

interface HandOver extends Origin {
  readonly start: Machine;
  /** The keys that the porter pressed on the way. */
  readonly answers: ReadonlySet<string>;
}

function runLoaders(medium: Medium, { keys = "", first, saved }: PortOptions): HandOver {
  let kept: HandOver | undefined;
  /** When machine code took over, while it has control. */
  let since: number | undefined;
  let lastAsked = -Infinity;
  let answered = 0;
  /** True from a load or a change of mode until the program does something that a player would notice. */
  let isSettingUp = false;

  const keep = (entry: number, loaded: Uint8Array = machine.bbc.memory.slice()): void => {
    kept = { start: copyMachine(machine), entry, loaded, answers: new Set(USUAL_ANSWERS.slice(0, answered)) };
  };
  const { machine, step, hasFinished, centiseconds } = openSession(medium, {
    first,
    saved,
    onHandOver(toMachineCode) {
      since = toMachineCode ? centiseconds() : undefined;
      if (toMachineCode) keep(machine.cpu.pc);
    },
    watch(perform) {
      const now = centiseconds();
      if (readsKeyboard(machine)) lastAsked = now;
      const isUnseen = since !== undefined && now - since < UNSEEN_CS;
      const [movesOn, isQuiet] = [clearsOrLoads(machine), !readsKeyboard(machine)];
      const isDone = perform();
      if (!isUnseen || !isDone || !kept) return isDone;
      isSettingUp = movesOn || (isSettingUp && isQuiet && showsNoMore(machine, kept.start));
      if (isSettingUp && !machine.bbc.screen.pending.length) keep(kept.entry, movesOn ? undefined : kept.loaded);
      return isDone;
    },
  });
  const { bbc } = machine;

  for (const down of keysByCentisecond(parseKeys(keys))) step(down);
  const began = centiseconds();
  let lastAnswer = began;
  while (!hasFinished() && !(since !== undefined && centiseconds() - since > TRIAL_CS)) {
    const keyReads = machine.chips?.keyReads;
    step([]);
    if (machine.chips?.keyReads !== keyReads) lastAsked = centiseconds();
    const asks = centiseconds() - lastAsked < ASKING_CS;
    const hasAnswers = answered < USUAL_ANSWERS.length;
    if (centiseconds() - began > LONGEST_BOOT_CS || (asks && !hasAnswers && since === undefined)) {
      const trouble = asks ? "is waiting for an answer, which must be given as keys" : "never leaves BASIC for good";
      throw new PortError(`The loader ${trouble}. Its screen reads: "${screenText(bbc.screen)}"`);
    }
    // A loader's tune is given time to end, or the rest of it would play over the game.
    const isPlaying = since === undefined && bbc.sound.channels.some(({ awake }) => awake);
    if (!asks || !hasAnswers || centiseconds() - lastAnswer < (isPlaying ? LONGEST_TUNE_CS : BETWEEN_ANSWERS_CS))
      continue;
    for (const down of keysByCentisecond(parseKeys(USUAL_ANSWERS[answered++]))) step(down);
    lastAnswer = centiseconds();
  }
  if (!kept) throw new PortError("The program ends without running any machine code. A port cannot include BASIC.");
  return kept;
}

/** Boots a medium into a program, or throws a `PortError` that says what is wrong or lacking. */
export function portProgram(medium: Medium, options: PortOptions = {}): Program {
  const { start, answers, ...origin } = runLoaders(medium, options);
  settle(start);
  const trial = tryOut(start);
  const parts = options.full ? "all" : partsFor(start, origin, trial);
  const machine = parts === "all" ? withChips(start) : withoutChips(start);
  if (parts !== "all" && !parts.includes("workspace")) forgetEnvelopes(machine.bbc);
  const needsFiles = parts === "all" && [machine.bbc.memory, trial.memory].some(mayUseFiles);
  if (!options.full && !needsFiles) machine.filing.files = [];
  const notes = answers.size ? [`The loader waited for keys, and was given ${[...answers].join(", ")}.`] : [];
  if (trial.splitsPicture) notes.push(SPLIT_PICTURE);
  if (trial.fault) notes.push(`Playing it blindly ended early. ${trial.fault}`);
  return { title: titleOf(medium), machine, parts, notes: [...medium.warnings, ...notes] };
}
