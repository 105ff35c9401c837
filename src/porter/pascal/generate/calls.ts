// Calls use the PC's stack as Borland's code does. The return address is an entry.
import type { Call } from "../check/tree.ts";
import { isOrdinal, type Type } from "../check/types.ts";
import { STACK } from "../layout.ts";
import { COSTS } from "./costs.ts";
import { lowBytes } from "./operations.ts";
import { frameAt, keep, store, wrapped } from "./places.ts";
import type { Writer } from "./writer.ts";

/** Ordinals and pointers come back in AX, or DX and AX, where assembler leaves them. */
function resultOf(type: Type): string {
  if (type.kind === "untyped") return "";
  if (type.kind === "real" || type.kind === "string") return "cpu.result";
  return isOrdinal(type) && type.size < 4 ? wrapped("cpu.ax", type) : "(cpu.dx<<16|cpu.ax)";
}

export function translateCall(writer: Writer, { callee, pushed, type }: Call): string {
  for (const value of pushed) {
    const { size } = value.type;
    if (value.type.kind === "real") {
      const code = keep(writer, writer.value(value), value.type);
      const frame = `${STACK}+${writer.native("reserve", size)}`;
      store(writer, { base: { frame }, offset: 0, terms: [] }, value.type, code);
    } else {
      writer.charge(COSTS.access);
      writer.statement(
        writer.native(size === 4 ? "push32" : "push", size === 1 ? writer.value(value) : lowBytes(writer, value, size)),
      );
    }
  }
  if (callee.kind === "routine" && callee.style === "inline" && callee.body) {
    writer.action(callee.body);
    return resultOf(type);
  }
  writer.charge(COSTS.call);
  if (callee.kind === "routine") {
    if (callee.level > 1) writer.statement(writer.native("push", frameAt(writer, callee.level - 1)));
    if (callee.isLibrary) writer.noteLine();
    writer.call((back) =>
      writer.native(callee.isFar ? "callFar" : "call", writer.linker.entryOf(callee, writer.position), back),
    );
  } else {
    const target =
      callee.kind === "virtual" ? writer.native("virtualMethod", callee.field, callee.slot) : writer.value(callee);
    writer.noteLine();
    writer.call((back) => writer.native("callFar", `${target}&65535`, back));
  }
  return resultOf(type);
}
