// The BIOS's interrupts 15h, 16h and 1Ah.
import { getDate, getTime } from "../clock.ts";
import { peekRing, pushKey, takeFromRing } from "../input/key-ring.ts";
import { type Pc, spend } from "../pc.ts";
import { BIOS_DATA } from "./memory-map.ts";
import { CARRY, high, low, type Registers, setAl, setFlag, wordOf, ZERO } from "./registers.ts";
import { readWord, writeWord } from "./words.ts";

/** Functions 10h to 12h are the same as 0 to 2, for keyboards with more keys. */
export function keyboardService(pc: Pc, registers: Registers): boolean {
  const { ax, bx, cx } = registers;
  switch (high(ax) & ~0x10) {
    case 0: {
      const key = takeFromRing(pc);
      if (key === undefined) return false;
      registers.ax = key;
      break;
    }
    case 1:
      registers.ax = peekRing(pc) ?? ax;
      setFlag(registers, ZERO, peekRing(pc) === undefined);
      break;
    case 2:
      setAl(registers, pc.memory[BIOS_DATA.shiftFlags]);
      break;
    case 3:
      if (low(ax) !== 5) break;
      pc.keyboard.delayMs = 250 * ((high(bx) & 3) + 1);
      pc.keyboard.repeatMs = ((8 + (bx & 7)) << ((bx >> 3) & 3)) * 4.17;
      break;
    case 5:
      setAl(registers, Number(!pushKey(pc, high(cx), low(cx))));
  }
  return true;
}

/** Waits, and reports that there is no joystick and no extended memory. */
export function systemService(pc: Pc, registers: Registers): void {
  const service = high(registers.ax);
  setFlag(registers, CARRY, ![0x84, 0x86, 0x88].includes(service));
  if (service === 0x84) Object.assign(registers, { ax: registers.dx ? 0 : 0xf0, bx: 0, cx: 0, dx: 0 });
  if (service === 0x86) spend(pc, (registers.cx * 0x1_0000 + registers.dx) / 1000);
  if (service === 0x88) registers.ax = 0;
}

const decimalPair = (first: number, second: number): number =>
  wordOf(Number.parseInt(`${first}`, 16), Number.parseInt(`${second}`, 16));

export function clockService(pc: Pc, registers: Registers): void {
  const { hour, minute, second } = getTime(pc);
  const { year, month, day } = getDate(pc);
  setFlag(registers, CARRY, false);
  switch (high(registers.ax)) {
    case 0:
      Object.assign(registers, { ax: 0, cx: readWord(pc, BIOS_DATA.ticks + 2), dx: readWord(pc, BIOS_DATA.ticks) });
      break;
    case 1:
      writeWord(pc, BIOS_DATA.ticks, registers.dx);
      writeWord(pc, BIOS_DATA.ticks + 2, registers.cx);
      break;
    case 2:
      Object.assign(registers, { cx: decimalPair(hour, minute), dx: decimalPair(second, 0) });
      break;
    case 4:
      Object.assign(registers, { cx: decimalPair(Math.floor(year / 100), year % 100), dx: decimalPair(month, day) });
  }
}
