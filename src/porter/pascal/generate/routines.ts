// One JavaScript function for each routine. It is given an entry, and gives the entry to go on at.
import type { Routine } from "../check/tree.ts";
import { STACK } from "../layout.ts";
import { translateExpression } from "./expressions.ts";
import type { Linker } from "./linker.ts";
import { translateAction } from "./statements.ts";
import { Writer } from "./writer.ts";

function writeResult(writer: Writer, { result, style }: Routine): void {
  if (!result) return;
  const { kind, size } = result.type;
  if (style === "assembler" && kind !== "string") {
    if (kind === "real") writer.statement(`cpu.result=${writer.native("realInRegisters")}`);
    return;
  }
  const value = writer.value(result);
  if (kind === "real" || kind === "string") writer.statement(`cpu.result=${value}`);
  else writer.statement(size === 4 ? `t=${value};cpu.ax=t&65535;cpu.dx=t>>>16` : `cpu.ax=${value}&65535`);
}

export function translateRoutine(linker: Linker, routine: Routine): string {
  const { style, body, exit, isFar, parameterBytes, result } = routine;
  const writer = new Writer(linker, routine, { value: translateExpression, action: translateAction });
  // An assembler routine that needs no frame has none, so it may return by itself.
  const hasFrame = style !== "assembler" || parameterBytes > 0 || routine.localBytes > (result?.type.size ?? 0) + 1;
  if (body) writer.action(body);
  if (exit.isUsed) writer.place(exit);
  writeResult(writer, routine);
  writer.pay();
  const dropped = parameterBytes + (isFar ? 2 : 0);
  if (style === "interrupt") writer.statement(`return ${writer.native("leaveInterrupt")}`);
  else writer.statement(`return ${writer.native(hasFrame ? "leave" : "back", dropped)}`);

  const line = routine.isLibrary ? 0 : linker.lineNumberOf(routine.at);
  const enter = writer.native(style === "interrupt" ? "enterInterrupt" : "enter", writer.frameBytes, line);
  const code = (hasFrame ? `bp=${enter};` : "") + writer.finish();
  const entries = [linker.entryOf(routine), ...writer.entries];
  const loop = `do switch(at){default:${code}}while(cpu.left>=0);return at`;
  const steps = entries.map((entry, index) => entry - (entries[index - 1] ?? 0));
  return `${writer.native("define", `[${steps}]`, `at=>{let t,bp=${STACK}+cpu.bp;${writer.entries.size ? loop : code}}`)};\n`;
}
