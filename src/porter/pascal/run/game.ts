// A compiled program as a `Game`. Nothing here, or under it, imports the compiler.
import type { Game, Note, PauseAction } from "../../../core/game.ts";
import {
  CO80,
  controlsFor,
  createDisplay,
  createPc,
  createSpeaker,
  feedInput,
  finishTick,
  msToRetrace,
  noSound,
  SPEEDS,
  screenText,
  textFieldOf,
  textMode,
  withPointer,
} from "../../../machines/pc/index.ts";
import type { PartName, PascalProgram } from "../compiled.ts";
import { CODE_SEGMENT, DATA, farPointer, HEAP_END_SEGMENT, SHARED } from "../layout.ts";
import { showCrtVariables } from "./crt.ts";
import { type FileWrite, WRITTEN_FILES } from "./disk.ts";
import { describeFailure } from "./errors.ts";
import { type Linked, link, type Part, type Script } from "./link.ts";
import { Machine } from "./machine.ts";
import { runFrame } from "./scheduler.ts";
import { createCpu, type PascalState, type WrittenFiles } from "./state.ts";
import { createConsole } from "./text-files.ts";

export interface PascalOptions {
  /** Names the game in storage. By default it is made from the program's name. */
  readonly id?: string;
  /** Instructions a millisecond, as DOSBox counts cycles. By default, the 33 MHz 386's. */
  readonly speed?: number;
  /** What followed the program's name on the DOS command line. */
  readonly parameters?: readonly string[];
  /** `program.script` as a function, for a page that carries it as code. */
  readonly script?: Script;
}

export type PascalGame = Game<PascalState, string, WrittenFiles, FileWrite>;

export type Parts = Partial<Record<PartName, Part>>;

/** The buttons that set the speed, and the machines that they stand for. */
const MACHINES = [
  { button: "speedXt", label: "an XT", speed: SPEEDS.xt },
  { button: "speed286", label: "a 286", speed: SPEEDS[286] },
  { button: "speed386", label: "a 386", speed: SPEEDS[386] },
  { button: "speed486", label: "a 486", speed: SPEEDS[486] },
  { button: "speedPentium", label: "a Pentium", speed: SPEEDS.pentium },
];
export const RESTART = "restart";

const DAY_MS = 86_400_000;
/** From the start of 1980, where DOS counts from, to noon on 1 June 1995. */
const USUAL_TIME_MS = 5630.5 * DAY_MS;

function boot(program: PascalProgram, written: WrittenFiles, speed: number, timeMs: number): PascalState {
  const pc = createPc(0, { speed, timeMs, codePage: program.codePage, card: program.card });
  textMode(pc, CO80);
  pc.memory.set(program.constants, DATA);
  pc.memory.set(program.codeBytes, CODE_SEGMENT * 16);
  const state: PascalState = {
    pc,
    cpu: createCpu(),
    entry: program.start,
    gaps: [],
    disk: { written: { ...written }, changed: [], opened: [], handles: [], folder: "", folders: [...program.folders] },
    typed: "",
    delayedAtMs: 0,
    longDelayEndsMs: 0,
    usesCrt: false,
    retracePolls: { count: 0, lastMs: 0 },
    ticks: 0,
    hasEnded: false,
  };
  const machine = new Machine(program, state, []);
  const heap = farPointer(CODE_SEGMENT + Math.ceil(program.codeBytes.length / 16), 0);
  machine.view.setInt32(DATA + SHARED.heapOrg, heap, true);
  machine.view.setInt32(DATA + SHARED.heapPtr, heap, true);
  machine.view.setInt32(DATA + SHARED.heapEnd, farPointer(HEAP_END_SEGMENT, 0), true);
  showCrtVariables(machine);
  return state;
}

/** An exit procedure may have dealt with the error, and says so by clearing ErrorAddr. */
function finish(machine: Machine): void {
  const { state, view, pc, bytes } = machine;
  noSound(pc);
  if (!view.getInt32(DATA + SHARED.errorAddr, true)) delete state.failure;
  if (!state.failure) return;
  bytes[DATA + SHARED.directVideo] = 0;
  machine.allow(0);
  createConsole(machine)(`${describeFailure(state.failure).replace(/: [^:]*$/, ".")}\r\n`);
}

