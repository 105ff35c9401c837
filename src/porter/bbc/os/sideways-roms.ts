// ROM images that a program has put in sideways RAM: their service calls and their extended vectors.
import { textOf } from "../../host-files.ts";
import { holdsRam } from "../chips/sideways.ts";
import type { Processor } from "../cpu/processor.ts";
import { enterSubroutine, pullByte, pushByte, returnFromSubroutine, wordAt } from "../cpu/registers.ts";
import { type Machine, RAM_END } from "../machine.ts";
import * as os from "./addresses.ts";
import { goOnTo } from "./vectors.ts";

// Service calls.
export const BOOTING = 3;
export const UNKNOWN_COMMAND = 4;
export const UNKNOWN_BYTE = 7;
export const UNKNOWN_WORD = 8;

const SOCKETS = 16;

// In a ROM's header.
const SERVICE_ENTRY = 0x8003;
const TYPE = 0x8006;
const COPYRIGHT_OFFSET = 0x8007;
const HAS_SERVICE = 0x80;

function pageIn({ bbc }: Machine, processor: Processor, socket: number): void {
  bbc.memory[os.PAGED_SOCKET] = socket;
  processor.write(os.ROM_SELECT, socket);
}

/** BREAK knows a ROM by its copyright sign. */
export function findRoms(machine: Machine, processor: Processor): void {
  const { memory } = machine.bbc;
  for (let socket = 0; socket < SOCKETS; socket++) {
    pageIn(machine, processor, socket);
    const sign = textOf(memory.subarray(RAM_END + memory[COPYRIGHT_OFFSET]).subarray(0, 4));
    if (holdsRam(socket) && sign === "\0(C)") memory[os.SOCKET_TYPES + socket] = memory[TYPE];
  }
}

function callInSocket(machine: Machine, processor: Processor, socket: number, address: number): void {
  const { bbc, cpu } = machine;
  pushByte(cpu, bbc.memory, bbc.memory[os.PAGED_SOCKET]);
  pageIn(machine, processor, socket);
  enterSubroutine(cpu, bbc.memory, address, os.DEFAULT_ROUTINES + os.AFTER_SOCKET);
}

export function leaveSocket(machine: Machine, processor: Processor): void {
  pageIn(machine, processor, pullByte(machine.cpu, machine.bbc.memory));
  returnFromSubroutine(machine.cpu, machine.bbc.memory);
}

/** Follows the extended vector that the processor has reached, if it leads to sideways RAM, and says whether it did. */
export function passToSocket(machine: Machine, processor: Processor): boolean {
  const { bbc, cpu } = machine;
  const entry = os.EXTENDED_VECTOR_TABLE + cpu.pc - os.EXTENDED_VECTORS;
  const isClaimed = cpu.pc >= os.EXTENDED_VECTORS && cpu.pc < os.RETURN && holdsRam(bbc.memory[entry + 2]);
  if (isClaimed) callInSocket(machine, processor, bbc.memory[entry + 2], wordAt(bbc.memory, entry));
  return isClaimed;
}

/** The highest socket below this one whose ROM takes service calls, or -1. */
const serverBelow = ({ bbc: { memory } }: Machine, socket: number): number =>
  memory
    .subarray(os.SOCKET_TYPES, os.SOCKET_TYPES + socket)
    .findLastIndex((type, at) => holdsRam(at) && type & HAS_SERVICE);

/** The socket that was asked last is on the stack. A ROM claims a call by making A 0. */
export function offerToNext(machine: Machine, processor: Processor): void {
  const { bbc, cpu } = machine;
  const socket = serverBelow(machine, pullByte(cpu, bbc.memory));
  if (socket < 0 || !cpu.a) {
    cpu.n = cpu.z = cpu.x = cpu.a && 255;
    returnFromSubroutine(cpu, bbc.memory);
    return;
  }
  pushByte(cpu, bbc.memory, socket);
  goOnTo(machine, cpu.pc);
  cpu.x = socket;
  callInSocket(machine, processor, socket, SERVICE_ENTRY);
}

/** Ends the present call with a service call, and then the trap `after`, if there is any ROM to offer it to. */
export function offerService(machine: Machine, reason: number, after?: number): boolean {
  if (serverBelow(machine, SOCKETS) < 0) return false;
  if (after) goOnTo(machine, os.DEFAULT_ROUTINES + after);
  pushByte(machine.cpu, machine.bbc.memory, SOCKETS);
  goOnTo(machine, os.DEFAULT_ROUTINES + os.NEXT_SOCKET);
  machine.cpu.a = reason;
  return true;
}

/** Offers the OSBYTE or OSWORD that is in the registers. */
export function offerCall(machine: Machine, reason: number): boolean {
  const { a, x, y } = machine.cpu;
  if (!offerService(machine, reason, os.AFTER_CALL_OFFER)) return false;
  machine.bbc.memory.set([a, x, y], os.CALL_REGISTERS);
  return true;
}

export function finishCall({ bbc: { memory }, cpu }: Machine): void {
  cpu.v = +(cpu.a !== 0);
  cpu.n = cpu.z = cpu.a = memory[os.CALL_REGISTERS];
  cpu.x ||= memory[os.CALL_REGISTERS + 1];
  returnFromSubroutine(cpu, memory);
}
