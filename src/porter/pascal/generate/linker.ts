// What the routines of one script share: entries, the names of the run time, and the list of source files.
import type { Operand } from "../check/instructions.ts";
import type { CheckedProgram, Label, Routine, Section, Variable } from "../check/tree.ts";
import { LINES_PER_FILE } from "../compiled.ts";
import { CODE_SEGMENT, FIRST_ENTRY, farPointer } from "../layout.ts";
import { fail, type Position } from "../mistake.ts";

export class Linker {
  readonly program: CheckedProgram;
  /** The routines that are needed, which are the only ones generated. It grows as they are. */
  readonly entries = new Map<Routine, number>();
  readonly names = new Set(["cpu", "bytes", "view"]);
  readonly sources: string[] = [];
  readonly usedSections = new Set<Section>();
  readonly dataBytes: number;
  private readonly starts = new Map<Section, number>();
  private readonly labels = new Map<Label, number>();
  private nextEntry = FIRST_ENTRY;

  /** These sections of global variables are put after the typed constants. */
  constructor(program: CheckedProgram, sections: readonly Section[]) {
    this.program = program;
    this.dataBytes = program.constants.length;
    for (const section of sections) {
      this.starts.set(section, this.dataBytes);
      this.dataBytes += section.size + (section.size & 1);
    }
  }

  private newEntry(at: Position): number {
    return this.nextEntry <= 0xffff ? this.nextEntry++ : fail(at, "The program has more than 65,000 calls and loops.");
  }

  /** Linked machine code is a mistake only here, where the program is known to need it. */
  entryOf(routine: Routine, usedAt = routine.at): number {
    const { name, style, linkedFile = "a linked .OBJ file" } = routine;
    if (style === "linked") fail(usedAt, `"${name}" is machine code in ${linkedFile}, which the porter cannot use.`);
    const entry = this.entries.get(routine) ?? this.newEntry(routine.at);
    this.entries.set(routine, entry);
    return entry;
  }

  entryOfLabel(label: Label, at: Position): number {
    const entry = this.labels.get(label) ?? this.newEntry(at);
    this.labels.set(label, entry);
    return entry;
  }

  /** What an operand of the assembler comes to, without its registers. */
  numberOf({ value, global, label, routine }: Operand, at: Position): number {
    if (label) return this.entryOfLabel(label, at);
    if (routine && routine.data === undefined) return this.entryOf(routine, at);
    return value + (global ? this.offsetOf(global) : 0);
  }

  pointerTo(routine: Routine): number {
    return routine.data ?? farPointer(CODE_SEGMENT, this.entryOf(routine));
  }

  offsetOf({ section, offset }: Variable): number {
    if (!section) return offset;
    this.usedSections.add(section);
    return (this.starts.get(section) ?? 0) + offset;
  }

  lineNumberOf({ file, line }: Position): number {
    if (!this.sources.includes(file)) this.sources.push(file);
    return this.sources.indexOf(file) * LINES_PER_FILE + line;
  }
}
