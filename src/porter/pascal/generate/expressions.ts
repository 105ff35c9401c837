import type { Constant, Expression } from "../check/tree.ts";
import { roundToReal } from "../run/values.ts";
import { translateCall } from "./calls.ts";
import { COSTS, costOfNative } from "./costs.ts";
import { effectOf, STEPS } from "./effects.ts";
import { translateConversion, translateOperation } from "./operations.ts";
import { keep, linearOf, load, locate, pointerOf } from "./places.ts";
import type { Writer } from "./writer.ts";

/** In ASCII, and with nothing that could end the string or a page's script element. */
const quoted = (text: string): string =>
  `"${text.replace(/[^ -~]|["\\<]/g, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`)}"`;

function translateConstant(writer: Writer, { value, type }: Constant): string {
  if (typeof value === "string") return quoted(value.slice(0, 255));
  if (typeof value === "bigint") return `0x${value.toString(16)}n`;
  const number = type.kind === "real" && !writer.linker.program.usesCoprocessor ? roundToReal(value) : value;
  return number < 0 ? `(${number})` : `${number}`;
}

/** Works values out from left to right, keeping any that a later call could change. */
function translateInOrder(writer: Writer, values: readonly Expression[]): string[] {
  const lastCall = values.findLastIndex((value) => effectOf(value) === STEPS);
  return values.map((value, index) => {
    const code = writer.value(value);
    const isSteady = value.kind === "constant" || (value.kind === "linear" && value.place.kind === "variable");
    return index < lastCall && !isSteady ? keep(writer, code, value.type) : code;
  });
}

function translateSet(writer: Writer, { ranges }: Expression & { kind: "set" }): string {
  const bounds = translateInOrder(
    writer,
    ranges.flatMap(({ low, high }) => (high ? [low, high] : [low])),
  );
  writer.charge(COSTS.set);
  return `(${ranges.map(({ high }) => writer.native("setOf", ...bounds.splice(0, high ? 2 : 1))).join("|")})`;
}

export function translateExpression(writer: Writer, value: Expression): string {
  switch (value.kind) {
    case "constant":
      return translateConstant(writer, value);
    case "variable":
    case "part":
    case "dereference":
      return load(writer, locate(writer, value), value.type);
    case "address":
      return pointerOf(writer, locate(writer, value.place));
    case "linear":
      return linearOf(writer, locate(writer, value.place));
    case "code":
      return `(${writer.linker.pointerTo(value.routine)})`;
    case "convert":
      return translateConversion(writer, value);
    case "operation":
      return translateOperation(writer, value);
    case "set":
      return translateSet(writer, value);
    case "call":
      return translateCall(writer, value);
    case "native": {
      const parameters = translateInOrder(writer, value.parameters);
      writer.charge(costOfNative(value.name, writer.linker.program.usesCoprocessor));
      if (value.mayFail || ["checkIo", "runError", "freeMem"].includes(value.name)) writer.noteLine();
      return writer.native(value.name, ...parameters);
    }
    case "sequence":
      for (const step of value.steps) writer.action(step);
      return writer.value(value.value);
  }
}
