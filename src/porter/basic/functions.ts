import { statusOf } from "../cpu/registers.ts";
import { OSBGET, OSBYTE, OSRDCH } from "../os/addresses.ts";
import { channelOf } from "../os/files.ts";
import { wordBytes } from "../os/rom.ts";
import { END_OF_LINE, tokenise } from "./keywords.ts";
import { DEFAULT_FORMAT, decimal, hexadecimal, numberIn } from "./numbers.ts";
import { accept, expect, integer, integers, string } from "./scanner.ts";
import {
  asInteger,
  asNumber,
  asString,
  type Basic,
  fail,
  PARAMETER_BLOCK,
  peek,
  peekLong,
  RESIDENT_INTEGERS,
  type Value,
  type Work,
} from "./state.ts";
import { askOsbyte, callCode, callOsword, callWith, openFile, readHandle } from "./system.ts";

type BasicFunction = (basic: Basic) => Work<Value>;

/** These are worked out by series, and a drawing that uses them takes its pace from that. */
const SERIES_CYCLES = 12_000;

const reading = (read: (basic: Basic) => Value): BasicFunction =>
  function* (basic) {
    yield* [];
    return read(basic);
  };

const ofNumber = (work: (value: number) => Value, cycles = 0): BasicFunction =>
  function* (basic) {
    basic.machine.cpu.cycles -= cycles;
    return work(asNumber(yield* basic.operand()));
  };

const ofString = (work: (text: string) => Value): BasicFunction =>
  function* (basic) {
    return work(asString(yield* basic.operand()));
  };

/** A string and one or two numbers, after a keyword that includes its opening bracket. */
const slicing = (work: (text: string, first: number, second?: number) => string): BasicFunction =>
  function* (basic) {
    const text = yield* string(basic);
    expect(basic, ",", "Missing ,");
    const [first, second] = (yield* integers(basic)).map((value) => value & 255);
    expect(basic, ")", "Missing )");
    return work(text, first, second);
  };

const opening = (action: number): BasicFunction =>
  function* (basic) {
    return yield* openFile(basic, action, asString(yield* basic.operand()));
  };

const ofChannel = (work: (pointer: number, length: number) => number): BasicFunction =>
  function* (basic) {
    const [{ pointer }, { bytes }] = channelOf(basic.machine.filing, yield* readHandle(basic));
    return work(pointer, bytes.length);
  };

function* get(basic: Basic): Work<number> {
  return (yield* callWith(basic, OSRDCH, 0)).a;
}

function* inkey(basic: Basic): Work<number> {
  const { x, y } = yield* callWith(basic, OSBYTE, 129, asInteger(yield* basic.operand()));
  return y ? -1 : x;
}

const asCharacter = (read: (basic: Basic) => Work<number>): BasicFunction =>
  function* (basic) {
    const code = yield* read(basic);
    return code < 0 ? "" : String.fromCharCode(code);
  };

/** A generator of our own: the sequence is not the real one's. */
function* random(basic: Basic): Work<number> {
  const range = basic.text[basic.at] === 40 ? asInteger(yield* basic.operand()) : undefined;
  if (range !== undefined && range < 0) {
    basic.seed = range;
    return range;
  }
  if (range !== 0) basic.seed = (Math.imul(basic.seed, 1_664_525) + 1_013_904_223) | 0;
  const fraction = (basic.seed >>> 0) / 2 ** 32;
  return range === undefined
    ? basic.seed ^ (basic.seed >>> 16)
    : range < 2
      ? fraction
      : Math.floor(fraction * range) + 1;
}

