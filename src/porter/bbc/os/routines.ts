// The operating system's routines: from the processor's registers to the library, and back.
import { osword } from "../../../machines/bbc/index.ts";
import type { CallResult } from "../../../machines/bbc/os/osbyte.ts";
import { badCommand } from "../../../machines/bbc/os/oscli.ts";
import { hex, lacking, PortError } from "../../problems.ts";
import type { Processor } from "../cpu/processor.ts";
import { returnFromSubroutine } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import * as os from "./addresses.ts";
import { finishBreak, pressBreak } from "./break.ts";
import { continueBuild } from "./build.ts";
import { filingControl, finishCommand, starCommand } from "./commands.ts";
import { askForCharacter, inputLine, readCharacter, resumeLine, writeCharacter } from "./console.ts";
import { chargeFor } from "./costs.ts";
import { discCall } from "./disc-controller.ts";
import { handleBreak, lastError } from "./errors.ts";
import { fileCall } from "./file-calls.ts";
import {
  askBuffer,
  countOrPurge,
  insertInBuffer,
  keyboardControl,
  removeFromBuffer,
  takeAnswer,
} from "./keyboard-vectors.ts";
import { answer, byteCall } from "./osbyte.ts";
import { printNext, startPrinting } from "./printing.ts";
import { ROM_ROUTINES } from "./rom-routines.ts";
import { keepingScreen, letBeamCatchUp, nothingOf } from "./screen-variables.ts";
import { finishCall, leaveSocket, offerCall, offerToNext, passToSocket, UNKNOWN_WORD } from "./sideways-roms.ts";
import { isHooked, passToVector } from "./vectors.ts";
import { keepingWorkspace, shareEnvelopes } from "./workspace.ts";

/** The program has finished, or has handed back to a BASIC that this machine lacks. */
export class BackInBasic extends PortError {}

/** Returns false to wait. */
type Routine = (machine: Machine, processor: Processor) => unknown;

const READ_LINE = 0;
const FIRST_SCREEN_CALL = 9;
const WRITE_PALETTE = 12;
/** The other OSWORDs happen to leave carry set. */
const CLEAR_CARRY = [2, 7, 8];
const FIRST_USER_CALL = 224;
const LANGUAGE_ENTRY = 0x8000;
const SHORT_ROUTINE_CYCLES = 40;

const wordCall: Routine = (machine, processor) => {
  const { bbc, cpu } = machine;
  const { a, x, y } = cpu;
  const block = x | (y << 8);
  if (a === READ_LINE) return inputLine(machine, block);
  if (a >= FIRST_USER_CALL) return passToVector(machine, os.USERV, [a, x, y]);
  if (discCall(machine, block, processor)) return true;
  if (a === WRITE_PALETTE) letBeamCatchUp(machine, processor);
  shareEnvelopes(bbc, a, block);
  const call = (): CallResult | undefined => osword(bbc, a, block);
  const encode = a === WRITE_PALETTE ? undefined : nothingOf;
  const result = a < FIRST_SCREEN_CALL ? keepingWorkspace(bbc, call) : keepingScreen(bbc, call, encode);
  if (result?.known === false && offerCall(machine, UNKNOWN_WORD)) return true;
  return answer(cpu, result && { ...result, carry: !CLEAR_CARRY.includes(a) });
};

const refuse: Routine = () => {
  throw badCommand();
};

const filing =
  (vector: number): Routine =>
  (machine, processor) =>
    fileCall(machine, vector, processor);

/** By vector. Those that are not here just return. */
const ROUTINES: Readonly<Record<number, Routine>> = {
  [os.USERV]: refuse,
  [os.CLIV]: starCommand,
  [os.BYTEV]: byteCall,
  [os.WORDV]: wordCall,
  [os.WRCHV]: writeCharacter,
  [os.RDCHV]: readCharacter,
  ...Object.fromEntries(
    [os.FILEV, os.ARGSV, os.BGETV, os.BPUTV, os.GBPBV, os.FINDV].map((vector) => [vector, filing(vector)]),
  ),
  [os.FSCV]: filingControl,
  [os.KEYV]: keyboardControl,
  [os.INSV]: insertInBuffer,
  [os.REMV]: removeFromBuffer,
  [os.CNPV]: countOrPurge,
};

