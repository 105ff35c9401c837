// KEYV, INSV, REMV and CNPV: their usual routines, and the way of a typed key through a program's own.
import { type Bbc, isKeyDown, osbyte } from "../../../machines/bbc/index.ts";
import { bytesIn, KEYBOARD_BUFFER, peekByte, putBack, removeByte, roomIn } from "../../../machines/bbc/os/buffers.ts";
import { CTRL, insertCharacter, SHIFT, tickKeyboard } from "../../../machines/bbc/os/keyboard.ts";
import type { OsEvent } from "../../../machines/bbc/os/machine.ts";
import { enterSubroutine, pullByte, pushByte, wordAt } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import { AFTER_REMOVAL, DEFAULT_ROUTINES, FIRST_VECTOR, INSV, KEYV, REMV } from "./addresses.ts";
import { isHooked } from "./vectors.ts";

/** An interrupt ends by making these calls. Each goes to EVNTV unless it names another vector. */
export interface VectorCall extends OsEvent {
  readonly vector?: number;
  readonly carry?: number;
}

function callLater({ events }: Bbc, vector: number, number: number, carry: number): void {
  const call: VectorCall = { vector, number, x: KEYBOARD_BUFFER, y: number, carry };
  events.push(call);
}

function insertTyped(bbc: Bbc, code: number): void {
  if (isHooked({ bbc }, INSV)) callLater(bbc, INSV, code, 0);
  else insertCharacter(bbc, code);
}

/** The keyboard's share of the 100 Hz interrupt. KEYV has carry clear for a new key, and set while it is held. */
export function scanKeys(bbc: Bbc): void {
  const { keyboard } = bbc;
  if (keyboard.repeating === null) return;
  if (!isHooked({ bbc }, KEYV)) {
    tickKeyboard(bbc, insertTyped);
    return;
  }
  if (!keyboard.hasTyped && keyboard.countdown > 1) callLater(bbc, KEYV, 0, 0);
  callLater(bbc, KEYV, 0, 1);
  // A routine that passes nothing on would otherwise be told of the key for ever.
  if (!isKeyDown(bbc, keyboard.repeating)) keyboard.repeating = null;
}

/** With overflow clear, carry makes this OSBYTE 121. Without either, it gives CTRL as negative and SHIFT as overflow. */
export function keyboardControl({ bbc, cpu }: Machine): void {
  if (cpu.v) {
    if (cpu.c) tickKeyboard(bbc, insertTyped);
  } else if (cpu.c) cpu.n = cpu.z = cpu.a = cpu.x = osbyte(bbc, 121, cpu.x)?.x ?? 0;
  else Object.assign(cpu, { n: +isKeyDown(bbc, CTRL) << 7, v: +isKeyDown(bbc, SHIFT) });
}

export function insertInBuffer({ bbc, cpu }: Machine): void {
  cpu.c = +!insertCharacter(bbc, cpu.a, cpu.x);
}

/** With overflow set it only looks. */
export function removeFromBuffer({ bbc, cpu }: Machine): void {
  const byte = (cpu.v ? peekByte : removeByte)(bbc, cpu.x);
  cpu.c = +(byte === undefined);
  if (byte !== undefined) cpu.a = cpu.y = byte;
}

/** With overflow set it empties the buffer. Otherwise it counts the room with carry set, and the bytes with it clear. */
export function countOrPurge({ bbc, cpu }: Machine): void {
  if (cpu.v) osbyte(bbc, 21, cpu.x);
  else Object.assign(cpu, { x: (cpu.c ? roomIn : bytesIn)(bbc, cpu.x), y: 0 });
}

/** A call that wants a key first asks the program's own REMV for one. */
export function askBuffer({ bbc: { memory }, cpu }: Machine, vector: number): void {
  for (const byte of [vector, cpu.a, cpu.x, cpu.y]) pushByte(cpu, memory, byte);
  cpu.x = cpu.v = 0;
  enterSubroutine(cpu, memory, wordAt(memory, REMV), DEFAULT_ROUTINES + AFTER_REMOVAL);
}

/** Leaves the answer where the call will find it, and gives the call's vector. */
export function takeAnswer({ bbc, cpu }: Machine): number {
  if (!cpu.c) putBack(bbc, cpu.y);
  cpu.y = pullByte(cpu, bbc.memory);
  cpu.x = pullByte(cpu, bbc.memory);
  cpu.a = pullByte(cpu, bbc.memory);
  const vector = FIRST_VECTOR + pullByte(cpu, bbc.memory);
  cpu.pc = DEFAULT_ROUTINES + vector;
  return vector;
}
