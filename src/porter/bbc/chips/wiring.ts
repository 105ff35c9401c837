// Which chip answers at each address, and what the system VIA's ports are wired to.
import { isKeyDown, writeSoundChip } from "../../../machines/bbc/index.ts";
import { START_ADDRESS, writePaletteRegister } from "../../../machines/bbc/video/registers.ts";
import { hex, lacking } from "../../problems.ts";
import type { Processor } from "../cpu/processor.ts";
import type { Machine } from "../machine.ts";
import { followBeam, nextSync } from "./beam.ts";
import { controlMotor, controlSerial, isTapeInterrupting, readSerial, runTape } from "./cassette.ts";
import { readConverter, runConverter, startConversion } from "./converter.ts";
import { commandBoard, writeBoardColour } from "./palette-board.ts";
import { createPager, isSidewaysRam } from "./sideways.ts";
import { type Chips, KEYBOARD_SCANS, SOUND_IDLE } from "./state.ts";
import {
  CA2,
  isInterrupting,
  isPort,
  isRestless,
  nextTimeout,
  PORT_A,
  PORT_B,
  pinsOf,
  readVia,
  runTimers,
  type Via,
  writeVia,
} from "./via.ts";

export interface Wiring {
  read(address: number): number;
  /** Returns true if the address is sideways RAM, which is for the caller to store to. */
  write(address: number, value: number): boolean;
  /** Brings the chips and the processor's interrupt line up to the present, and returns that cycle. */
  catchUp(): number;
  /** The cycle at which a chip will next do something by itself, or `latest` if that is sooner. */
  nextEvent(latest: number): number;
  /** Makes the processor's cycles run out at the next event, or at `latest`, without changing the present. */
  stopBy(latest: number): void;
}

const ONE_MEGAHERTZ_BUS = 0xfc00;
const CRTC = 0xfe00;
const SERIAL = 0xfe08;
const SERIAL_ULA = 0xfe10;
const STATION_NUMBER = 0xfe18;
const VIDEO_ULA = 0xfe20;
const ROM_SELECT = 0xfe30;
const SYSTEM_VIA = 0xfe40;
const USER_VIA = 0xfe60;
const DISC_CONTROLLER = 0xfe80;
const NETWORK = 0xfea0;
const CONVERTER = 0xfec0;
const TUBE = 0xfee0;
const HARDWARE_END = 0xff00;

/** The 8271's commands to write, read, read marks, seek and ask if the drive is ready. */
const DRIVE_COMMANDS = [0x0b, 0x13, 0x17, 0x1b, 0x29, 0x2c];

/** By bits 5 and 4 of the latch. */
const WRAP_BYTES = [0x4000, 0x2000, 0x5000, 0x2800];

/** The first key that can interrupt: SHIFT and CTRL cannot. */
export const FIRST_SCANNED_KEY = 16;

export const isHardware = (address: number): boolean => address >= ONE_MEGAHERTZ_BUS && address < HARDWARE_END;

/** These run at 1 MHz: the two expansion pages, everything below the video ULA, the VIAs and the converter. */
const isSlow = (address: number): boolean =>
  address < VIDEO_ULA ||
  (address >= SYSTEM_VIA && address < DISC_CONTROLLER) ||
  (address >= CONVERTER && address < TUBE);

const noPins = (): number => 0;