/** Traps that are no routine to return from. Each says for itself where to go on. */
const STEPS: Readonly<Record<number, Routine>> = {
  [os.BREAK_HANDLER]: handleBreak,
  [os.AFTER_CHARACTER]: resumeLine,
  [os.PRINTING]: printNext,
  [os.RESET]: (machine, processor) => pressBreak(machine, processor, false),
  [os.AFTER_INTERCEPT]: finishBreak,
  [os.AFTER_SOCKET]: leaveSocket,
  [os.NEXT_SOCKET]: offerToNext,
  [os.AFTER_COMMAND_OFFER]: finishCommand,
  [os.AFTER_CALL_OFFER]: finishCall,
  [os.AFTER_BUILD_LINE]: continueBuild,
  [os.AFTER_FX]({ bbc, cpu }) {
    if (cpu.v) throw badCommand();
    returnFromSubroutine(cpu, bbc.memory);
  },
  [os.AFTER_HOOK]({ bbc, cpu }) {
    cpu.n = cpu.z = cpu.a = bbc.memory[os.CALL_REGISTERS];
    cpu.v = 0;
    returnFromSubroutine(cpu, bbc.memory);
  },
  [os.AFTER_KEY_TEST]({ bbc, cpu }) {
    cpu.c = cpu.x >> 7;
    cpu.x = cpu.y = cpu.c * 255;
    cpu.n = cpu.z = cpu.a = 129;
    returnFromSubroutine(cpu, bbc.memory);
  },
};

/** Why the program cannot go on from a trap that has no work to do. */
function reasonToStop(machine: Machine, vector: number): Error {
  const { pc } = machine.cpu;
  if (vector === os.BRKV) return lastError(machine);
  if (vector === os.BACK_TO_BASIC || vector === os.RESTART_BASIC || pc === LANGUAGE_ENTRY) {
    return new BackInBasic("The program has ended, or gone back to BASIC.");
  }
  return lacking(`the ROM's own code at ${hex(pc)}`);
}

function callRoutine(machine: Machine, vector: number, processor: Processor): boolean {
  const { bbc, cpu, filing } = machine;
  const readsLine = vector === os.WORDV && cpu.a === READ_LINE;
  // Only calls that ask can be part of a loop that does nothing but wait.
  if (vector !== os.BYTEV && (vector !== os.WORDV || (cpu.a | 2) !== 3)) cpu.stored = 1;
  const unprinted = filing.printing.length;
  const isDone = chargeFor(machine, vector, () => ROUTINES[vector]?.(machine, processor) !== false);
  if (isDone) returnFromSubroutine(cpu, bbc.memory);
  if (filing.printing.length > unprinted) startPrinting(machine);
  else if (!isDone && readsLine && isHooked(machine, os.RDCHV)) askForCharacter(machine);
  else return isDone;
  return true;
}

const wantsKey = ({ bbc, cpu: { a, y }, filing }: Machine, vector: number): boolean =>
  (vector === os.RDCHV || (vector === os.WORDV && a === READ_LINE) || (vector === os.BYTEV && a === 129 && y < 128)) &&
  !bbc.keyboard.expansion.length &&
  !filing.typing.length;

/** Does the work of the trap that the processor has reached. Returns false if it must wait, and be called again. */
export function runTrap(machine: Machine, processor: Processor): boolean {
  const { bbc, cpu } = machine;
  const vector = os.vectorAt(cpu.pc);
  if (vector === os.AFTER_REMOVAL) return callRoutine(machine, takeAnswer(machine), processor);
  if (vector >= os.FIRST_VECTOR && vector < os.VECTORS_END) {
    if (passToSocket(machine, processor)) return true;
    if (isHooked(machine, os.REMV) && wantsKey(machine, vector)) {
      askBuffer(machine, vector);
      return true;
    }
    if (vector !== os.BRKV) return callRoutine(machine, vector, processor);
  }
  const routine = ROM_ROUTINES.get(cpu.pc);
  const step = routine ?? STEPS[vector];
  if (!step) throw reasonToStop(machine, vector);
  cpu.stored = 1;
  cpu.cycles -= SHORT_ROUTINE_CYCLES;
  step(machine, processor);
  if (routine) returnFromSubroutine(cpu, bbc.memory);
  return true;
}
