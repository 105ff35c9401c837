// *BUILD: a text file from lines that are typed, until Escape.
import { osbyte } from "../../../machines/bbc/index.ts";
import { pullByte, pushByte, returnFromSubroutine } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import { AFTER_BUILD_LINE, DEFAULT_ROUTINES, WORDV } from "./addresses.ts";
import { channelOf, closeChannel, openChannel, putByte } from "./channels.ts";
import { saveFile } from "./files.ts";
import { printText, startPrinting } from "./printing.ts";
import { goOnTo, passToVector } from "./vectors.ts";

const RETURN = 13;
const ACKNOWLEDGE_ESCAPE = 126;

// In the filing system's own memory.
const BLOCK = 0xa8;
const LINE = 0x1800;

/** The file's handle waits on the stack. */
function askForLine(machine: Machine, handle: number): void {
  const { bbc, cpu, filing } = machine;
  const { length } = channelOf(filing, handle)[1].bytes.filter((byte) => byte === RETURN);
  pushByte(cpu, bbc.memory, handle);
  goOnTo(machine, DEFAULT_ROUTINES + AFTER_BUILD_LINE);
  bbc.memory.set([0, LINE >> 8, 255, 32, 255], BLOCK);
  passToVector(machine, WORDV, [0, BLOCK, 0]);
  printText(filing, `${length + 1} `.padStart(5, "0"));
}

export function startBuild(machine: Machine, name: string): void {
  const { filing } = machine;
  askForLine(machine, openChannel(filing, saveFile(filing, name, new Uint8Array(), 0, 0), false));
}

export function continueBuild(machine: Machine): void {
  const { bbc, cpu, filing } = machine;
  const handle = pullByte(cpu, bbc.memory);
  if (cpu.c) {
    osbyte(bbc, ACKNOWLEDGE_ESCAPE);
    closeChannel(filing, handle);
    printText(filing, "\n\r");
  } else {
    for (const byte of bbc.memory.subarray(LINE, LINE + cpu.y + 1)) putByte(filing, handle, byte);
    askForLine(machine, handle);
  }
  returnFromSubroutine(cpu, bbc.memory);
  startPrinting(machine);
}
