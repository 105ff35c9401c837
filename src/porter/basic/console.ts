// Statements for the screen, the keyboard and sound.
import { wordBytes } from "../os/rom.ts";
import { lacking } from "../problems.ts";
import type { Statement } from "./control.ts";
import { decimal, hexadecimal, numberIn } from "./numbers.ts";
import { requirePlace } from "./places.ts";
import { accept, atEndOfStatement, expect, integer, integers, peekSymbol, quotedString } from "./scanner.ts";
import { asInteger, type Basic, peekLong, RESIDENT_INTEGERS, STRING_BUFFER, type Work } from "./state.ts";
import { askOsbyte, callOsword, inputLine, newLine, printText, sendBytes } from "./system.ts";

/** Acts on ', TAB or SPC if one comes next. */
function* layOut(basic: Basic): Work<boolean> {
  if (accept(basic, "'")) yield* newLine(basic);
  else if (accept(basic, "SPC")) yield* printText(basic, " ".repeat(asInteger(yield* basic.operand()) & 255));
  else if (accept(basic, "TAB(")) {
    const [x, y] = (yield* integers(basic)).map((value) => value & 255);
    expect(basic, ")", "Missing )");
    if (y !== undefined) yield* sendBytes(basic, [31, x, y]);
    else {
      if (basic.count > x) yield* newLine(basic);
      yield* printText(basic, " ".repeat(x - basic.count));
    }
  } else return false;
  return true;
}

function* print(basic: Basic): Work {
  if (peekSymbol(basic) === "#") throw lacking("BASIC's PRINT#");
  let [pads, inHex, endsLine] = [true, false, true];
  while (!atEndOfStatement(basic)) {
    const format = peekLong(basic, RESIDENT_INTEGERS);
    const width = format & 255;
    endsLine = !accept(basic, ";");
    if (!endsLine) [pads, inHex] = [false, false];
    else if (accept(basic, "~")) inHex = true;
    else if (accept(basic, ",")) {
      [pads, inHex] = [true, false];
      if (basic.count % width) yield* printText(basic, " ".repeat(width - (basic.count % width)));
    } else if (!(yield* layOut(basic))) {
      const value = yield* basic.evaluate();
      if (typeof value === "string") yield* printText(basic, value);
      else yield* printText(basic, (inHex ? hexadecimal(value) : decimal(value, format)).padStart(pads ? width : 0));
    }
  }
  if (endsLine) yield* newLine(basic);
}

function* input(basic: Basic): Work {
  if (peekSymbol(basic) === "#") throw lacking("BASIC's INPUT#");
  const wholeLines = accept(basic, "LINE");
  let asks = true;
  let answers: string[] = [];
  while (!atEndOfStatement(basic)) {
    if (accept(basic, ",") || accept(basic, ";")) asks = true;
    else if (peekSymbol(basic) === '"') {
      yield* printText(basic, quotedString(basic));
      asks = false;
    } else if (yield* layOut(basic)) asks = false;
    else {
      const place = yield* requirePlace(basic);
      if (!answers.length) {
        if (asks) yield* printText(basic, "?");
        const line = yield* inputLine(basic, STRING_BUFFER);
        answers = wholeLines ? [line] : line.split(",").map((answer) => answer.trimStart());
      }
      const [answer] = answers.splice(0, 1);
      place.set(place.isString ? answer : numberIn(answer));
    }
  }
}

/** A statement that is a VDU code: so many parameters of one byte, and then so many of two. */
const sending = (start: readonly number[], bytes: number, words = 0): Statement =>
  function* (basic) {
    const values = bytes + words ? yield* integers(basic, bytes + words) : [];
    yield* sendBytes(basic, [...start, ...values.slice(0, bytes), ...values.slice(bytes).flatMap(wordBytes)]);
  };

export const CONSOLE: Readonly<Record<string, Statement>> = {
  PRINT: print,
  INPUT: input,
  *VDU(basic) {
    while (!atEndOfStatement(basic)) {
      const value = yield* integer(basic);
      yield* sendBytes(basic, accept(basic, ";") ? wordBytes(value) : [value]);
      accept(basic, ",");
    }
  },
  *MODE(basic) {
    const mode = yield* integer(basic);
    basic.himem = yield* askOsbyte(basic, 133, mode);
    basic.count = 0;
    yield* sendBytes(basic, [22, mode]);
  },
  *CLS(basic) {
    basic.count = 0;
    yield* sendBytes(basic, [12]);
  },
  CLG: sending([16], 0),
  COLOUR: sending([17], 1),
  GCOL: sending([18], 2),
  PLOT: sending([25], 1, 2),
  MOVE: sending([25, 4], 0, 2),
  DRAW: sending([25, 5], 0, 2),
  *SOUND(basic) {
    yield* callOsword(basic, 7, (yield* integers(basic, 4)).flatMap(wordBytes));
  },
  *ENVELOPE(basic) {
    yield* callOsword(basic, 8, yield* integers(basic, 14));
  },
  *REPORT(basic) {
    yield* newLine(basic);
    yield* printText(basic, basic.error.message);
  },
  *WIDTH(basic) {
    if ((yield* integer(basic)) & 255) throw lacking("BASIC's WIDTH");
  },
};
