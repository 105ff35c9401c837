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
export const KEYV = 0x228;
export const INSV = 0x22a;
export const VECTORS_END = 0x236;

/** A vector starts out pointing this far above itself, at a trap that does its work. */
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

/** Points at the last star command. */
export const COMMAND_POINTER = 0xf2;

/** Points at the number of the last error, which its message follows. */
export const ERROR_POINTER = 0xfd;

// Variables that only the porter acts on, by their OSBYTE numbers.
export const KEYBOARD_SEMAPHORE = 178;
export const SYSTEM_VIA_MASK = 233;

/** Three bytes for each vector, where one that a sideways ROM has claimed points. */
export const EXTENDED_VECTORS = 0xff00;
