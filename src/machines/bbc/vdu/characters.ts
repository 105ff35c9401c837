// Characters come in groups of 32, each of which is in the ROM or in a page of RAM.
import type { Screen } from "./state.ts";

const SOFT_FONT_PAGE = 0x0c;
const GROUP_BYTES = 256;

/** For each group from the space up, the X that OSBYTE 20 needs before the group has a page of its own. */
const ROOM_NEEDED = [4, 5, 6, Infinity, 1, 2, 3];

/** Without more room, every group that is redefined shares one page, as do all the codes from 128 up. */
export const usualFont = () => ({ softGroups: 0x0f, fontPages: ROOM_NEEDED.map(() => SOFT_FONT_PAGE) });

/** OSBYTE 20: gives so many groups a page each, from `firstPage` up. */
export function explodeFont(screen: Screen, groups: number, firstPage: number): void {
  Object.assign(screen, usualFont());
  for (const [group, needed] of ROOM_NEEDED.entries()) {
    if (groups >= needed) screen.fontPages[group] = firstPage + needed - 1;
  }
}

const groupBit = (code: number): number => 0x80 >> (code >> 5);

const softPage = ({ fontPages }: Screen, code: number): number => fontPages[(code >> 5) - 1] * GROUP_BYTES;

/** A character's eight rows. */
export function shapeOf(screen: Screen, code: number): Uint8Array {
  if (code < 32 || !(screen.softGroups & groupBit(code))) return screen.font.subarray(code * 8, code * 8 + 8);
  const address = softPage(screen, code) + (code & 31) * 8;
  return screen.memory.subarray(address, address + 8);
}

/** VDU 23 for a code from 32 up. The first in a group brings the rest of it from the ROM. */
export function defineCharacter(screen: Screen, code: number, rows: readonly number[]): void {
  const page = softPage(screen, code);
  if (page >= 0x8000) return;
  if (!(screen.softGroups & groupBit(code))) {
    const first = (code >> 5) * GROUP_BYTES;
    screen.memory.set(screen.font.subarray(first, first + GROUP_BYTES), page);
    screen.softGroups |= groupBit(code);
  }
  shapeOf(screen, code).set(rows);
}
