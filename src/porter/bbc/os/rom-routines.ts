// Routines that have no vector: the lesser entry points, and places inside OS 1.20 that programs call to save time.
import { osbyte, type Screen, setMode, vdu, writeSoundChip } from "../../../machines/bbc/index.ts";
import { typeCharacter } from "../../../machines/bbc/os/keyboard.ts";
import { characterIn, STRING_CHARACTER } from "../../../machines/bbc/os/oscli.ts";
import { ringBell } from "../../../machines/bbc/sound/queue.ts";
import { tickSound } from "../../../machines/bbc/sound/tick.ts";
import { resetColours } from "../../../machines/bbc/vdu/colours.ts";
import { clearText } from "../../../machines/bbc/vdu/text.ts";
import { resetWindows } from "../../../machines/bbc/vdu/windows.ts";
import { CURSOR_ADDRESS, START_ADDRESS, setCrtcAddress } from "../../../machines/bbc/video/registers.ts";
import type { Processor } from "../cpu/processor.ts";
import { wordAt } from "../cpu/registers.ts";
import { type Machine, RAM_END } from "../machine.ts";
import { BYTEV, COMMAND_POINTER, DEFAULT_ROUTINES, PAGED_SOCKET, ROM_SELECT } from "./addresses.ts";
import { lineAt } from "./files.ts";
import { insertInBuffer } from "./keyboard-vectors.ts";
import { byteCall, causeEvent } from "./osbyte.ts";
import { keepingScreen } from "./screen-variables.ts";
import { goOnTo } from "./vectors.ts";
import { keepingWorkspace } from "./workspace.ts";

type Routine = (machine: Machine, processor: Processor) => void;

/** Bit 7 is set in a quoted string, and bit 6 if a space does not end it. */
const STRING_FLAGS = 0xe4;
const QUOTED = 0x80;
const HAS_SPACES = 0x40;
const ROM_POINTER = 0xf6;
const VDU_STATUS = 0xd0;
const SCREEN_START = 0x350;
const CRTC = 0xfe00;
const SYSTEM_PORT_B = 0xfe40;

const textAhead = ({ bbc: { memory }, cpu }: Machine): string =>
  lineAt(memory, wordAt(memory, COMMAND_POINTER) + cpu.y);

function skipSpaces(machine: Machine): string {
  const text = textAhead(machine);
  const rest = text.replace(/^ +/, "");
  machine.cpu.y = (machine.cpu.y + text.length - rest.length) & 255;
  machine.cpu.a = rest ? rest.charCodeAt(0) : 13;
  machine.cpu.n = machine.cpu.z = (machine.cpu.a - 13) & 255;
  return rest;
}

/** GSINIT. */
const startString: Routine = (machine) => {
  const { bbc, cpu } = machine;
  const isQuoted = skipSpaces(machine).startsWith('"');
  bbc.memory[STRING_FLAGS] = (isQuoted ? QUOTED : 0) | (cpu.c ? HAS_SPACES : 0);
  cpu.y = (cpu.y + +isQuoted) & 255;
};

/** GSREAD. Carry is set at the end of the string. */
const readString: Routine = (machine) => {
  const { bbc, cpu } = machine;
  const flags = bbc.memory[STRING_FLAGS];
  const text = textAhead(machine);
  const isClosed = flags & QUOTED && /^"(?!")/.test(text);
  cpu.c = +(!text || isClosed || (!flags && text[0] === " "));
  if (isClosed || (flags & QUOTED && text[0] === '"')) cpu.y = (cpu.y + 1) & 255;
  if (cpu.c) skipSpaces(machine);
  else {
    const [parts] = text.matchAll(STRING_CHARACTER);
    cpu.n = cpu.z = cpu.a = characterIn(parts);
    cpu.y = (cpu.y + parts[0].length) & 255;
  }
};

/** OSRDRM. */
const readRom: Routine = ({ bbc: { memory }, cpu }, processor) => {
  const address = wordAt(memory, ROM_POINTER);
  processor.write(ROM_SELECT, cpu.y);
  cpu.n = cpu.z = cpu.a = address < RAM_END ? memory[address] : processor.read(address);
  processor.write(ROM_SELECT, memory[PAGED_SOCKET]);
};

const sendToDriver: Routine = ({ bbc, cpu }) => keepingScreen(bbc, () => vdu(bbc, cpu.a));

const selectMode: Routine = ({ bbc, cpu }) => keepingScreen(bbc, () => setMode(bbc.screen, cpu.a));

/** An OSBYTE that takes its X in A, and keeps the registers. */
const likeOsbyte =
  (call: number): Routine =>
  (machine, processor) => {
    const { a, x, y } = machine.cpu;
    Object.assign(machine.cpu, { a: call, x: a });
    byteCall(machine, processor);
    Object.assign(machine.cpu, { a, x, y });
  };