export const FUNCTIONS: Readonly<Record<string, BasicFunction>> = {
  TRUE: reading(() => -1),
  FALSE: reading(() => 0),
  PI: reading(() => Math.PI),
  PAGE: reading(({ page }) => page),
  TO: reading((basic) => (accept(basic, "P") ? basic.top : fail("No such variable"))),
  LOMEM: reading(({ lomem }) => lomem),
  HIMEM: reading(({ himem }) => himem),
  COUNT: reading(({ count }) => count),
  ERR: reading(({ error }) => error.number),
  ERL: reading(({ error }) => error.line),
  TIME: reading(({ machine }) => machine.bbc.clock | 0),
  RND: random,

  ABS: ofNumber(Math.abs),
  SGN: ofNumber(Math.sign),
  INT: ofNumber(Math.floor),
  NOT: ofNumber((value) => ~value),
  DEG: ofNumber((value) => (value * 180) / Math.PI),
  RAD: ofNumber((value) => (value * Math.PI) / 180),
  SQR: ofNumber(Math.sqrt, SERIES_CYCLES),
  SIN: ofNumber(Math.sin, SERIES_CYCLES),
  COS: ofNumber(Math.cos, SERIES_CYCLES),
  TAN: ofNumber(Math.tan, SERIES_CYCLES),
  ASN: ofNumber(Math.asin, SERIES_CYCLES),
  ACS: ofNumber(Math.acos, SERIES_CYCLES),
  ATN: ofNumber(Math.atan, SERIES_CYCLES),
  EXP: ofNumber(Math.exp, SERIES_CYCLES),
  LN: ofNumber(Math.log, SERIES_CYCLES),
  LOG: ofNumber(Math.log10, SERIES_CYCLES),

  CHR$: ofNumber((code) => String.fromCharCode(code & 255)),
  ASC: ofString((text) => (text ? text.charCodeAt(0) : -1)),
  LEN: ofString((text) => text.length),
  VAL: ofString(numberIn),
  "LEFT$(": slicing((text, count) => text.slice(0, count)),
  "RIGHT$(": slicing((text, count) => text.slice(Math.max(0, text.length - count))),
  "MID$(": slicing((text, first, count) => text.slice(Math.max(0, first - 1)).slice(0, count)),
  *STR$(basic) {
    const format = peekLong(basic, RESIDENT_INTEGERS);
    if (accept(basic, "~")) return hexadecimal(asInteger(yield* basic.operand()));
    return decimal(asNumber(yield* basic.operand()), format >> 24 ? format : DEFAULT_FORMAT);
  },
  *"STRING$("(basic) {
    const count = yield* integer(basic);
    expect(basic, ",", "Missing ,");
    const text = yield* string(basic);
    expect(basic, ")", "Missing )");
    return text.repeat(count & 255);
  },
  *"INSTR("(basic) {
    const text = yield* string(basic);
    expect(basic, ",", "Missing ,");
    const sought = yield* string(basic);
    const from = accept(basic, ",") ? yield* integer(basic) : 1;
    expect(basic, ")", "Missing )");
    return text.indexOf(sought, from - 1) + 1;
  },
  *EVAL(basic) {
    const expression = tokenise(asString(yield* basic.operand()), false);
    const { text, at } = basic;
    Object.assign(basic, { text: Uint8Array.of(...expression, END_OF_LINE), at: 0 });
    try {
      return yield* basic.evaluate();
    } finally {
      Object.assign(basic, { text, at });
    }
  },
  FN: (basic) => basic.callRoutine("FN"),

  GET: get,
  GET$: asCharacter(get),
  INKEY: inkey,
  INKEY$: asCharacter(inkey),
  *ADVAL(basic) {
    return yield* askOsbyte(basic, 128, asInteger(yield* basic.operand()));
  },
  *POS(basic) {
    return (yield* askOsbyte(basic, 134)) & 255;
  },
  *VPOS(basic) {
    return (yield* askOsbyte(basic, 134)) >> 8;
  },
  *"POINT("(basic) {
    yield* callOsword(basic, 9, (yield* integers(basic, 2)).flatMap(wordBytes));
    expect(basic, ")", "Missing )");
    return (peek(basic, PARAMETER_BLOCK + 4) << 24) >> 24;
  },
  *USR(basic) {
    const cpu = yield* callCode(basic, asInteger(yield* basic.operand()));
    return cpu.a | (cpu.x << 8) | (cpu.y << 16) | (statusOf(cpu) << 24);
  },

  OPENIN: opening(0x40),
  OPENOUT: opening(0x80),
  OPENUP: opening(0xc0),
  PTR: ofChannel((pointer) => pointer),
  EXT: ofChannel((_, length) => length),
  EOF: ofChannel((pointer, length) => (pointer >= length ? -1 : 0)),
  *BGET(basic) {
    yield* basic.call(OSBGET, 0, 0, yield* readHandle(basic));
    return basic.machine.cpu.a;
  },
};
