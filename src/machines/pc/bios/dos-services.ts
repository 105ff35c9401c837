// DOS's interrupt 21h: the console, the clock and the vectors. Files belong to whoever runs the program.
import { getDate, getTime, setDate, setTime } from "../clock.ts";
import { teletype } from "../crt/console.ts";
import { RETURN } from "../crt/crt.ts";
import { editLine } from "../crt/line-editor.ts";
import { flushKeys, hasKey, takeKey } from "../input/key-ring.ts";
import type { Pc } from "../pc.ts";
import { high, low, type Registers, setAl, setFlag, wordOf, ZERO } from "./registers.ts";
import { farPointer, getIntVec, linear, setIntVec } from "./words.ts";

const INPUT_SERVICES = [0x01, 0x06, 0x07, 0x08, 0x0a];
const DOLLAR = 36;
const DRIVE_C = 2;

/** The buffer's first byte is its size, and its second is set to the length. */
function readLine(pc: Pc, buffer: number): boolean {
  const line = editLine(pc, pc.memory[buffer] - 1);
  if (line) for (const [at, byte] of [line.length, ...line, RETURN].entries()) pc.memory[buffer + 1 + at] = byte;
  return line !== undefined;
}

function readConsole(pc: Pc, service: number, registers: Registers): boolean {
  if (service === 0x0a) return readLine(pc, linear(registers.ds, registers.dx));
  if (service === 0x06 && low(registers.dx) !== 0xff) {
    teletype(pc, low(registers.dx));
    return true;
  }
  const key = takeKey(pc);
  if (service === 0x06) setFlag(registers, ZERO, key === undefined);
  else if (key === undefined) return false;
  if (service === 0x01 && key) teletype(pc, key);
  setAl(registers, key ?? 0);
  return true;
}

function flushAndRead(pc: Pc, registers: Registers): boolean {
  if (!pc.keyboard.flushed) flushKeys(pc);
  const service = low(registers.ax);
  pc.keyboard.flushed = INPUT_SERVICES.includes(service) && !readConsole(pc, service, registers);
  return !pc.keyboard.flushed;
}

export function dosService(pc: Pc, registers: Registers): boolean {
  const { ax, cx, dx, ds } = registers;
  if (INPUT_SERVICES.includes(high(ax))) return readConsole(pc, high(ax), registers);
  switch (high(ax)) {
    case 0x02:
      teletype(pc, low(dx));
      break;
    case 0x09:
      for (let at = dx; at <= 0xffff && pc.memory[linear(ds, at)] !== DOLLAR; at++)
        teletype(pc, pc.memory[linear(ds, at)]);
      break;
    case 0x0b:
      setAl(registers, hasKey(pc) ? 0xff : 0);
      break;
    case 0x0c:
      return flushAndRead(pc, registers);
    case 0x19:
      setAl(registers, DRIVE_C);
      break;
    case 0x25:
      setIntVec(pc, low(ax), farPointer(ds, dx));
      break;
    case 0x2a: {
      const { year, month, day, dayOfWeek } = getDate(pc);
      Object.assign(registers, { ax: wordOf(0x2a, dayOfWeek), cx: year, dx: wordOf(month, day) });
      break;
    }
    case 0x2b:
      setDate(pc, cx, high(dx), low(dx));
      break;
    case 0x2c: {
      const { hour, minute, second, hundredths } = getTime(pc);
      Object.assign(registers, { cx: wordOf(hour, minute), dx: wordOf(second, hundredths) });
      break;
    }
    case 0x2d:
      setTime(pc, high(cx), low(cx), high(dx), low(dx));
      break;
    case 0x30:
      // Version 5.0.
      registers.ax = 5;
      break;
    case 0x35:
      Object.assign(registers, { es: getIntVec(pc, low(ax)) >>> 16, bx: getIntVec(pc, low(ax)) & 0xffff });
  }
  return true;
}
