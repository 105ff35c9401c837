// Which chip answers at each address, and what the system VIA's ports are wired to.
import { isKeyDown, writePaletteRegister, writeSoundChip } from "../../machines/bbc/index.ts";
import { CURSOR_START, LAST_ROW, START_ADDRESS } from "../../machines/bbc/video/registers.ts";
import type { Processor } from "../cpu/processor.ts";
import type { Machine } from "../machine.ts";
import { hex, lacking } from "../problems.ts";
import { noteDisplayChange } from "./beam.ts";
import { createPager, isSidewaysRam } from "./sideways.ts";
import { type Chips, KEYBOARD_SCANS, SOUND_IDLE } from "./state.ts";
import { CA2, CB1, isCounter, isInterrupting, PORT_A, PORT_B, pinsOf, readVia, runTimers, writeVia } from "./via.ts";

export interface Wiring {
  read(address: number): number;
  /** Returns true if the address is sideways RAM, which is for the caller to store to. */
  write(address: number, value: number): boolean;
  /** Brings the chips and the processor's interrupt line up to the present, and returns that cycle. */
  catchUp(): number;
}

const ONE_MEGAHERTZ_BUS = 0xfc00;
const CRTC = 0xfe00;
const SERIAL = 0xfe08;
const VIDEO_ULA = 0xfe20;
const ROM_SELECT = 0xfe30;
const SYSTEM_VIA = 0xfe40;
const USER_VIA = 0xfe60;
const DISC_CONTROLLER = 0xfe80;
const NETWORK = 0xfea0;
const CONVERTER = 0xfec0;
const TUBE = 0xfee0;
const HARDWARE_END = 0xff00;

/** By bits 5 and 4 of the latch. */
const WRAP_BYTES = [0x4000, 0x2000, 0x5000, 0x2800];

const TWELVE_BITS = 0x08;
const CONVERSION_CYCLES = [8000, 20_000];

/** The serial port is always ready to send, and never receives. */
const SERIAL_STATUS = 0x02;

/** The first key that can interrupt: SHIFT and CTRL cannot. */
export const FIRST_SCANNED_KEY = 16;

export const isHardware = (address: number): boolean => address >= ONE_MEGAHERTZ_BUS && address < HARDWARE_END;

const noPins = (): number => 0;

