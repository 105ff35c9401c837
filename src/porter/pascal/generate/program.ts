// Joins the routines that the program can reach into one script.
import { evaluate } from "../check/build.ts";
import { blankRoutine } from "../check/routines.ts";
import type { CheckedProgram, Expression, Place, Routine } from "../check/tree.ts";
import { UNTYPED } from "../check/types.ts";
import type { Executable } from "../compiled.ts";
import { DATA_SEGMENT, farPointer } from "../layout.ts";
import { fail } from "../mistake.ts";
import type { Token } from "../scan/token.ts";
import { partsFor } from "../units/parts.ts";
import { Linker } from "./linker.ts";
import { translateRoutine } from "./routines.ts";

function addressOf(linker: Linker, place: Place): number {
  if (place.kind === "variable") return farPointer(DATA_SEGMENT, linker.offsetOf(place));
  return place.kind === "part" ? addressOf(linker, place.base) + place.offset : patchValue(linker, place.pointer);
}

function patchValue(linker: Linker, value: Expression): number {
  if (value.kind === "code") return linker.pointerTo(value.routine);
  if (value.kind === "address") return addressOf(linker, value.place);
  if (value.kind === "convert") return patchValue(linker, value.operand);
  if (value.kind === "native") return patchValue(linker, value.parameters[0]) >>> 16;
  return value.kind === "constant" ? Number(value.value) : 0;
}

/** A routine that calls these in turn. */
const calling = (routines: readonly Routine[], at: Token): Routine => ({
  ...blankRoutine(at, true),
  body: {
    kind: "block",
    body: routines.map((callee) => evaluate({ kind: "call", type: UNTYPED, callee, pushed: [] })),
  },
});

function translate(linker: Linker, at: Token): Executable {
  const { program } = linker;
  linker.lineNumberOf(at);
  const start = linker.entryOf(calling([...program.bodies, program.terminate], at));
  const terminate = linker.entryOf(calling([program.terminate], at));
  const constants = program.constants.slice();
  for (const { offset, size, value } of program.patches) {
    const number = patchValue(linker, value);
    for (let byte = 0; byte < size; byte++) constants[offset + byte] = number >> (byte * 8);
  }
  const codeBytes = program.codeBytes.slice();
  for (const [index, operand] of program.codeAddresses) {
    new DataView(codeBytes.buffer).setUint16(index, linker.numberOf(operand, at), true);
  }
  let routines = "";
  for (const routine of linker.entries.keys()) routines += translateRoutine(linker, routine);
  return {
    script: `"use strict";const{${[...linker.names]}}=runtime;\n${routines}`,
    parts: partsFor(linker.names),
    start,
    terminate,
    constants,
    dataBytes: linker.dataBytes,
    codeBytes,
    usesCoprocessor: program.usesCoprocessor,
    sources: linker.sources,
  };
}

const SEGMENT_BYTES = 0x10000;

export function generate(program: CheckedProgram, at: Token): Executable {
  const linker = new Linker(program, program.sections);
  const whole = translate(linker, at);
  if (whole.dataBytes <= SEGMENT_BYTES) return whole;
  // Borland's linker left out the variables that nothing used, and large programs relied on it.
  const used = program.sections.filter((section) => linker.usedSections.has(section));
  const trimmed = translate(new Linker(program, used), at);
  if (trimmed.dataBytes <= SEGMENT_BYTES) return trimmed;
  const [largest] = used.toSorted((first, second) => second.size - first.size);
  return fail(
    largest.at,
    `There are too many variables: together they take ${trimmed.dataBytes} bytes, and must fit in 64 KiB.`,
  );
}
