// Read, Write and their relatives, which use Input and Output unless they are given a file.
import { fail } from "../../mistake.ts";
import type * as Syntax from "../../parse/syntax.ts";
import { addressOf, assign, constant, effect, evaluate, integer, linearOf, perform, sequence } from "../build.ts";
import { callSystem } from "../calls.ts";
import { type Context, checkPlace, mismatch } from "../context.ts";
import { checkRange, haveSameLayout } from "../conversions.ts";
import { isValue } from "../scope.ts";
import { type Action, isPlace, type Place } from "../tree.ts";
import { BOOLEAN, CHAR, isCharArray, isNumber, LONGINT, REAL, STRING } from "../types.ts";
import { checkedResult, withIoCheck } from "./files.ts";
import type { Given, Standard, Standards } from "./standard.ts";
import { checkFormatted } from "./strings.ts";

const LINE_FEED = 10;
const SPACE = 32;

function splitFile(context: Context, given: Given, usual: "input" | "output"): { file: Place; items: Given } {
  const mayBeFile = ["name", "field", "index", "dereference", "call"].includes(given[0]?.kind);
  const first = mayBeFile ? context.meaning(given[0]) : undefined;
  if (first && isValue(first) && isPlace(first) && (first.type.kind === "file" || first.type.kind === "text")) {
    return { file: first, items: given.slice(1) };
  }
  return { file: context.module.system(usual) as Place, items: given };
}

function transferRecord(context: Context, name: string, file: Place, syntax: Syntax.Expression): Action {
  const place = checkPlace(context, syntax);
  const element = file.type.kind === "file" && file.type.element;
  if (!element) return fail(syntax.at, "An untyped file needs BlockRead and BlockWrite.");
  if (!haveSameLayout(place.type, element)) mismatch(syntax.at, "a variable of the file's own type", place.type);
  return perform(name, linearOf(file), linearOf(place), integer(1), integer(0));
}

/** Waits, if the file is the keyboard, until something has been typed besides the characters up to `lastSkipped`. */
const awaitInput = (context: Context, file: Place, lastSkipped = 0): Action =>
  evaluate(callSystem(context, "awaitinput", addressOf(file), integer(lastSkipped)));

function readItem(context: Context, file: Place, syntax: Syntax.Expression): Action[] {
  const place = checkPlace(context, syntax);
  const { type } = place;
  const from = linearOf(file);
  const wait = awaitInput(context, file, isNumber(type) ? SPACE : 0);
  if (type.kind === "integer")
    return [wait, assign(place, checkRange(effect("readInteger", LONGINT, from), type, syntax.at))];
  if (type.kind === "real") return [wait, assign(place, effect("readReal", REAL, from))];
  if (type.kind === "char") return [wait, assign(place, effect("readCharacter", CHAR, from))];
  if (type.kind !== "string" && !isCharArray(type))
    return mismatch(syntax.at, "a number, a character or a string", type);
  return [wait, assign(place, effect("readString", STRING, from, type.last ?? integer(type.size - 1)))];
}

const read = (toLineEnd: boolean): Standard => ({
  least: 0,
  most: Infinity,
  check(context, given, at) {
    const { file, items } = splitFile(context, given, "input");
    if (file.type.kind === "file")
      return withIoCheck(at, ...items.map((item) => transferRecord(context, "blockRead", file, item)));
    const ending = toLineEnd ? [awaitInput(context, file, LINE_FEED), perform("readLineEnd", linearOf(file))] : [];
    return withIoCheck(at, ...items.flatMap((item) => readItem(context, file, item)), ...ending);
  },
});

const write = (endsLine: boolean): Standard => ({
  least: 0,
  most: Infinity,
  check(context, given, at) {
    const { file, items } = splitFile(context, given, "output");
    if (file.type.kind === "file")
      return withIoCheck(at, ...items.map((item) => transferRecord(context, "blockWrite", file, item)));
    const texts = items.map((item) => checkFormatted(context, item));
    if (endsLine) texts.push(constant("\r\n", STRING));
    return withIoCheck(at, ...texts.map((text) => perform("writeText", linearOf(file), text)));
  },
});

const test = (name: string): Standard => ({
  least: 0,
  most: 1,
  check(context, given, at) {
    const { file, items } = splitFile(context, given, "input");
    if (items.length) fail(items[0].at, "Expected a file.");
    const result = checkedResult(at, effect(name, BOOLEAN, linearOf(file)));
    return file.type.kind === "text" ? sequence([awaitInput(context, file)], result) : result;
  },
});

export const TEXT_FILES: Standards = {
  read: read(false),
  readln: read(true),
  write: write(false),
  writeln: write(true),
  eof: test("eof"),
  eoln: test("eoln"),
  seekeof: test("seekEof"),
  seekeoln: test("seekEoln"),
};