export function wireUp({ bbc, cpu }: Machine, chips: Chips, processor: Processor): Wiring {
  const { systemVia, userVia } = chips;
  const { video } = bbc.screen;
  const pageIn = createPager(chips, processor);

  function signal(): void {
    cpu.irq = +(isInterrupting(systemVia) || isInterrupting(userVia));
  }

  function catchUp(): number {
    const now = chips.sliceEnd - cpu.cycles;
    runTimers(systemVia, now);
    runTimers(userVia, now);
    if (chips.conversionDue !== null && now >= chips.conversionDue) {
      chips.conversionDue = null;
      systemVia.flags |= CB1;
    }
    return now;
  }

  /** A chip on the 1 MHz bus holds the processor up until the two clocks agree. */
  function waitForSlowBus(): number {
    cpu.cycles -= 1 + ((chips.sliceEnd - cpu.cycles) & 1);
    return catchUp();
  }

  function lowSystemPins(port: number): number {
    if (port === PORT_B) return bbc.joystick.buttons << 4;
    if (chips.latch & KEYBOARD_SCANS) return 0;
    chips.keyReads++;
    return isKeyDown(bbc, pinsOf(systemVia, PORT_A) & 0x7f) ? 0 : 0x80;
  }

  function setLatch(pins: number): void {
    const bit = 1 << (pins & 7);
    const changed = (latch: number): number => (pins & 8 ? latch | bit : latch & ~bit);
    chips.latch = changed(chips.latch);
    video.wrapBytes = WRAP_BYTES[(changed(WRAP_BYTES.indexOf(video.wrapBytes) << 4) >> 4) & 3];
  }

  function writeSystemVia(register: number, value: number): void {
    const before = pinsOf(systemVia, PORT_A);
    const wasIdle = chips.latch & SOUND_IDLE;
    writeVia(systemVia, register, value, waitForSlowBus());
    if (register === PORT_B) setLatch(pinsOf(systemVia, PORT_B));
    const pins = pinsOf(systemVia, PORT_A);
    if (!(chips.latch & SOUND_IDLE) && (wasIdle || pins !== before)) writeSoundChip(bbc.sound, pins);
    if (chips.latch & KEYBOARD_SCANS) return;
    if (bbc.keyboard.down.some((key) => key >= FIRST_SCANNED_KEY && (key & 15) === (pins & 15))) systemVia.flags |= CA2;
  }

  function writeCrtc(value: number, now: number): void {
    const register = chips.crtcRegister;
    if (register >= LAST_ROW && register < CURSOR_START && video.crtc[register] !== value)
      noteDisplayChange(chips, now);
    video.crtc[register] = value;
  }

  function writeVideoUla(isPalette: boolean, value: number): void {
    const [control, colour] = [video.control, video.palette[value >> 4]];
    if (isPalette) writePaletteRegister(video, value);
    else video.control = value;
    if (control !== video.control || colour !== video.palette[value >> 4]) {
      noteDisplayChange(chips, chips.sliceEnd - cpu.cycles);
    }
  }

  function readConverter(register: number): number {
    const axis = bbc.joystick.axes[chips.conversion & 3];
    if (register) return register & 1 ? axis >> 8 : axis & 0xf0;
    return (chips.conversionDue === null ? 0x40 : 0x80) | ((axis >> 10) & 0x30) | (chips.conversion & 15);
  }

  function readChip(address: number): number {
    const now = waitForSlowBus();
    if (address >= SYSTEM_VIA && address < DISC_CONTROLLER) {
      // A loop that watches a counter is not merely waiting for an interrupt.
      if (isCounter(address & 15)) cpu.stored = 1;
      return address < USER_VIA
        ? readVia(systemVia, address & 15, now, lowSystemPins)
        : readVia(userVia, address & 15, now, noPins);
    }
    if (address < CRTC) return 0xff;
    if (address < SERIAL)
      return address & 1 && chips.crtcRegister >= START_ADDRESS ? video.crtc[chips.crtcRegister] : 0;
    if (address === SERIAL) return SERIAL_STATUS;
    if (address >= CONVERTER && address < TUBE) return readConverter(address & 3);
    if (address >= DISC_CONTROLLER && address < NETWORK) throw lacking(`the disc controller (${hex(address)})`);
    // With nothing to drive it, the bus keeps the address's high byte.
    return address >> 8;
  }

  function writeChip(address: number, value: number): void {
    if (address >= CRTC && address < SERIAL) {
      const now = waitForSlowBus();
      if (address & 1) writeCrtc(value, now);
      else chips.crtcRegister = value & 31;
    } else if (address < VIDEO_ULA) return;
    else if (address < ROM_SELECT) writeVideoUla((address & 1) === 1, value);
    else if (address < ROM_SELECT + 4) pageIn(value & 15);
    else if (address < SYSTEM_VIA) return;
    else if (address < USER_VIA) writeSystemVia(address & 15, value);
    else if (address < DISC_CONTROLLER) writeVia(userVia, address & 15, value, waitForSlowBus());
    else if (address >= CONVERTER && address < TUBE && !(address & 3)) {
      chips.conversion = value;
      chips.conversionDue = waitForSlowBus() + CONVERSION_CYCLES[value & TWELVE_BITS ? 1 : 0];
    }
  }

  return {
    read(address) {
      if (!isHardware(address)) return bbc.memory[address];
      chips.isTouched = true;
      const value = readChip(address);
      // A read can end an interrupt. One that it finds has begun waits for the processor to stop.
      if (cpu.irq) signal();
      return value;
    },
    write(address, value) {
      if (!isHardware(address)) return isSidewaysRam(chips, address);
      chips.isTouched = true;
      writeChip(address, value);
      signal();
      return false;
    },
    catchUp() {
      const now = catchUp();
      signal();
      return now;
    },
  };
}
