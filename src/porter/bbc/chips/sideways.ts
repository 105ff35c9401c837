// The sixteen sockets at &8000. Four hold RAM, where a Master has it; the rest hold the stand-in for a ROM.
import type { Processor } from "../cpu/processor.ts";
import { RAM_END, romByte } from "../machine.ts";
import { BASIC_SOCKET, type Chips } from "./state.ts";

const SOCKET_BYTES = 0x4000;
const SOCKETS_END = RAM_END + SOCKET_BYTES;

export const holdsRam = (socket: number): boolean => socket >> 2 === 1;

export const isSidewaysRam = (chips: Chips | null, address: number): boolean =>
  chips !== null && holdsRam(chips.socket) && address < SOCKETS_END;

/** Gives the function that pages a socket in, by copying. */
export function createPager(chips: Chips, processor: Processor): (socket: number) => void {
  const { sidewaysRam } = chips;
  const paged = processor.memory.subarray(RAM_END, SOCKETS_END);

  function contents(socket: number): Uint8Array {
    const place = holdsRam(socket) ? socket : BASIC_SOCKET;
    sidewaysRam[place] ??= paged.map((_, at) => (holdsRam(socket) ? 0 : romByte(RAM_END + at)));
    return sidewaysRam[place];
  }

  return (socket) => {
    if (socket !== chips.socket && (holdsRam(socket) || holdsRam(chips.socket))) {
      contents(chips.socket).set(paged);
      paged.set(contents(socket));
      processor.distrust();
    }
    chips.socket = socket;
  };
}
