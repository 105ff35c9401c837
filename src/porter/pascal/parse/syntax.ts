// The syntax tree: what was written, with no name looked up. `at` is the token that a mistake is reported at.
import type { Token } from "../scan/token.ts";

type Node<Kind extends string, Fields = unknown> = { readonly kind: Kind; readonly at: Token } & Readonly<Fields>;

export interface Range {
  readonly low: Expression;
  readonly high?: Expression;
}

export type Expression =
  | Node<"integer" | "real", { value: number }>
  | Node<"string", { value: string }>
  | Node<"nil">
  | Node<"name">
  | Node<"inherited">
  | Node<"set", { ranges: Range[] }>
  | Node<"unary", { operand: Expression }>
  | Node<"binary", { left: Expression; right: Expression }>
  | Node<"brackets", { inner: Expression }>
  | Node<"field", { base: Expression }>
  | Node<"index", { base: Expression; index: Expression }>
  | Node<"dereference", { base: Expression }>
  | Node<"call", { base: Expression; parameters: Expression[] }>
  /** `value:width:decimals`, or `segment:offset`. */
  | Node<"colons", { parts: Expression[] }>;

/** The value of a typed constant. */
export type Initial =
  Expression | Node<"list", { items: Initial[] }> | Node<"record", { fields: { name: Token; value: Initial }[] }>;

export interface Field {
  readonly names: Token[];
  readonly type: Type;
}

export interface Fields {
  readonly fixed: Field[];
  readonly variants: Fields[];
}

export interface Parameter {
  readonly name: Token;
  readonly mode: "value" | "var" | "const";
  readonly type?: Type;
}

export interface Signature {
  readonly parameters: Parameter[];
  readonly result?: Type;
}

export interface Heading extends Signature {
  /** "procedure", "function", "constructor" or "destructor". */
  readonly keyword: string;
  readonly owner?: Token;
  readonly name: Token;
  readonly directives: string[];
}

export type Type =
  | Node<"named", { name: Expression }>
  | Node<"subrange", { low: Expression; high: Expression }>
  | Node<"enumeration", { names: Token[] }>
  | Node<"string", { length?: Expression }>
  | Node<"pointer", { target: Type }>
  | Node<"array", { index: Type; element: Type }>
  | Node<"openArray" | "set", { element: Type }>
  | Node<"file", { element?: Type }>
  | Node<"record", { fields: Fields }>
  | Node<"object", { parent?: Type; fields: Field[]; methods: Heading[] }>
  | Node<"procedure", { signature: Signature }>;

export type AssemblerOperand =
  | Node<"number", { value: number }>
  | Node<"string" | "name">
  | Node<"memory", { inner: AssemblerOperand }>
  | Node<"prefix", { operand: AssemblerOperand }>
  | Node<"member", { base: AssemblerOperand }>
  | Node<"infix", { operator: string; left: AssemblerOperand; right: AssemblerOperand }>;

export type AssemblerLine = Node<"label"> | Node<"instruction", { operands: AssemblerOperand[] }>;

/** One element of `inline(…)`. "<" makes it a byte and ">" a word. */
export interface InlineElement {
  readonly size?: 1 | 2;
  readonly value: Expression;
}

export type Statement =
  | Node<"block", { body: Statement[] }>
  | Node<"assign", { target: Expression; value: Expression }>
  | Node<"call", { call: Expression }>
  | Node<"if", { condition: Expression; consequent: Statement; alternative?: Statement }>
  | Node<"while" | "repeat", { condition: Expression; body: Statement }>
  | Node<"for", { variable: Expression; start: Expression; limit: Expression; step: 1 | -1; body: Statement }>
  | Node<"case", { selector: Expression; arms: { ranges: Range[]; body: Statement }[]; otherwise?: Statement }>
  | Node<"with", { record: Expression; body: Statement }>
  | Node<"labelled", { body: Statement }>
  | Node<"goto">
  | Node<"asm", { lines: AssemblerLine[] }>
  | Node<"inline", { elements: InlineElement[] }>;

interface Block {
  readonly declarations: Declaration[];
  readonly body: Statement;
}

export type Declaration =
  | Node<"label">
  | Node<"constant", { value: Expression }>
  | Node<"typedConstant", { type: Type; value: Initial }>
  | Node<"types", { definitions: { name: Token; type: Type }[] }>
  | Node<"variables", Field & { absolute?: Expression; section: Token }>
  | Node<"routine", { heading: Heading; block?: Block; inline?: InlineElement[] }>;

export interface Part {
  readonly uses: Token[];
  readonly declarations: Declaration[];
}

/** A program is like a unit with nothing in its interface. */
export interface Module {
  readonly isUnit: boolean;
  readonly at: Token;
  readonly interface: Part;
  readonly implementation: Part;
  readonly body: Statement;
}
