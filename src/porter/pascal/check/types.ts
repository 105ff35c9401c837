// Pascal's types, with Borland's sizes in bytes.
import type { Expression, Routine } from "./tree.ts";

export interface Ordinal {
  readonly kind: "integer" | "char" | "boolean" | "enumeration";
  readonly size: number;
  readonly signed: boolean;
  /** The declared range, which decides how wide an operation is. A variable can hold whatever fits its size. */
  readonly low: number;
  readonly high: number;
  /** The same for an enumeration and its subranges. */
  readonly family?: symbol;
}

export interface RealType {
  readonly kind: "real";
  readonly size: number;
  readonly format: "Real" | "Single" | "Double" | "Extended" | "Comp";
}

export interface ArrayType {
  readonly kind: "array";
  readonly size: number;
  readonly index: Ordinal;
  readonly element: Type;
  readonly isOpen?: boolean;
  /** Of an open array, inside its routine: the hidden parameter that gives the last index. */
  readonly last?: Expression;
}

export interface StringType {
  readonly kind: "string";
  readonly size: number;
  readonly isOpen?: boolean;
  readonly last?: Expression;
}

export interface SetType {
  readonly kind: "set";
  readonly size: number;
  readonly firstByte: number;
  /** Missing from the type of `[]`. */
  readonly element?: Ordinal;
}

interface Field {
  readonly offset: number;
  readonly type: Type;
}

export interface RecordType {
  readonly kind: "record" | "object";
  size: number;
  readonly fields: Map<string, Field>;
  readonly methods: Map<string, Routine>;
  readonly parent?: RecordType;
  /** The virtual method table: its offset in the data segment, and that of the hidden field which points to it. */
  table?: { readonly offset: number; readonly field: number; readonly virtuals: Routine[] };
}

export interface PointerType {
  readonly kind: "pointer";
  readonly size: number;
  /** Filled in at the end of its `type` section, since it may be declared after the pointer. */
  target: Type;
}

export interface Parameter {
  readonly name: string;
  readonly mode: "value" | "var" | "const";
  readonly type: Type;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  readonly result?: Type;
}

export type Type =
  | Ordinal
  | RealType
  | ArrayType
  | StringType
  | SetType
  | RecordType
  | PointerType
  | { readonly kind: "procedure"; readonly size: number; readonly signature: Signature }
  | { readonly kind: "file" | "text"; readonly size: number; readonly element?: Type }
  | { readonly kind: "untyped"; readonly size: number };

/** The values that fit in so many bytes. */
export function storedRange({ size, signed }: Pick<Ordinal, "size" | "signed">): { low: number; high: number } {
  const count = 256 ** size;
  return signed ? { low: -count / 2, high: count / 2 - 1 } : { low: 0, high: count - 1 };
}

const integer = (size: number, signed: boolean): Ordinal => ({
  kind: "integer",
  size,
  signed,
  ...storedRange({ size, signed }),
});

export const SHORTINT = integer(1, true);
export const BYTE = integer(1, false);
export const INTEGER = integer(2, true);
export const WORD = integer(2, false);
export const LONGINT = integer(4, true);
/** What two operands that cannot be negative give: an Integer that counts as not negative, even if it is. */
export const COUNTING: Ordinal = { ...INTEGER, low: 0 };
export const CHAR: Ordinal = { ...BYTE, kind: "char" };
export const BOOLEAN: Ordinal = { ...BYTE, kind: "boolean", high: 1 };
export const REAL: RealType = { kind: "real", size: 6, format: "Real" };
export const DOUBLE: RealType = { kind: "real", size: 8, format: "Double" };
export const STRING: StringType = { kind: "string", size: 256 };
export const UNTYPED: Type = { kind: "untyped", size: 0 };
const TEXT: Type = { kind: "text", size: 256 };
export const FILE: Type = { kind: "file", size: 128 };

export const pointerTo = (target: Type): PointerType => ({ kind: "pointer", size: 4, target });
export const POINTER = pointerTo(UNTYPED);
export const PCHAR = pointerTo(CHAR);

/** The type of a set's value, as against a variable's, which keeps only the bytes that it needs. */
export const wholeSet = (element?: Ordinal): SetType => ({ kind: "set", size: 32, firstByte: 0, element });

export const BUILT_IN_TYPES: Readonly<Record<string, Type>> = {
  shortint: SHORTINT,
  byte: BYTE,
  integer: INTEGER,
  word: WORD,
  longint: LONGINT,
  char: CHAR,
  boolean: BOOLEAN,
  bytebool: BOOLEAN,
  wordbool: { ...BOOLEAN, size: 2 },
  longbool: { ...BOOLEAN, size: 4, signed: true },
  real: REAL,
  single: { kind: "real", size: 4, format: "Single" },
  double: DOUBLE,
  extended: { kind: "real", size: 10, format: "Extended" },
  comp: { kind: "real", size: 8, format: "Comp" },
  string: STRING,
  openstring: { ...STRING, isOpen: true },
  pointer: POINTER,
  pchar: PCHAR,
  text: TEXT,
  file: FILE,
};

export const isOrdinal = (type: Type): type is Ordinal => "signed" in type;
export const isNumber = ({ kind }: Type): boolean => kind === "integer" || kind === "real";
export const isRecord = (type: Type): type is RecordType => "fields" in type;
export const isOpen = (type: Type): type is (ArrayType | StringType) & { isOpen: true } =>
  "isOpen" in type && type.isOpen === true;
export const isCharArray = (type: Type): type is ArrayType & { element: { kind: "char" } } =>
  type.kind === "array" && type.element.kind === "char";
export const isPChar = (type: Type): boolean => type.kind === "pointer" && type.target.kind === "char";
export const isText = (type: Type): boolean => type.kind === "string" || type.kind === "char" || isCharArray(type);

/** Values of these types are JavaScript numbers. */
export const isScalar = (type: Type): boolean =>
  isOrdinal(type) || ["real", "pointer", "procedure"].includes(type.kind);

export const fits = (inner: { low: number; high: number }, outer: { low: number; high: number }): boolean =>
  inner.low >= outer.low && inner.high <= outer.high;

export function integerRange(low: number, high: number): Ordinal {
  const holder = [SHORTINT, BYTE, INTEGER, WORD].find((type) => fits({ low, high }, type)) ?? LONGINT;
  return { ...holder, low, high };
}

/** What a variable of this type holds after being given this value. */
export function wrap(value: number, { size, signed }: Ordinal): number {
  const spare = 32 - size * 8;
  return signed ? (value << spare) >> spare : (value << spare) >>> spare;
}

export const areSameKind = (first: Ordinal, second: Ordinal): boolean =>
  first.kind === second.kind && first.family === second.family;

export const descendsFrom = (type: Type | undefined, ancestor: Type): boolean =>
  type === ancestor || (type?.kind === "object" && descendsFrom(type.parent, ancestor));

const DESCRIPTIONS: Readonly<Record<Type["kind"], string>> = {
  integer: "an integer",
  char: "a character",
  boolean: "a Boolean",
  enumeration: "an enumerated value",
  real: "a real",
  array: "an array",
  string: "a string",
  set: "a set",
  record: "a record",
  object: "an object",
  pointer: "a pointer",
  procedure: "a procedure",
  file: "a file",
  text: "a text file",
  untyped: "something with no type",
};

export const describe = ({ kind }: Type): string => DESCRIPTIONS[kind];
