// The operating system's public entry points.
export const OSFIND = 0xffce;
export const OSGBPB = 0xffd1;
export const OSBPUT = 0xffd4;
export const OSBGET = 0xffd7;
export const OSARGS = 0xffda;
export const OSFILE = 0xffdd;
export const OSRDCH = 0xffe0;
export const OSASCI = 0xffe3;
export const OSNEWL = 0xffe7;
export const OSWRCH = 0xffee;
export const OSWORD = 0xfff1;
export const OSBYTE = 0xfff4;
export const OSCLI = 0xfff7;

/** Below this, a jump into ROM is a trap for the runtime to act on. */
export const FIRST_ENTRY = 0xffc8;

// Vectors.
export const FIRST_VECTOR = 0x200;
export const USERV = 0x200;
export const BRKV = 0x202;
export const IRQ1V = 0x204;
export const IRQ2V = 0x206;
export const CLIV = 0x208;
export const BYTEV = 0x20a;
export const WORDV = 0x20c;
export const WRCHV = 0x20e;
export const RDCHV = 0x210;
export const FILEV = 0x212;
export const ARGSV = 0x214;
export const BGETV = 0x216;
export const BPUTV = 0x218;
export const GBPBV = 0x21a;
export const FINDV = 0x21c;
export const FSCV = 0x21e;
export const EVNTV = 0x220;
export const VDUV = 0x226;
export const KEYV = 0x228;
export const INSV = 0x22a;
export const REMV = 0x22c;
export const CNPV = 0x22e;
export const VECTORS_END = 0x236;

/** This far above each vector is a trap that does its work. */
export const DEFAULT_ROUTINES = 0xe000;

// Traps that belong to no vector. They are numbered as if they did.
export const BREAK_HANDLER = 0x240;
/** Where machine code that BASIC has called returns to. */
export const BACK_TO_BASIC = 0x242;
export const RESTART_BASIC = 0x244;
/** Where a program's event routine returns to. */
export const AFTER_EVENT = 0x246;
/** Where a slow call spends its time. */
export const BUSY = 0x248;
/** Where a program's own RDCHV returns to, with a character for a line that is being read. */
export const AFTER_CHARACTER = 0x24a;

/** Where a call's text is sent through OSWRCH, a byte at a time. */
export const PRINTING = 0x260;
/** Where the OSBYTE of a *FX returns to. */
export const AFTER_FX = 0x262;
/** Where a program's own KEYV returns to, for a negative INKEY. */
export const AFTER_KEY_TEST = 0x264;
export const RESET = 0x266;
/** Where the routine of *FX 247 first returns to. */
export const AFTER_INTERCEPT = 0x268;

/** Where a program's own REMV returns to, for a call that wants a key. */
export const AFTER_REMOVAL = 0x26a;
/** Where a routine in a sideways socket returns to, and where a service call goes on to the next socket. */
export const AFTER_SOCKET = 0x26c;
export const NEXT_SOCKET = 0x26e;
/** Where a star command comes back to from the sideways ROMs, and where an OSBYTE or an OSWORD does. */
export const AFTER_COMMAND_OFFER = 0x270;
export const AFTER_CALL_OFFER = 0x272;
/** Where a program's own routine for the keys or the buffers returns to, for an OSBYTE. */
export const AFTER_HOOK = 0x276;
/** Where each line of *BUILD is read to. */
export const AFTER_BUILD_LINE = 0x274;

/** Points at the last star command. */
export const COMMAND_POINTER = 0xf2;

/** Points at the number of the last error, which its message follows. */
export const ERROR_POINTER = 0xfd;

// Variables that only the porter acts on, by their OSBYTE numbers.
export const KEYBOARD_SEMAPHORE = 178;
export const VIDEO_CONTROL = 184;
export const ACIA_COPY = 192;
export const SPOOL_HANDLE = 199;
export const SYSTEM_VIA_MASK = 233;
export const SERIAL_COPY = 242;

/** The latch that pages a sideways socket in, and the copy that is kept of it. */
export const ROM_SELECT = 0xfe30;
export const PAGED_SOCKET = 0xf4;

/** Three bytes for each vector, where one that a sideways ROM has claimed points. */
export const EXTENDED_VECTORS = 0xff00;

/** Three bytes for each vector: an address in a sideways ROM, and its socket. */
export const EXTENDED_VECTOR_TABLE = 0xd9f;

/** The type of the ROM in each socket, or 0. */
export const SOCKET_TYPES = 0x2a1;

/** The registers of the last OSBYTE or OSWORD. */
export const CALL_REGISTERS = 0xef;

/** A routine that only returns. */
export const RETURN = 0xffa6;

/** Where OS 1.20 points each vector in turn. Programs know these addresses, and call them. */
export const DEFAULT_VECTORS = [
  0xe310,
  0xdc54,
  0xdc93,
  0xde89,
  0xdf89,
  0xe772,
  0xe7eb,
  0xe0a4,
  0xdec5,
  0xf27d,
  0xf18e,
  0xf4c9,
  0xf529,
  RETURN,
  0xf3ca,
  0xf1b1,
  RETURN,
  RETURN,
  RETURN,
  RETURN,
  0xef02,
  0xe4b3,
  0xe464,
  0xe1d1,
  RETURN,
  RETURN,
  RETURN,
];

export const RESET_ROUTINE = 0xd9cd;
export const INTERRUPT_ROUTINE = 0xdc1c;

const VECTOR_OF_ROUTINE = /* @__PURE__ */ new Map([
  .../* @__PURE__ */ DEFAULT_VECTORS.flatMap((routine, number): [number, number][] => [
    [routine, FIRST_VECTOR + 2 * number],
    [EXTENDED_VECTORS + 3 * number, FIRST_VECTOR + 2 * number],
  ]),
  [RETURN, EVNTV],
  [RESET_ROUTINE, RESET],
  [INTERRUPT_ROUTINE, BREAK_HANDLER],
]);

/** The vector whose work is done at an address. */
export const vectorAt = (address: number): number => VECTOR_OF_ROUTINE.get(address) ?? address - DEFAULT_ROUTINES;
