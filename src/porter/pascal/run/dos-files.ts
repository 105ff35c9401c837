// DOS's own services for files and memory, which assembler routines call through interrupt 21h.
import type { Registers } from "../../../machines/pc/index.ts";
import { farPointer } from "../layout.ts";
import type { Disk } from "./disk.ts";
import type { Heap } from "./heap.ts";
import type { Machine } from "./machine.ts";
import type { Memory } from "./memory.ts";
import { codesOf } from "./values.ts";

const CARRY = 1;
const FIRST_HANDLE = 5;
const MOST_HANDLES = 15;
const SERVICE_INSTRUCTIONS = 4000;

/** The numbers that go in AH. */
const SERVICES = {
  create: 0x3c,
  open: 0x3d,
  close: 0x3e,
  read: 0x3f,
  write: 0x40,
  seek: 0x42,
  allocate: 0x48,
  free: 0x49,
};

const NOT_FOUND = -2;
const TOO_MANY_FILES = -4;
const DENIED = -5;
const BAD_HANDLE = -6;
const NO_MEMORY = -8;

/** Gives a function that serves a call, or gives false if the call is not one of these. */
export function createDosFiles({ state, values, cpu }: Machine, disk: Disk, memory: Memory, heap: Heap) {
  const { handles } = state.disk;
  const nameIn = ({ ds, dx }: Registers): string => values.strPas(farPointer(ds, dx)).slice(0, 127);

  function open(path?: string): number {
    if (path === undefined) return NOT_FOUND;
    const free = handles.includes(null) ? handles.indexOf(null) : handles.length;
    if (free === MOST_HANDLES) return TOO_MANY_FILES;
    handles[free] = { path, position: 0 };
    return FIRST_HANDLE + free;
  }

  const onHandle =
    (work: (file: { path: string; position: number }, registers: Registers) => number) => (registers: Registers) => {
      const file = handles[registers.bx - FIRST_HANDLE];
      return file ? work(file, registers) : BAD_HANDLE;
    };

  /** Each gives what is to be in AX, or the negative of an error. */
  const services: Record<number, (registers: Registers) => number> = {
    [SERVICES.create](registers) {
      const path = disk.pathOf(nameIn(registers));
      return disk.write(path, "") ? open(path) : DENIED;
    },
    [SERVICES.open]: (registers) => open(disk.find(nameIn(registers))),
    [SERVICES.close]: onHandle((_file, { bx }) => {
      handles[bx - FIRST_HANDLE] = null;
      return 0;
    }),
    [SERVICES.read]: onHandle((file, { ds, dx, cx }) => {
      const block = codesOf(disk.read(file.path).slice(file.position, file.position + cx));
      for (const [index, byte] of block.entries()) memory.poke8(ds * 16 + dx + index, byte);
      file.position += block.length;
      cpu.left -= block.length;
      return block.length;
    }),
    [SERVICES.write]: onHandle((file, { ds, dx, cx }) => {
      if (!disk.writeAt(file.path, file.position, values.characters(ds * 16 + dx, cx))) return 0;
      file.position += cx;
      return cx;
    }),
    [SERVICES.seek]: onHandle((file, registers) => {
      const origin = [0, file.position, disk.read(file.path).length][registers.ax & 255] ?? 0;
      file.position = Math.max(0, origin + ((registers.cx << 16) | registers.dx));
      registers.dx = (file.position >>> 16) & 0xffff;
      return file.position & 0xffff;
    }),
    // Paragraphs come from the heap, and are not taken back.
    [SERVICES.allocate](registers) {
      const block = heap.tryToAllocate(registers.bx * 16 + 8);
      if (block) return (block >>> 16) + Number((block & 15) > 0);
      registers.bx = Math.max(0, heap.maxAvail() - 8) >> 4;
      return NO_MEMORY;
    },
    [SERVICES.free]: () => 0,
  };

  return (registers: Registers): boolean => {
    const result = services[registers.ax >> 8]?.(registers);
    if (result === undefined) return false;
    cpu.left -= SERVICE_INSTRUCTIONS;
    registers.ax = Math.abs(result);
    registers.flags = result < 0 ? registers.flags | CARRY : registers.flags & ~CARRY;
    return true;
  };
}
