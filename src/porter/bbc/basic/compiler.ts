import { CYCLES } from "./cycles.ts";
import { type ErrorMessage, fail } from "./errors.ts";
import type { Step } from "./state.ts";
import { symbolOf } from "./text/keywords.ts";
import { END_OF_LINE } from "./text/lines.ts";

/** Reads some of a piece's text, and adds the steps that do what it says. */
export type Rule = (code: Compiler) => void;

export type Rules = Readonly<Record<string, Rule | undefined>>;

/** Expressions hold functions, which hold expressions, so each rule reaches these through the compiler. */
export interface Grammar {
  readonly expression: Rule;
  readonly operand: Rule;
}

/** A reader of stored text, and the steps that have been made from it so far. */
export class Compiler {
  readonly grammar: Grammar;
  readonly text: string;
  readonly address: number;
  readonly steps: Step[] = [];
  /** The time that the real interpreter takes over this text, whatever its values turn out to be. */
  cycles = 0;
  /** How much of the text has been taken, and how much has been looked at. The steps depend on no more than that. */
  taken = 0;
  seen = 0;

  constructor(grammar: Grammar, text: string, address: number) {
    this.grammar = grammar;
    this.text = text;
    this.address = address;
  }

  /** The address of the next byte. */
  get here(): number {
    return this.address + this.taken;
  }

  byte(ahead = 0): number {
    const at = this.taken + ahead;
    this.seen = Math.max(this.seen, at + 1);
    return at < this.text.length ? this.text.charCodeAt(at) : END_OF_LINE;
  }

  /** The very next keyword or character, even if it is a space. */
  adjacent(ahead = 0): string {
    return symbolOf(this.byte(ahead));
  }

  /** The next keyword or character after any spaces. */
  peek(): string {
    for (; this.adjacent() === " "; this.taken++) this.cycles += CYCLES.space;
    return this.adjacent();
  }

  skip(length = 1): void {
    this.taken += length;
    this.byte();
  }

  accept(symbol: string): boolean {
    const isNext = this.peek() === symbol;
    if (isNext) this.skip();
    return isNext;
  }

  acceptAdjacent(symbol: string): boolean {
    return this.adjacent() === symbol && this.accept(symbol);
  }

  expect(symbol: string, otherwise: ErrorMessage): void {
    if (!this.accept(symbol)) fail(otherwise);
  }

  /** Takes characters for as long as each matches. */
  takeWhile(pattern: RegExp): string {
    const start = this.taken;
    while (this.byte() !== END_OF_LINE && pattern.test(this.text[this.taken])) this.taken++;
    return this.text.slice(start, this.taken);
  }

  atEnd(): boolean {
    return [":", "\r", "ELSE"].includes(this.peek());
  }

  emit(...steps: Step[]): void {
    this.steps.push(...steps);
  }

  /** Adds the steps that act, but only if the statement ends here. */
  finish(...steps: Step[]): void {
    if (!this.atEnd()) fail("Syntax error");
    this.emit(...steps);
  }
}