/** Why the program has stopped, if a run-time error has stopped it: its number, file, line and cause. */
export const pascalFailure = ({ hasEnded, failure }: PascalState): string | undefined =>
  hasEnded && failure ? describeFailure(failure) : undefined;

/** The characters on the screen, a line for each row. */
export const pascalScreenText = ({ pc }: PascalState): string => screenText(pc).join("\n").trimEnd();

function missing(part: PartName): never {
  throw new Error(`This page was made without the part of the run time called "${part}".`);
}

function notesOf(state: PascalState): Note[] {
  if (!state.hasEnded) return [];
  return [{ text: `${pascalFailure(state) ?? "The program has ended."} The pause menu runs it again.` }];
}

function pauseActionsOf({ hasEnded, pc }: PascalState): PauseAction[] {
  if (hasEnded) return [{ label: "Run it again", button: RESTART }];
  return MACHINES.filter(({ speed }) => speed !== pc.speed).map(({ label, button }) => ({
    label: `Run at the speed of ${label}`,
    button,
  }));
}

/** For a page, which is given only the parts that its program lists. */
export function assemblePascalGame(program: PascalProgram, given: Parts, options: PascalOptions): PascalGame {
  const parts = program.parts.map((name) => given[name] ?? missing(name));
  const { speed = SPEEDS[386], parameters = [], id = `pascal-${program.name.toLowerCase()}` } = options;
  const script = options.script ?? (new Function("runtime", program.script) as Script);
  const controls = controlsFor(program.actions, true);
  const { thumbs } = controls;
  const keysOfButtons = { ...controls.keysOfButtons, ...program.stick };
  const keys = {
    ...controls.keys,
    ...Object.fromEntries(Object.entries(program.stick).map(([button, code]) => [button, [code]])),
  };
  const links = new WeakMap<PascalState, Linked>();

  function linkOf(state: PascalState): Linked {
    const known = links.get(state);
    const linked =
      known?.machine.pc === state.pc ? known : link(new Machine(program, state, parameters), script, parts);
    links.set(state, linked);
    return linked;
  }

  function restart(state: PascalState): void {
    const { pc, disk } = state;
    delete state.failure;
    Object.assign(state, boot(program, disk.written, pc.speed, pc.startTimeMs + pc.clockMs));
  }

  return {
    id,
    keys: {
      ...keys,
      ...Object.fromEntries([RESTART, ...MACHINES.map(({ button }) => button)].map((button) => [button, []])),
    },
    thumbs,
    switches: {},
    chip: createSpeaker,
    save: WRITTEN_FILES,
    // The time of day is all that Randomize has to go by.
    start: (saved, seed) => boot(program, saved, speed, USUAL_TIME_MS + (((seed >>> 0) * 55) % (DAY_MS / 4))),
    tick(state, input) {
      if (state.hasEnded && input.pressed.includes(RESTART)) restart(state);
      const { pc, disk } = state;
      pc.speed = MACHINES.find(({ button }) => input.pressed.includes(button))?.speed ?? pc.speed;
      const ms = msToRetrace(pc);
      if (!state.hasEnded) {
        const linked = linkOf(state);
        feedInput(pc, input, keysOfButtons);
        runFrame(linked, ms);
        if (state.hasEnded) finish(linked.machine);
      }
      state.ticks++;
      const events = disk.changed.splice(0).map((path) => ({ path, contents: disk.written[path] }));
      return { ...finishTick(pc, ms), events };
    },
    createPainter() {
      const display = createDisplay();
      return ({ pc, ticks }) => display(withPointer(pc), ticks);
    },
    isTyping: ({ hasEnded }, key) => !hasEnded && key !== "Pause",
    wantsPointer: ({ pc, hasEnded }) => pc.mouse.used === true && !hasEnded,
    textField: ({ pc }) => textFieldOf(pc),
    notes: notesOf,
    pauseActions: pauseActionsOf,
  };
}
