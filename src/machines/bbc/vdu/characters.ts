import type { Screen } from "./state.ts";

/** The page of RAM that holds 32 definable characters. */
const SOFT_FONT = 0x0c00;

/** For each group of 32 codes, the X that OSBYTE 20 needs before the group has room of its own. */
const ROOM_NEEDED = [7, 4, 5, 6, 7, 1, 2, 3];

const hasOwnRoom = (screen: Screen, code: number): boolean => screen.fontExplosion >= ROOM_NEEDED[code >> 5];

const softShape = ({ memory }: Screen, code: number): Uint8Array =>
  memory.subarray(SOFT_FONT + (code & 31) * 8).subarray(0, 8);

const fontShape = ({ font }: Screen, code: number): Uint8Array => font.subarray(code * 8, code * 8 + 8);

/** A character's eight rows. Without more room, codes from 128 up are the same 32 characters four times over. */
export const shapeOf = (screen: Screen, code: number): Uint8Array =>
  (code < 128 || hasOwnRoom(screen, code) ? fontShape : softShape)(screen, code);

/** VDU 23 for a code from 32 up. */
export function defineCharacter(screen: Screen, code: number, rows: readonly number[]): void {
  (hasOwnRoom(screen, code) ? fontShape : softShape)(screen, code).set(rows);
}
