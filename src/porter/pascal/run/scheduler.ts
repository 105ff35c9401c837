// Runs a program for a stretch of virtual time: in slices between interrupts, and asleep while it only waits.
import { msToInterrupt, nowMs, takeInterrupt } from "../../../machines/pc/index.ts";
import { LINES_PER_FILE } from "../compiled.ts";
import { DATA, DATA_SEGMENT, farPointer, SHARED, STACK } from "../layout.ts";
import { BAD_INSTRUCTION, RunTimeError, runError } from "./errors.ts";
import { heapBound } from "./heap.ts";
import type { Linked } from "./link.ts";
import type { Machine } from "./machine.ts";
import { STACK_TOP } from "./state.ts";

/** How soon to look again for interrupts while they are shut off. */
const SHUT_OFF_MS = 0.5;
const LONGEST_REDRAW_MS = 50;
const LONGEST_EXTRA_SLEEP_MS = 33;
/** A tick ends this long before a Delay does, so that the program has not begun to rub out. */
const JUST_BEFORE_MS = 0.01;
/** A slice first looks for a waiting loop after this many instructions, and then ever less often. */
const FIRST_LOOK = 400;
const LOOK_GROWTH = 20;
/** The most jumps and calls in one turn of a waiting loop. */
const LONGEST_WAITING_LOOP = 60;
/** The host checks about this much memory in the time that it takes over one instruction of a waiting loop. */
const BYTES_PER_INSTRUCTION = 8;

/** A run-time error empties the stack and goes to the exit procedures. */
function stopWith({ state, cpu, view, program, pc }: Machine, number: number): void {
  const file = program.sources[Math.floor(cpu.line / LINES_PER_FILE)];
  state.failure = {
    number,
    file,
    line: cpu.line % LINES_PER_FILE,
    ...(number === 2 && { missing: state.disk.missing }),
  };
  view.setUint16(DATA + SHARED.exitCode, number, true);
  view.setInt32(DATA + SHARED.errorAddr, farPointer(0, state.entry), true);
  cpu.sp = STACK_TOP;
  cpu.ds = DATA_SEGMENT;
  pc.interrupts.enabled = true;
  delete state.interrupted;
  state.entry = program.terminate;
}

/** Runs at least this many instructions, up to the next jump, call or return. */
function run({ machine, routines }: Linked, instructions: number): void {
  const { state, cpu } = machine;
  let { entry } = state;
  machine.allow(instructions);
  try {
    do {
      const routine = routines[entry] ?? runError(BAD_INSTRUCTION);
      entry = routine(entry);
    } while (--cpu.left >= 0);
    state.entry = entry;
  } catch (error) {
    // A wild pointer can reach past the end of memory.
    if (!(error instanceof RunTimeError || error instanceof RangeError)) throw error;
    stopWith(machine, error instanceof RunTimeError ? error.number : BAD_INSTRUCTION);
    cpu.left -= FIRST_LOOK;
  }
  machine.settle();
}

function checksum({ longs }: Machine, start: number, end: number, seed: number): number {
  let sum = seed | 0;
  for (let at = start >> 2; at < (end + 3) >> 2; at++)
    sum = (Math.imul(sum ^ (sum >>> 15), 0x2c1b_3c6d) + longs[at]) | 0;
  return sum;
}

function sumOfVariables(machine: Machine): number {
  const { ax, bx, cx, dx, si, di, sp } = machine.cpu;
  const registers = [ax, bx, cx, dx, si, di].reduce((sum, word) => Math.imul(sum, 65_599) + word);
  return checksum(
    machine,
    DATA,
    DATA + machine.program.dataBytes,
    checksum(machine, STACK + sp, STACK + STACK_TOP, registers),
  );
}

const sumOfHeap = (machine: Machine): number =>
  checksum(machine, heapBound(machine, "heapOrg"), heapBound(machine, "heapPtr"), sumOfVariables(machine));

/** Runs one turn of the loop that the program is in, and tells whether that left everything as it was. */
function turnsInVain(linked: Linked, sumOf: (machine: Machine) => number): boolean {
  const { machine } = linked;
  const { state, cpu, pc } = machine;
  const { entry } = state;
  const { sp } = cpu;
  const before = sumOf(machine);
  for (let step = 0; step < LONGEST_WAITING_LOOP && !machine.hasActed && pc.spentMs < machine.wakeMs; step++) {
    run(linked, 0);
    if (state.entry === entry && cpu.sp === sp) return !machine.hasActed && sumOf(machine) === before;
  }
  return false;
}

/** A loop that changes nothing will go on so until something happens outside it, and need not be run meanwhile. */
function isWaiting(linked: Linked): boolean {
  const { machine } = linked;
  const { pc, program } = machine;
  const bytes = program.dataBytes + heapBound(machine, "heapPtr") - heapBound(machine, "heapOrg");
  // Between the ticks of a fast timer, running the loop is quicker than checking a large heap.
  if (machine.hasActed || bytes > (machine.wakeMs - pc.spentMs) * pc.speed * BYTES_PER_INSTRUCTION) return false;
  return turnsInVain(linked, sumOfVariables) && turnsInVain(linked, sumOfHeap);
}

function runSlice(linked: Linked): void {
  const { machine } = linked;
  const { pc, state } = machine;
  const { interrupted } = state;
  const goesOn = (): boolean => pc.spentMs < machine.wakeMs && state.interrupted === interrupted;
  let look = FIRST_LOOK;
  do {
    machine.hasActed = false;
    run(linked, Math.min(look, Math.ceil((machine.wakeMs - pc.spentMs) * pc.speed)));
    if (goesOn() && isWaiting(linked)) machine.sleep();
    look *= LOOK_GROWTH;
  } while (goesOn());
}

function runUntil(linked: Linked, endMs: number, isOverrunning: boolean): void {
  const { machine } = linked;
  const { pc, state } = machine;
  machine.endMs = endMs;
  machine.isOverrunning = isOverrunning;
  while (pc.spentMs < machine.endMs && !state.hasEnded) {
    const handler = state.interrupted ? undefined : takeInterrupt(pc);
    if (handler) linked.startHandler?.(handler);
    const freeMs = state.interrupted || !pc.interrupts.enabled ? SHUT_OFF_MS : msToInterrupt(pc);
    machine.wakeMs = Math.min(endMs, pc.spentMs + freeMs);
    runSlice(linked);
  }
}

/**
 * Runs for a frame of the display. A program that is paced by Delay, and is caught between rubbing out and drawing
 * again, runs on to its next Delay, so that the picture does not flicker. It then sleeps out a long Delay, which
 * gives each turn of its loop one tick and spares the page the frames between.
 */
export function runFrame(linked: Linked, frameMs: number): void {
  const { pc, state } = linked.machine;
  runUntil(linked, frameMs, false);
  const busyMs = nowMs(pc) - state.delayedAtMs;
  if (state.delayedAtMs && busyMs > 0 && busyMs < LONGEST_REDRAW_MS)
    runUntil(linked, pc.spentMs + LONGEST_REDRAW_MS - busyMs, true);
  const asleepMs = Math.min(state.longDelayEndsMs - JUST_BEFORE_MS - nowMs(pc), LONGEST_EXTRA_SLEEP_MS);
  if (asleepMs > 0) runUntil(linked, pc.spentMs + asleepMs, false);
}
