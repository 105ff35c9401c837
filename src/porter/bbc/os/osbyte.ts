// OSBYTE. The library has most of it; these are the calls that reach the chips, the files or a vector.
import { type CallResult, escapeIsPending, osbyte } from "../../../machines/bbc/index.ts";
import { EVENT_FLAGS } from "../../../machines/bbc/os/events.ts";
import type { Processor } from "../cpu/processor.ts";
import type { Cpu } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import * as os from "./addresses.ts";
import { SET_OPTION, stopSpooling, TEST_END } from "./commands.ts";
import { typeFromFile } from "./console.ts";
import { selectFilingSystem } from "./rom.ts";
import { keepingScreen, letBeamCatchUp } from "./screen-variables.ts";
import {
  allowInput,
  changeControl,
  isReadingSerial,
  readSerialInput,
  resumeInput,
  SERIAL_BUFFER,
  switchMotor,
} from "./serial.ts";
import { offerCall, offerService, UNKNOWN_BYTE } from "./sideways-roms.ts";
import { goOnTo, isHooked, passToVector } from "./vectors.ts";
import { keepingControl, LAST_KEYS } from "./workspace.ts";

/** Says whether it has done the whole call. If not, the library does the rest. */
type Call = (machine: Machine, processor: Processor) => unknown;

const FIRST_CHIP_CALL = 146;
const FIRST_CHIP_PAGE = 0xfc00;
const FIRST_SCANNED_KEY = 16;
const SELECT_FILING_SYSTEM = 18;
const DISC_SYSTEM = 4;

const READS_SCREEN = [20, 117, 132, 134, 135, 160];
const CHANGES_DISPLAY = [9, 10, 154, 155];

const done =
  (action: Call): Call =>
  (machine, processor) => {
    action(machine, processor);
    return true;
  };

const toVector = (vector: number, a: number): Call =>
  done((machine) => passToVector(machine, vector, [a, machine.cpu.x, machine.cpu.y]));

/** For a call that the library does itself unless the program has hooked its vector. */
const toHook =
  (vector: number, registers: (cpu: Cpu) => Partial<Cpu>): Call =>
  (machine) => {
    if (!isHooked(machine, vector)) return false;
    const { a, x, y } = Object.assign(machine.cpu, registers(machine.cpu));
    goOnTo(machine, os.DEFAULT_ROUTINES + os.AFTER_HOOK);
    passToVector(machine, vector, [a, x, y]);
    return true;
  };

/** OSBYTE 146 to 151 read and write the three pages of hardware. */
const reachChip: Call = ({ cpu, chips }, processor) => {
  const call = cpu.a - FIRST_CHIP_CALL;
  const address = FIRST_CHIP_PAGE + (call >> 1) * 256 + cpu.x;
  if (!chips) return false;
  if (call & 1) processor.write(address, cpu.y);
  else cpu.y = processor.read(address);
  return true;
};

const inkey: Call = (machine, processor) => {
  const { bbc, cpu } = machine;
  if (cpu.y < 128 && isReadingSerial(machine)) {
    const byte = readSerialInput(machine, processor);
    if (byte !== undefined) bbc.keyboard.expansion.unshift(byte);
  }
  if (cpu.y < 128) typeFromFile(machine, "key");
  if (cpu.y < 128 || !cpu.x || !isHooked(machine, os.KEYV)) return false;
  goOnTo(machine, os.DEFAULT_ROUTINES + os.AFTER_KEY_TEST);
  Object.assign(cpu, { c: 1, v: 0 });
  passToVector(machine, os.KEYV, [cpu.a, cpu.x ^ 0x7f, cpu.y]);
  return true;
};

const CALLS: Readonly<Record<number, Call>> = {
  2: allowInput,
  21: toHook(os.CNPV, () => ({ v: 1 })),
  119(machine) {
    machine.filing.typing = [];
    stopSpooling(machine);
  },
  120: ({ bbc, cpu }) => bbc.memory.set([cpu.y, cpu.x], LAST_KEYS),
  121: toHook(os.KEYV, () => ({ c: 1, v: 0 })),
  122: toHook(os.KEYV, () => ({ c: 1, v: 0, x: FIRST_SCANNED_KEY })),
  126({ bbc, filing }) {
    if (escapeIsPending(bbc)) filing.typing = [];
  },
  127: toVector(os.FSCV, TEST_END),
  128: (machine, processor) => machine.cpu.x === 255 && toHook(os.CNPV, () => ({ x: 0, c: 0 }))(machine, processor),
  129: inkey,
  136: toVector(os.USERV, 0),
  137: switchMotor,
  138: toHook(os.INSV, ({ y }) => ({ a: y })),
  139: toVector(os.FSCV, SET_OPTION),
  140: (machine) => selectFilingSystem(machine, "tape"),
  142: done((machine) => goOnTo(machine, os.DEFAULT_ROUTINES + os.RESTART_BASIC)),
  143(machine) {
    if (machine.cpu.x === SELECT_FILING_SYSTEM && machine.cpu.y === DISC_SYSTEM) selectFilingSystem(machine, "disc");
    return offerService(machine, machine.cpu.x);
  },
  145(machine, processor) {
    if (machine.cpu.x === SERIAL_BUFFER) resumeInput(machine, processor);
    return toHook(os.REMV, () => ({ v: 0 }))(machine, processor);
  },
  146: reachChip,
  147: reachChip,
  148: reachChip,
  149: reachChip,
  150: reachChip,
  151: reachChip,
  152: toHook(os.REMV, () => ({ v: 1 })),
  156: (machine, processor) => changeControl(machine, processor, machine.cpu.x, machine.cpu.y),
};

/** Puts the library's answer in the registers. Programs try the calls of later machines, which set overflow. */
export function answer(cpu: Cpu, result?: CallResult): boolean {
  if (!result) return false;
  cpu.v = +!result.known;
  cpu.n = cpu.z = cpu.a;
  cpu.x = result.known ? result.x : 255;
  cpu.y = result.y;
  cpu.c = +result.carry;
  return true;
}

/** Returns false to wait. */
export function byteCall(machine: Machine, processor: Processor): boolean {
  const { bbc, cpu } = machine;
  const { a, x, y } = cpu;
  bbc.memory[os.CALL_REGISTERS] = a;
  bbc.memory[os.CALL_REGISTERS + 1] = x;
  bbc.memory[os.CALL_REGISTERS + 2] = y;
  cpu.v = 0;
  cpu.n = cpu.z = a;
  if (CALLS[a]?.(machine, processor)) return true;
  const call = (): CallResult | undefined => osbyte(bbc, a, x, y);
  if (!CHANGES_DISPLAY.includes(a)) {
    const result = READS_SCREEN.includes(a) ? keepingScreen(bbc, call) : call();
    return (result?.known === false && offerCall(machine, UNKNOWN_BYTE)) || answer(cpu, result);
  }
  letBeamCatchUp(machine, processor);
  if (a === 154) bbc.variables[os.VIDEO_CONTROL] = x;
  if (a === 155) bbc.variables[os.VIDEO_CONTROL + 1] = x ^ 7;
  return answer(cpu, keepingControl(bbc, call));
}

/** OSEVEN: calls the program's routine for event Y, if that is enabled. */
export function causeEvent(machine: Machine): void {
  const { bbc, cpu } = machine;
  cpu.c = +!bbc.memory[EVENT_FLAGS + cpu.y];
  if (!cpu.c) passToVector(machine, os.EVNTV, [cpu.y, cpu.x, cpu.a]);
}
