// Where things are in the PC's memory. The compiler and the run time both go by this.

/** Typed constants, and after them the global variables. */
export const DATA_SEGMENT = 0x0060;
/** The data bytes of assembler routines. The heap follows them. */
export const CODE_SEGMENT = 0x1060;
export const HEAP_END_SEGMENT = 0xa000;
/** Above the screen, where a PC had nothing, so that the heap is as large as under DOS. */
export const STACK_SEGMENT = 0xd000;

export const DATA = DATA_SEGMENT * 16;
export const STACK = STACK_SEGMENT * 16;

/** The offsets in the data segment of the variables that the run time shares with the program. */
export const SHARED = {
  randSeed: 4,
  exitCode: 8,
  errorAddr: 10,
  inOutRes: 14,
  heapOrg: 16,
  heapPtr: 20,
  heapEnd: 24,
  heapError: 28,
  dosError: 32,
  fileMode: 34,
  textAttr: 35,
  windMin: 36,
  windMax: 38,
  lastMode: 40,
  directVideo: 42,
  input: 44,
  output: 300,
} as const;

export const SHARED_BYTES = 556;

/**
 * A place in the code is a number, its entry, which serves as the offset of a code address. Entries below 256 are the
 * BIOS's handlers, as their vectors have it.
 */
export const END_OF_INTERRUPT = 256;
export const FIRST_ENTRY = 257;

export const farPointer = (segment: number, offset: number): number => (segment << 16) | (offset & 0xffff);

/** The index in memory of what is `offset` bytes past a pointer. An offset wraps round within its segment. */
export const linear = (pointer: number, offset = 0): number => ((pointer >>> 16) << 4) + ((pointer + offset) & 0xffff);
