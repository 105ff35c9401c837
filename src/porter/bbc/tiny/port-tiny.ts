// Chooses the least machine that a program can do with. There are three, and any doubt means the next larger one.
import { createSound } from "../../../machines/bbc/index.ts";
import { PAGE, TOP } from "../basic/memory/workspace.ts";
import { ERROR_ENTRY, RESUME, ROM_END, ROM_START } from "../basic/rom.ts";
import { bytesOfWord } from "../basic/system.ts";
import type { KeyStep } from "../boot/keys.ts";
import type { Launch } from "../boot/launch.ts";
import { launchAtOnce, type PortOptions, planLaunch } from "../boot/port.ts";
import { isSidewaysRam } from "../chips/sideways.ts";
import { wordAt } from "../cpu/registers.ts";
import { blankMemory, copyMachine, type Machine } from "../machine.ts";
import { titleOf } from "../media/loose.ts";
import type { Medium } from "../media/medium.ts";
import { BACK_TO_BASIC, BRKV, DEFAULT_ROUTINES } from "../os/addresses.ts";
import { createFiling } from "../os/filing.ts";
import type { Program } from "../program.ts";
import { createRuntime } from "../runtime.ts";
import { partsFor } from "./choose.ts";
import { maySaveFiles, mayUseFiles } from "./file-use.ts";
import { type HandOver, runLoaders } from "./hand-over.ts";
import { composeParts, lighten, type Part } from "./light/compose.ts";
import { runLight } from "./light/machine.ts";
import { type ProbeRun, playBlindly, probeRun } from "./probe-run.ts";

/** What a tiny page is made of. */
type Needs =
  /** The processor and some calls of the operating system, from where the last loader handed over. */
  | { readonly kind: "light"; readonly parts: readonly Part[] }
  /** All but BASIC, from the same place. It saves nothing. */
  | { readonly kind: "chips"; readonly hasFiles: boolean }
  /** Everything, from power-on, with the loaders run before the player is shown the screen. */
  | { readonly kind: "whole"; readonly launch: Launch };

export interface TinyProgram extends Program {
  readonly needs: Needs;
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

const FIRST_RETURN_ADDRESS = 0x1fe;

/** The ways back into BASIC lead to traps that end the program. */
function withoutBasic(machine: Machine): Machine {
  const { memory } = machine.bbc;
  if (wordAt(memory, BRKV) === ERROR_ENTRY) memory.set(bytesOfWord(DEFAULT_ROUTINES + BRKV), BRKV);
  const returnsToBasic = wordAt(memory, FIRST_RETURN_ADDRESS) === RESUME - 1;
  if (returnsToBasic) memory.set(bytesOfWord(DEFAULT_ROUTINES + BACK_TO_BASIC - 1), FIRST_RETURN_ADDRESS);
  if (!isSidewaysRam(machine.chips, ROM_START)) memory.set(blankMemory().subarray(ROM_START, ROM_END), ROM_START);
  return { ...machine, basic: null };
}

/** Runs the rest of a frame, so that each of the program's ticks ends with a whole picture. */
function withChips(machine: Machine): Machine {
  if (machine.chips?.isHalfway) createRuntime(machine).step();
  return machine;
}

function withoutChips(start: Machine): Machine {
  const machine = { ...copyMachine(start), chips: null };
  const { bbc, cpu } = machine;
  // The next interrupt is then a vertical sync.
  bbc.uptime = 1;
  bbc.screen.video.frames = cpu.cycles = cpu.irq = cpu.interrupted = 0;
  return machine;
}

/** Machine code that leaves its caller's text alone may be meaning to go back to it. */
function mayReturnToBasic({ start, wasCalled }: HandOver, probe: ProbeRun): boolean {
  const { memory } = start.bbc;
  const page = memory[PAGE] << 8;
  const isIntact = memory.subarray(page, wordAt(memory, TOP)).every((byte, at) => byte === probe.memory[page + at]);
  return probe.returnsToBasic || (wasCalled && isIntact);
}

const FRAMES_PER_PICTURE = 8;

function isEnough(parts: readonly Part[], machine: Machine): boolean {
  const composed = composeParts(parts);
  const errors = playBlindly(lighten(machine, parts), (copy) => {
    const runFrame = runLight(copy, composed);
    return (keys) => {
      runFrame(keys);
      if (copy.bbc.screen.video.frames % FRAMES_PER_PICTURE === 0) composed.paint(copy.bbc.screen);
    };
  });
  return !errors.length;
}

const lengthOf = (steps: readonly KeyStep[]): number => steps.reduce((sum, { centiseconds }) => sum + centiseconds, 0);

function whole(medium: Medium, options: PortOptions, steps: readonly KeyStep[], notes: string[]): TinyProgram {
  const plan = planLaunch(medium, options);
  const program = launchAtOnce(plan, options.saved);
  const launch = lengthOf(steps) > lengthOf(plan.steps) ? { ...plan, steps } : plan;
  return { ...program, needs: { kind: "whole", launch }, notes: [...program.notes, ...notes] };
}

const IN_BASIC = "It stays in BASIC, so the page has the whole machine, and starts at power-on or after --keys.";

/** Works out a program's tiny page, or throws a `PortError` that says what is wrong or lacking. */
export function portTiny(medium: Medium, options: PortOptions = {}): TinyProgram {
  const handOver = runLoaders(medium, options);
  if (!handOver) return whole(medium, options, [], [IN_BASIC]);
  const { answers, steps } = handOver;
  const notes = answers.size ? [`The loader waited for keys, and was given ${[...answers].join(", ")}.`] : [];
  const wholeSince = (reason: string): TinyProgram =>
    whole(medium, options, steps, [...notes, `${reason}, so the page has the whole machine.`]);
  const from = (machine: Machine, needs: Needs): TinyProgram => ({
    title: titleOf(medium),
    machine,
    needs,
    notes: [...medium.warnings, ...notes],
  });

  if (options.pokes?.length) return wholeSince("It has pokes");
  const start = withoutBasic(copyMachine(handOver.start));
  settle(start);
  const probe = probeRun(start);
  if (mayReturnToBasic(handOver, probe)) return wholeSince("It may go back to BASIC");
  if (probe.fault) notes.push(`Playing it blindly ended early. ${probe.fault}`);

  const parts = partsFor(start, handOver, probe);
  const light = withoutChips(start);
  if (parts && isEnough(parts, light)) return from(light, { kind: "light", parts });

  const memories = [start.bbc.memory, probe.memory];
  const hasFiles = probe.usesFiles || memories.some(mayUseFiles);
  const maySave = probe.savesFiles || maySaveFiles([...memories, ...medium.files.map(({ bytes }) => bytes)]);
  if (hasFiles && maySave) return wholeSince("It may save files for its loaders to find");
  return from(withChips(hasFiles ? start : { ...start, filing: createFiling() }), { kind: "chips", hasFiles });
}
