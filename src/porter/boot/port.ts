// Runs a medium's loaders, and keeps the machine as it is when the last of them hands over.
import { copyMachine, type Machine } from "../machine.ts";
import { titleOf } from "../media/loose.ts";
import type { Medium } from "../media/medium.ts";
import { CLIV, FILEV, WRCHV } from "../os/addresses.ts";
import { mayUseFiles, partsFor } from "../parts.ts";
import { PortError } from "../problems.ts";
import type { Program } from "../program.ts";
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

const MODE = 22;

/** Whether the call that has been reached will select a screen mode, or may load a file. */
function clearsOrLoads(machine: Machine): boolean {
  const vector = vectorOf(machine);
  return vector === WRCHV ? machine.bbc.screen.pending[0] === MODE : vector === FILEV || vector === CLIV;
}

/** Leaves behind what belongs to the porting, and not to the program. */
function settle({ bbc, cpu, filing }: Machine): void {
  Object.assign(bbc.keyboard, { down: [], repeating: null, countdown: 0, hasTyped: false });
  // The next interrupt is then a vertical sync, and tells a new sound chip what the old one knew.
  bbc.uptime = 1;
  bbc.screen.video.frames = cpu.cycles = 0;
  bbc.sound.writes = [...bbc.sound.registers.entries()];
  filing.typing = [];
}

interface HandOver {
  readonly start: Machine;
  /** Where BASIC entered the machine code, which may since have gone a little further. */
  readonly entry: number;
  /** The keys that the porter pressed on the way. */
  readonly answers: ReadonlySet<string>;
}

function runLoaders(medium: Medium, { keys = "", first }: PortOptions): HandOver {
  let kept: HandOver | undefined;
  /** When machine code took over, while it has control. */
  let since: number | undefined;
  let lastAsked = -Infinity;
  let answered = 0;

  const keep = (entry: number): void => {
    kept = { start: copyMachine(machine), entry, answers: new Set(USUAL_ANSWERS.slice(0, answered)) };
  };
  const { machine, step, hasFinished } = openSession(medium, {
    first,
    onHandOver(toMachineCode) {
      since = toMachineCode ? machine.bbc.uptime : undefined;
      if (toMachineCode) keep(machine.cpu.pc);
    },
    watch(perform) {
      const { uptime } = machine.bbc;
      if (readsKeyboard(machine)) lastAsked = uptime;
      const movesOn = since !== undefined && uptime - since < UNSEEN_CS && clearsOrLoads(machine);
      const isDone = perform();
      if (movesOn && isDone && kept) keep(kept.entry);
      return isDone;
    },
  });
  const { bbc } = machine;

  for (const down of keysByCentisecond(parseKeys(keys))) step(down);
  const began = bbc.uptime;
  let lastAnswer = began;
  while (!hasFinished() && !(since !== undefined && bbc.uptime - since > TRIAL_CS)) {
    step([]);
    const asks = bbc.uptime - lastAsked < ASKING_CS;
    const hasAnswers = answered < USUAL_ANSWERS.length;
    if (bbc.uptime - began > LONGEST_BOOT_CS || (asks && !hasAnswers && since === undefined)) {
      const trouble = asks ? "is waiting for an answer, which must be given as keys" : "never leaves BASIC for good";
      throw new PortError(`The loader ${trouble}. Its screen reads: "${screenText(bbc.screen)}"`);
    }
    // A loader's tune is given time to end, or the rest of it would play over the game.
    const isPlaying = since === undefined && bbc.sound.channels.some(({ awake }) => awake);
    if (!asks || !hasAnswers || bbc.uptime - lastAnswer < (isPlaying ? LONGEST_TUNE_CS : BETWEEN_ANSWERS_CS)) continue;
    for (const down of keysByCentisecond(parseKeys(USUAL_ANSWERS[answered++]))) step(down);
    lastAnswer = bbc.uptime;
  }
  if (!kept) throw new PortError("The program ends without running any machine code. A port cannot include BASIC.");
  return kept;
}

/** Boots a medium into a program, or throws a `PortError` that says what is wrong or lacking. */
export function portProgram(medium: Medium, options: PortOptions = {}): Program {
  const { start: machine, entry, answers } = runLoaders(medium, options);
  settle(machine);
  // With these in hand, the first screen is there at once. Any wait uses them up.
  machine.cpu.cycles = cyclesToFirstScreen(machine);
  const trial = tryOut(machine);
  const parts = options.full ? "all" : partsFor(machine, entry, trial);
  const needsFiles = parts === "all" && [machine.bbc.memory, trial.memory].some(mayUseFiles);
  if (!options.full && !needsFiles) machine.filing.files = [];
  const notes = answers.size ? [`The loader waited for keys, and was given ${[...answers].join(", ")}.`] : [];
  if (trial.fault) notes.push(`Playing it blindly ended early. ${trial.fault}`);
  return { title: titleOf(medium), machine, parts, notes: [...medium.warnings, ...notes] };
}
