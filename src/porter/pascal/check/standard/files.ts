// The standard routines for files of every kind.
import type * as Syntax from "../../parse/syntax.ts";
import { isOn, type Token } from "../../scan/token.ts";
import { assign, effect, evaluate, integer, linearOf, perform, pure, steps } from "../build.ts";
import { type Context, checkPlace } from "../context.ts";
import { checkAs } from "../conversions.ts";
import { checkWord } from "../selectors.ts";
import type { Action, Expression } from "../tree.ts";
import { isCharArray, isPChar, LONGINT, PCHAR, STRING, type Type, UNTYPED, WORD } from "../types.ts";
import { checkPlaceOf, type Standard, type Standards } from "./standard.ts";

const checkFile = (context: Context, syntax: Syntax.Expression) => checkPlaceOf(context, syntax, "file", "text");

/** Under `{$I+}`, an error in these steps stops the program. Otherwise it waits for `IOResult`. */
export const withIoCheck = (at: Token, ...actions: Action[]): Expression =>
  steps(...actions, ...(isOn(at, "I") ? [perform("checkIo")] : []));

export const checkedResult = (at: Token, value: Expression): Expression =>
  isOn(at, "I") ? effect("checkIo", value.type, value) : value;

function checkName(context: Context, syntax: Syntax.Expression): Expression {
  const { type } = context.value(syntax);
  if (isPChar(type) || (isCharArray(type) && type.index.low === 0))
    return pure("strPas", STRING, checkAs(context, syntax, PCHAR));
  return checkAs(context, syntax, STRING);
}

const onFile = (name: string): Standard => ({
  least: 1,
  check: (context, [file], at) => withIoCheck(at, perform(name, linearOf(checkFile(context, file)))),
});

const askFile = (name: string, type: Type): Standard => ({
  least: 1,
  check: (context, [file], at) => checkedResult(at, effect(name, type, linearOf(checkFile(context, file)))),
});

/** A text file is opened with a record size of 0. */
const opening = (name: string): Standard => ({
  least: 1,
  most: 2,
  check(context, [file, size], at) {
    const place = checkFile(context, file);
    const usual = place.type.kind === "text" ? 0 : (place.type.element?.size ?? 128);
    return withIoCheck(at, perform(name, linearOf(place), size ? checkWord(context, size) : integer(usual)));
  },
});

const transfer = (name: string): Standard => ({
  least: 3,
  most: 4,
  check(context, [file, buffer, count, result], at) {
    const places = [checkFile(context, file), checkPlace(context, buffer)].map(linearOf);
    const done = effect(name, WORD, ...places, checkWord(context, count), integer(result ? 1 : 0));
    return withIoCheck(at, result ? assign(checkPlaceOf(context, result, "integer"), done) : evaluate(done));
  },
});

const onFolder = (name: string): Standard => ({
  least: 1,
  check: (context, [path], at) => withIoCheck(at, perform(name, checkName(context, path))),
});

export const FILES: Standards = {
  assign: {
    least: 2,
    check: (context, [file, name]) =>
      effect("assign", UNTYPED, linearOf(checkFile(context, file)), checkName(context, name)),
  },
  rename: {
    least: 2,
    check: (context, [file, name], at) =>
      withIoCheck(at, perform("rename", linearOf(checkFile(context, file)), checkName(context, name))),
  },
  seek: {
    least: 2,
    check: (context, [file, record], at) =>
      withIoCheck(at, perform("seek", linearOf(checkFile(context, file)), checkAs(context, record, LONGINT))),
  },
  settextbuf: { least: 2, most: 3, check: () => steps() },
  reset: opening("reset"),
  rewrite: opening("rewrite"),
  append: onFile("append"),
  close: onFile("close"),
  erase: onFile("erase"),
  flush: onFile("flush"),
  truncate: onFile("truncate"),
  filepos: askFile("filePos", LONGINT),
  filesize: askFile("fileSize", LONGINT),
  blockread: transfer("blockRead"),
  blockwrite: transfer("blockWrite"),
  chdir: onFolder("chDir"),
  mkdir: onFolder("mkDir"),
  rmdir: onFolder("rmDir"),
};
