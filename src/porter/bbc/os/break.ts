// The BREAK key, which resets the machine but leaves most of its memory.
import { setMode, stopChannel, vdu } from "../../../machines/bbc/index.ts";
import { insertByte, KEYBOARD_BUFFER } from "../../../machines/bbc/os/buffers.ts";
import { clearFunctionKeys } from "../../../machines/bbc/os/function-keys.ts";
import { usualFont } from "../../../machines/bbc/vdu/characters.ts";
import type { Processor } from "../cpu/processor.ts";
import { enterSubroutine, returnFromSubroutine } from "../cpu/registers.ts";
import { type Machine, OS_VARIABLES, RAM_END } from "../machine.ts";
import * as os from "./addresses.ts";
import { resetWorkspace } from "./rom.ts";
import { keepingScreen } from "./screen-variables.ts";
import { BOOTING, findRoms, offerService } from "./sideways-roms.ts";
import { goOnTo } from "./vectors.ts";

// By OSBYTE number.
const BREAK_EFFECT = 200;
const INTERCEPT = 247;
const LAST_BREAK = 253;

const CLEARS_MEMORY = 2;
const JMP = 0x4c;
const FIRST_CLEARED = 0x400;
/** In the keyboard buffer, this stands for function key 10. */
const BREAK_KEY = 0xca;

/** A soft BREAK keeps the variables from *FX 247 up, *TV and the clock. */
const KEPT_FROM = OS_VARIABLES + INTERCEPT;
const KEPT_TO = 0x29c;

/** Both VIAs and the serial port, as the operating system sets them up. */
const CHIP_WRITES = [
  [0xfe4e, 0x7f, 0xf3],
  [0xfe6e, 0x7f],
  [0xfe42, 0x0f],
  [0xfe43, 0x7f],
  [0xfe40, 8, 9, 10, 11],
  [0xfe4b, 0x60],
  [0xfe4c, 0x04],
  [0xfe46, 0x0e],
  [0xfe45, 0x27],
  [0xfe62, 0],
  [0xfe63, 0xff],
  [0xfe6b, 0],
  [0xfe6c, 0x0e],
  [0xfe08, 0x03],
  [0xfe10, 0x64],
];

/** Calls the routine that *FX 247 has set, if there is one, and then goes on at a trap. */
function intercept({ bbc: { memory, variables }, cpu }: Machine, carry: number, trap: number): void {
  cpu.pc = os.DEFAULT_ROUTINES + trap;
  cpu.c = carry;
  if (variables[INTERCEPT] === JMP) enterSubroutine(cpu, memory, OS_VARIABLES + INTERCEPT, cpu.pc);
}

/** CTRL+BREAK is hard, as is switching on. The processor goes on to BASIC. */
export function pressBreak(machine: Machine, processor: Processor, isHard: boolean): void {
  const { bbc, cpu, filing } = machine;
  const { memory, variables, screen } = bbc;
  const clearsMemory = (variables[BREAK_EFFECT] & CLEARS_MEMORY) !== 0;
  const kept = memory.slice(KEPT_FROM, KEPT_TO);
  for (const [address, ...values] of CHIP_WRITES) for (const value of values) processor.write(address, value);
  if (clearsMemory) for (let address = FIRST_CLEARED; address < RAM_END; address++) processor.write(address, 0);

  for (const { number } of bbc.sound.channels) stopChannel(bbc.sound, number);
  Object.assign(bbc.keyboard, { repeating: null, expansion: [] });
  Object.assign(bbc.waiting, { until: undefined, frame: undefined, length: undefined });
  Object.assign(screen, { ...usualFont(), pending: [], disabled: false, printing: false });
  Object.assign(filing, {
    channels: [],
    typing: [],
    printing: [],
    drive: 0,
    directory: "$",
    library: { drive: 0, directory: "$" },
  });
  bbc.events = [];
  resetWorkspace(machine);
  findRoms(machine, processor);
  if (isHard || clearsMemory) clearFunctionKeys(bbc);
  else {
    memory.set(kept, KEPT_FROM);
    insertByte(bbc, KEYBOARD_BUFFER, BREAK_KEY);
  }
  variables[LAST_BREAK] = 2 * +isHard;
  keepingScreen(bbc, () => setMode(screen, 7));
  Object.assign(cpu, { s: 255, d: 0, i: 0, stored: 1 });
  intercept(machine, 0, os.AFTER_INTERCEPT);
}

export function finishBreak(machine: Machine): void {
  const { bbc, cpu, filing } = machine;
  const memorySize = bbc.variables[LAST_BREAK] ? " 32K" : "";
  const banner = `\nBBC Computer${memorySize}\r\n\n${filing.tape ? "" : "Acorn DFS\r\n\n"}`;
  keepingScreen(bbc, () => vdu(bbc, banner));
  intercept(machine, 1, os.RESTART_BASIC);
  // Whatever comes next waits for the sideways ROMs, which take this chance to claim their vectors.
  goOnTo(machine, cpu.pc);
  offerService(machine, BOOTING);
  returnFromSubroutine(cpu, bbc.memory);
}
