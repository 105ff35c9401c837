// The sixteen sockets at &8000. Four hold RAM, where a Master has it; the rest hold the stand-in for a ROM.
import type { Processor } from "../cpu/processor.ts";
import { RAM_END, romByte } from "../machine.ts";
import type { Chips } from "./state.ts";

const SOCKET_BYTES = 0x4000;
const SOCKETS_END = RAM_END + SOCKET_BYTES;

const holdsRam = (socket: number): boolean => socket >> 2 === 1;

export const isSidewaysRam = (chips: Chips | null, address: number): boolean =>
  chips !== null && holdsRam(chips.socket) && address < SOCKETS_END;

/** Gives the function that pages a socket in, by copying. */
export function createPager(chips: Chips, processor: Processor): (socket: number) => void {
  const { sidewaysRam } = chips;
  const paged = processor.memory.subarray(RAM_END, SOCKETS_END);
  const rom = paged.map((_, at) => romByte(RAM_END + at));

  function contents(socket: number): Uint8Array {
    if (!holdsRam(socket)) return rom;
    sidewaysRam[socket] ??= new Uint8Array(SOCKET_BYTES);
    return sidewaysRam[socket];
  }

  return (socket) => {
    if (contents(socket) !== contents(chips.socket)) {
      if (holdsRam(chips.socket)) contents(chips.socket).set(paged);
      paged.set(contents(socket));
      processor.forget(RAM_END, SOCKETS_END);
    }
    chips.socket = socket;
  };
}
