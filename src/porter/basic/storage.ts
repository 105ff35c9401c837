// Statements for variables, memory, files and the program itself.
import { OSBPUT, OSCLI, OSFILE, OSFIND } from "../os/addresses.ts";
import { channelOf } from "../os/files.ts";
import { wordBytes } from "../os/rom.ts";
import { instantly, type Statement } from "./control.ts";
import { END_OF_LINE, END_OF_PROGRAM, LINE_HEADER, topOf } from "./keywords.ts";
import { readPlace, requirePlace, takeName, variable } from "./places.ts";
import {
  accept,
  atEndOfStatement,
  expect,
  integer,
  integers,
  linesOf,
  peekSymbol,
  quotedString,
  skipLine,
  string,
  take,
  targetLine,
} from "./scanner.ts";
import {
  type Basic,
  fail,
  longBytes,
  PARAMETER_BLOCK,
  type Place,
  poke,
  Restart,
  type Value,
  type Work,
} from "./state.ts";
import { callCode, callOsword, callWith, readHandle, stored } from "./system.ts";

/** More than would fit in a real machine. */
const LARGEST_ARRAY = 0x8000;

/** CLEAR. */
function clearVariables(basic: Basic): void {
  Object.assign(basic, { variables: new Map(), arrays: new Map(), forLoops: [], repeats: [], gosubs: [], data: 0 });
  basic.free = basic.lomem;
}

/** Takes up whatever program is at PAGE. */
export function adoptProgram(basic: Basic): void {
  basic.lomem = basic.top = topOf(basic.memory, basic.page) ?? fail("Bad program");
  clearVariables(basic);
}

export function newProgram(basic: Basic): void {
  poke(basic, basic.page, [END_OF_LINE, END_OF_PROGRAM]);
  adoptProgram(basic);
}

function* load(basic: Basic): Work {
  const name = stored(basic, yield* string(basic));
  poke(basic, PARAMETER_BLOCK, [...wordBytes(name), ...longBytes(basic.page), 0]);
  yield* callWith(basic, OSFILE, 255, PARAMETER_BLOCK);
  adoptProgram(basic);
}

export function* assign(basic: Basic): Work {
  const place = (yield* readPlace(basic)) ?? fail("Syntax error");
  expect(basic, "=", "Mistake");
  place.set(yield* basic.evaluate());
}

const setting = (set: (basic: Basic, value: number) => void): Statement =>
  function* (basic) {
    expect(basic, "=", "Mistake");
    set(basic, yield* integer(basic));
  };

function* dimension(basic: Basic): Work {
  do {
    const name = takeName(basic) || fail("Bad DIM");
    if (take(basic, /^\(/)) {
      const sizes = (yield* integers(basic)).map((last) => last + 1);
      expect(basic, ")", "Bad DIM");
      const length = sizes.reduce((product, size) => product * size);
      if (basic.arrays.has(name) || sizes.some((size) => size < 1) || length > LARGEST_ARRAY) fail("Bad DIM");
      basic.arrays.set(name, { sizes, values: Array<Value>(length).fill(name.endsWith("$") ? "" : 0) });
    } else {
      const bytes = (yield* integer(basic)) + 1;
      if (bytes < 0 || basic.free + bytes > basic.himem) fail("Bad DIM");
      variable(basic, name).set(basic.free);
      basic.free += bytes;
    }
  } while (accept(basic, ","));
}

/** Notes a variable's value, to be put back when the procedure ends, and gives it another. */
export function makeLocal(basic: Basic, place: Place, value?: Value): void {
  const blank = place.isString ? "" : 0;
  const old = place.get() ?? blank;
  (basic.frames.at(-1) ?? fail("Not LOCAL")).push(() => place.set(old));
  place.set(value ?? blank);
}

/** Moves to the start of the next item of DATA. */
function findItem(basic: Basic): void {
  if (basic.data && accept(basic, ",")) return;
  for (const line of linesOf(basic)) {
    basic.at = line + LINE_HEADER;
    if (line >= basic.data && accept(basic, "DATA")) return;
  }
  fail("Out of DATA");
}

function* readData(basic: Basic): Work {
  do {
    const place = yield* requirePlace(basic);
    const { at } = basic;
    basic.at = basic.data;
    try {
      findItem(basic);
      if (!place.isString) place.set(yield* basic.evaluate());
      else place.set(peekSymbol(basic) === '"' ? quotedString(basic) : take(basic, /^[^,]*/));
      take(basic, /^[^,]*/);
      basic.data = basic.at;
    } finally {
      basic.at = at;
    }
  } while (accept(basic, ","));
}

export const STORAGE: Readonly<Record<string, Statement>> = {
  LET: assign,
  DIM: dimension,
  READ: readData,
  *RESTORE(basic) {
    basic.data = atEndOfStatement(basic) ? 0 : yield* targetLine(basic);
  },
  *LOCAL(basic) {
    do makeLocal(basic, yield* requirePlace(basic));
    while (accept(basic, ","));
  },
  CLEAR: instantly(clearVariables),
  "PAGE=": setting((basic, value) => Object.assign(basic, { page: value & 0xff00 })),
  "HIMEM=": setting((basic, value) => Object.assign(basic, { himem: value & 0xffff })),
  "LOMEM=": setting((basic, value) => clearVariables(Object.assign(basic, { lomem: value & 0xffff }))),
  *"TIME="(basic) {
    expect(basic, "=", "Mistake");
    yield* callOsword(basic, 2, [...longBytes(yield* integer(basic)), 0]);
  },

  NEW: instantly(newProgram),
  OLD: instantly((basic) => {
    poke(basic, basic.page, [END_OF_LINE, 0]);
    adoptProgram(basic);
  }),
  *LOAD(basic) {
    yield* load(basic);
    throw new Restart(false);
  },
  *CHAIN(basic) {
    yield* load(basic);
    throw new Restart(true);
  },
  TRACE: instantly((basic) => take(basic, /^[^:]*/)),

  *CALL(basic) {
    yield* callCode(basic, yield* integer(basic));
  },
  *"*"(basic) {
    const command = basic.at;
    skipLine(basic);
    yield* callWith(basic, OSCLI, 0, command);
  },
  *OSCLI(basic) {
    yield* callWith(basic, OSCLI, 0, stored(basic, yield* string(basic)));
  },
  *CLOSE(basic) {
    yield* basic.call(OSFIND, 0, 0, yield* readHandle(basic));
  },
  *BPUT(basic) {
    const handle = yield* readHandle(basic);
    expect(basic, ",", "Missing ,");
    yield* basic.call(OSBPUT, yield* integer(basic), 0, handle);
  },
  *"PTR="(basic) {
    const [channel] = channelOf(basic.machine.filing, yield* readHandle(basic));
    expect(basic, "=", "Mistake");
    channel.pointer = Math.max(0, yield* integer(basic));
  },
};