export function wireUp({ bbc, cpu, filing: { tape } }: Machine, chips: Chips, processor: Processor): Wiring {
  const { systemVia, userVia } = chips;
  const { video } = bbc.screen;
  const pageIn = createPager(chips, processor);

  function signal(): void {
    cpu.irq = +(isInterrupting(systemVia) || isInterrupting(userVia) || isTapeInterrupting(tape));
  }

  /** The beam and the converter need no attention until the processor's cycles have run out. */
  function runChips(): number {
    const now = chips.sliceEnd - cpu.cycles;
    runTimers(systemVia, now);
    runTimers(userVia, now);
    if (cpu.cycles > 0) return now;
    if (now >= nextSync(chips, video)) followBeam(chips, bbc.screen, now);
    runConverter(chips, now);
    runTape(tape, now);
    return now;
  }

  const nextEvent = (latest: number): number =>
    nextTimeout(
      systemVia,
      nextTimeout(
        userVia,
        Math.min(chips.conversionDue ?? latest, tape?.due ?? latest, nextSync(chips, video), latest),
      ),
    );

  function stopBy(latest: number): void {
    const time = nextEvent(latest) | 0;
    cpu.cycles += time - chips.sliceEnd;
    chips.sliceEnd = time;
  }

  /** A slow chip holds the processor up until the two clocks agree. Returns the cycle at which the access ends. */
  function reach(address: number): number {
    chips.isTouched = true;
    if (isSlow(address)) cpu.cycles -= 1 + ((chips.sliceEnd - cpu.cycles) & 1);
    return runChips();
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

  function writeSystemVia(register: number, value: number, now: number): void {
    const before = pinsOf(systemVia, PORT_A);
    const wasIdle = chips.latch & SOUND_IDLE;
    writeVia(systemVia, register, value, now);
    if (register === PORT_B) setLatch(pinsOf(systemVia, PORT_B));
    const pins = pinsOf(systemVia, PORT_A);
    if (!(chips.latch & SOUND_IDLE) && (wasIdle || pins !== before)) writeSoundChip(bbc.sound, pins);
    if (chips.latch & KEYBOARD_SCANS) return;
    if (bbc.keyboard.down.some((key) => key >= FIRST_SCANNED_KEY && (key & 15) === (pins & 15))) systemVia.flags |= CA2;
  }

  function writeCrtc(value: number, now: number): void {
    followBeam(chips, bbc.screen, now);
    video.crtc[chips.crtcRegister] = value;
  }

  function writeVideoUla(register: number, value: number, now: number): void {
    followBeam(chips, bbc.screen, now);
    if (register === 0) video.control = value;
    else if (register === 1) writePaletteRegister(video, value);
    else if (register === 2) commandBoard(chips, video, value);
    else writeBoardColour(chips, video, value);
  }

  function readFromVia(via: Via, register: number, now: number): number {
    const { flags } = via;
    const value = readVia(via, register, now, via === systemVia ? lowSystemPins : noPins);
    // A loop that does either of these is not merely waiting for an event.
    if (via.flags !== flags || isRestless(register)) cpu.stored = 1;
    if (via.flags !== flags || via.shiftDue > now) stopBy(chips.sliceEnd);
    return value;
  }

  function readSerialChip(isData: boolean, now: number): number {
    const due = tape?.due;
    const value = readSerial(tape, isData, now);
    if (isData || tape?.due !== due) {
      cpu.stored = 1;
      stopBy(chips.sliceEnd);
    }
    return value;
  }

  function readChip(address: number, now: number): number {
    if (address >= SYSTEM_VIA && address < DISC_CONTROLLER) {
      return readFromVia(address < USER_VIA ? systemVia : userVia, address & 15, now);
    }
    if (address < CRTC) return 0xff;
    if (address < SERIAL)
      return address & 1 && chips.crtcRegister >= START_ADDRESS ? video.crtc[chips.crtcRegister] : 0;
    if (address < STATION_NUMBER) return address < SERIAL_ULA ? readSerialChip((address & 1) === 1, now) : 0;
    if (address < VIDEO_ULA) return 0xff;
    if (address >= CONVERTER && address < TUBE) return readConverter(chips, bbc.joystick.axes, address & 3);
    if (address >= DISC_CONTROLLER && address < NETWORK) {
      // It reads as idle, since programs pass over it when they take the ROM as noise, unless it has been set to work.
      if (DRIVE_COMMANDS.includes(chips.discCommand)) throw lacking(`the disc controller (${hex(DISC_CONTROLLER)})`);
      return 0;
    }
    // With no network, second processor or other chip to drive it, the bus keeps the address's high byte.
    return address >> 8;
  }

  /** Says whether the write may have changed when something is due. */
  function writeChip(address: number, value: number, now: number): boolean {
    if (address >= SYSTEM_VIA && address < DISC_CONTROLLER) {
      if (address < USER_VIA) writeSystemVia(address & 15, value, now);
      else writeVia(userVia, address & 15, value, now);
      return !isPort(address & 15);
    }
    if (address >= CRTC && address < SERIAL) {
      if (address & 1) writeCrtc(value, now);
      else chips.crtcRegister = value & 31;
    } else if (tape && address >= SERIAL && address < STATION_NUMBER) {
      if (address >= SERIAL_ULA) controlMotor(tape, value, now);
      else if (!(address & 1)) controlSerial(tape, value, now);
    } else if (address >= VIDEO_ULA && address < ROM_SELECT) writeVideoUla(address & 3, value, now);
    else if (address >= ROM_SELECT && address < ROM_SELECT + 4) pageIn(value & 15);
    else if (address === DISC_CONTROLLER) chips.discCommand = value & 0x3f;
    else if (address >= CONVERTER && address < TUBE && !(address & 3)) startConversion(chips, value, now);
    return true;
  }

  return {
    read(address) {
      if (!isHardware(address)) return bbc.memory[address];
      const value = readChip(address, reach(address));
      signal();
      return value;
    },
    write(address, value) {
      if (!isHardware(address)) return isSidewaysRam(chips, address);
      cpu.stored = 1;
      if (writeChip(address, value, reach(address))) stopBy(chips.sliceEnd);
      signal();
      return false;
    },
    catchUp() {
      const now = runChips();
      signal();
      return now;
    },
    nextEvent,
    stopBy,
  };
}