/** Bit 7 of X says whether the key with that number is down. */
const testKey: Routine = ({ bbc, cpu }) => {
  cpu.n = cpu.z = cpu.x = osbyte(bbc, 121, cpu.x | 128)?.x ?? 0;
};

const explode: Routine = ({ bbc, cpu }) => keepingScreen(bbc, () => osbyte(bbc, 20, cpu.x));

/** It goes on as OSBYTE 19, which can wait. */
const awaitSync: Routine = (machine) => {
  machine.cpu.a = 19;
  goOnTo(machine, DEFAULT_ROUTINES + BYTEV);
};

const sendToSoundChip: Routine = ({ bbc, cpu }) => writeSoundChip(bbc.sound, cpu.a);

const onScreen =
  (action: (screen: Screen) => void): Routine =>
  ({ bbc }) =>
    keepingScreen(bbc, () => action(bbc.screen));

const keepStatusBits: Routine = ({ bbc: { memory }, cpu }) => {
  cpu.n = cpu.z = cpu.a = memory[VDU_STATUS] &= cpu.a;
};

const writeCrtc = (processor: Processor, register: number, value: number): void => {
  processor.write(CRTC, register);
  processor.write(CRTC + 1, value);
};

/** Register Y is given A, as by VDU 23. */
const setRegister: Routine = ({ bbc, cpu }) =>
  keepingScreen(bbc, () => vdu(bbc, 23, 0, cpu.y, cpu.a, 0, 0, 0, 0, 0, 0));

/** The address is in A and X, which are left as the 6845 counts it. */
function showAddress({ bbc: { screen }, cpu }: Machine, register: number): void {
  setCrtcAddress(screen.video, register, (cpu.a << 8) | cpu.x);
  cpu.a = screen.video.crtc[register];
  cpu.y = register + 1;
  cpu.x = screen.video.crtc[cpu.y];
}

const setStart: Routine = (machine) => {
  machine.bbc.memory.set([machine.cpu.x, machine.cpu.a], SCREEN_START);
  showAddress(machine, START_ADDRESS);
};

/** Registers Y and Y + 1 are given A and X. */
const setRegisters: Routine = ({ cpu }, processor) => {
  writeCrtc(processor, cpu.y++, cpu.a);
  writeCrtc(processor, cpu.y, cpu.x);
};

/** Screens are cleared by a list of stores, one for each page from &3000, which can be entered anywhere. */
const CLEARING = /* @__PURE__ */ Array.from({ length: 0x50 }, (_, page): [number, Routine] => [
  0xcc02 + 3 * page,
  ({ bbc, cpu }) => {
    bbc.memory.fill(cpu.a, 0x3000 + 256 * page, RAM_END);
    cpu.cycles -= 5 * 256 * (0x50 - page);
    cpu.n = cpu.z = cpu.x = 0;
  },
]);

export const ROM_ROUTINES: ReadonlyMap<number, Routine> = new Map([
  [0xc300, selectMode],
  [0xc4c0, sendToDriver],
  [0xc5a8, keepStatusBits],
  [0xc839, onScreen(resetColours)],
  [0xc95e, setRegister],
  [0xc985, ({ cpu }, processor) => writeCrtc(processor, cpu.y, cpu.a)],
  [0xc9b3, setStart],
  [0xc9bd, onScreen(resetWindows)],
  [0xc9f6, (machine) => showAddress(machine, CURSOR_ADDRESS)],
  [0xca0e, (machine) => showAddress(machine, machine.cpu.y)],
  [0xca2b, setRegisters],
  [0xcb1d, selectMode],
  [0xcbc1, onScreen(clearText)],
  ...CLEARING,
  [0xcd07, explode],
  [0xe4b0, insertInBuffer],
  [0xe4f1, ({ bbc, cpu }) => typeCharacter(bbc, cpu.y)],
  [0xe86f, ({ bbc }) => ringBell(bbc.sound)],
  [0xe9b6, awaitSync],
  [0xe9f8, ({ cpu }, processor) => processor.write(SYSTEM_PORT_B, cpu.a)],
  [0xea00, likeOsbyte(154)],
  [0xea11, likeOsbyte(155)],
  [0xeb21, sendToSoundChip],
  [0xeb47, ({ bbc }) => keepingWorkspace(bbc, () => tickSound(bbc.sound))],
  [0xf02a, testKey],
  [0xffb9, readRom],
  [0xffbc, sendToDriver],
  [0xffbf, causeEvent],
  [0xffc2, startString],
  [0xffc5, readString],
]);
