import type { Action, Expression, Label, Routine, Variable } from "../check/tree.ts";
import type { Type } from "../check/types.ts";
import type { Position } from "../mistake.ts";
import type { Linker } from "./linker.ts";

/** How the kinds of node, which are translated in files of their own, translate what is inside them. */
export interface Translators {
  /** Gives a JavaScript expression, after writing any statements that must come before it. */
  value(writer: Writer, expression: Expression): string;
  action(writer: Writer, action: Action): void;
}

/**
 * Collects the JavaScript of one routine. It is the body of a `switch` on `at`, in a loop that goes round while there
 * is time left. Each `case` is an entry: a place where the routine can stop, and be entered again.
 */
export class Writer {
  readonly linker: Linker;
  readonly routine: Routine;
  readonly entries = new Set<number>();
  /** Bytes of the frame in use now, and at most. Values that must outlast a call are kept there. */
  frameUsed: number;
  frameBytes: number;
  position: Position;
  private readonly translators: Translators;
  private text = "";
  private unpaid = 0;
  private mayFail = false;
  private isLineNoted = false;

  constructor(linker: Linker, routine: Routine, translators: Translators) {
    this.linker = linker;
    this.routine = routine;
    this.translators = translators;
    this.frameUsed = this.frameBytes = routine.localBytes;
    this.position = routine.at;
  }

  value(expression: Expression): string {
    return this.translators.value(this, expression);
  }

  action(action: Action): void {
    this.translators.action(this, action);
  }

  /** A call of the run time. */
  native(name: string, ...parameters: (string | number)[]): string {
    this.linker.names.add(name.split(".")[0]);
    return `${name}(${parameters.join()})`;
  }

  /** Counts the instructions that Borland's code would have run. */
  charge(instructions: number): void {
    this.unpaid += instructions;
  }

  pay(): void {
    if (this.unpaid) this.text += `cpu.left-=${this.unpaid};`;
    this.unpaid = 0;
  }

  startLine(position: Position): void {
    this.position = position;
    this.mayFail = this.isLineNoted = false;
  }

  /** The rest of this line may stop with a run-time error, so the running program must know the line's number. */
  noteLine(): void {
    this.mayFail = !this.routine.isLibrary;
  }

  write(code: string): void {
    if (this.mayFail && !this.isLineNoted) this.text += `cpu.line=${this.linker.lineNumberOf(this.position)};`;
    this.isLineNoted = this.mayFail;
    this.text += code;
  }

  statement(code: string): void {
    this.write(`${code};`);
  }

  entryOf(label: Label): number {
    const entry = this.linker.entryOfLabel(label, this.position);
    this.entries.add(entry);
    return entry;
  }

  place(label: Label): void {
    this.pay();
    this.text += `case ${this.entryOf(label)}:`;
    this.isLineNoted = false;
  }

  jump(label: Label, condition?: string): void {
    this.charge(1);
    this.pay();
    const jump = `at=${this.entryOf(label)};continue`;
    this.write(condition ? `if(${condition}){${jump}}` : `${jump};`);
  }

  /** Leaves for another routine. `transfer` is given the entry to come back to, and gives the one to go to. */
  call(transfer: (back: number) => string): void {
    const back = {};
    this.pay();
    this.statement(`return ${transfer(this.entryOf(back))}`);
    this.place(back);
  }

  temporary(type: Type): Variable {
    this.frameUsed += type.size + (type.size & 1);
    this.frameBytes = Math.max(this.frameBytes, this.frameUsed);
    return { kind: "variable", type, area: "frame", offset: -this.frameUsed, level: this.routine.level };
  }

  finish(): string {
    this.pay();
    return this.text;
  }
}
