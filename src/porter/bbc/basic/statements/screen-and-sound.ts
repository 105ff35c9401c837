// The statements that are short for VDU codes, and those for sound.
import { wordAt } from "../../cpu/registers.ts";
import type { Compiler, Rule, Rules } from "../compiler.ts";
import { fail } from "../errors.ts";
import { expression, expressions } from "../expressions/expression.ts";
import { COUNT, HEAP_TOP, HIMEM, STACK_POINTER, TOP } from "../memory/workspace.ts";
import { type Basic, popInteger, popIntegers, push } from "../state.ts";
import { bytesOfWords, osbyte, osword, resultWord, send, sendWord } from "../system.ts";
import { setHimem } from "./variables.ts";

/** Sends some codes, then so many arguments of one byte, and then so many of two. */
const sending =
  (codes: readonly number[], bytes = 0, words = 0): Rule =>
  (code) => {
    expressions(code, bytes + words);
    code.finish((basic) => {
      const values = popIntegers(basic, bytes + words);
      for (const byte of codes) send(basic, byte);
      for (let at = 0; at < values.length; at++) (at < bytes ? send : sendWord)(basic, values[at]);
    });
  };

function vdu(code: Compiler): void {
  while (!code.atEnd()) {
    expression(code);
    const sendValue = code.accept(";") ? sendWord : send;
    if (sendValue === send) code.accept(",");
    code.emit((basic) => sendValue(basic, popInteger(basic)));
  }
}

function askForScreenBase(basic: Basic): void {
  const number = popInteger(basic);
  push(basic, number);
  osbyte(basic, 133, number & 255);
}

/** The stack starts at HIMEM, and so cannot move while it has anything on it. */
function changeMode(basic: Basic): void {
  const { memory } = basic;
  const base = resultWord(basic);
  const isStackEmpty = wordAt(memory, STACK_POINTER) === wordAt(memory, HIMEM);
  if (!isStackEmpty || base < wordAt(memory, HEAP_TOP) || base < wordAt(memory, TOP)) fail("Bad MODE");
  setHimem(basic, base);
  basic.poke(COUNT, 0);
  send(basic, 22);
  send(basic, popInteger(basic));
}

export const SCREEN_AND_SOUND_STATEMENTS: Rules = {
  VDU: vdu,
  CLG: sending([16]),
  COLOUR: sending([17], 1),
  GCOL: sending([18], 2),
  PLOT: sending([25], 1, 2),
  MOVE: sending([25, 4], 0, 2),
  DRAW: sending([25, 5], 0, 2),
  CLS(code) {
    sending([12])(code);
    code.emit((basic) => basic.poke(COUNT, 0));
  },
  MODE(code) {
    expression(code);
    code.finish(askForScreenBase, changeMode);
  },
  SOUND(code) {
    expressions(code, 4);
    code.finish((basic) => osword(basic, 7, bytesOfWords(popIntegers(basic, 4))));
  },
  ENVELOPE(code) {
    expressions(code, 14);
    code.finish((basic) => osword(basic, 8, popIntegers(basic, 14)));
  },
};
