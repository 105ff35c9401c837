// The NMOS 6502's documented instructions, as JavaScript over the registers of registers.ts. `value` is the operand,
// and `sum` is scratch. Each statement is a plain assignment, so that liveness.ts can drop those that nothing reads.

/** What a processor can do. It stops at anything else. */
export interface InstructionSet {
  /** Lines such as those of `OPCODES`, split into words. */
  readonly opcodes: readonly (readonly string[])[];
  /** Instructions that change only registers and the stack. */
  readonly reads: Readonly<Record<string, string>>;
  /** Instructions that set `value`, to be stored. */
  readonly stores: Readonly<Record<string, string>>;
  /** Instructions that change their operand. */
  readonly changes: Readonly<Record<string, string>>;
}

/**
 * A line for each value of an opcode's low five bits that does not end in 11: its addressing mode, then the instruction
 * for each value of the top three. An instruction in another mode names it. A dash jams the processor.
 */
const OPCODES = `\
# BRK JSR:abs RTI:none RTS:none NOP LDY CPY CPX
(zp,X) ORA AND EOR ADC STA LDA CMP SBC
# - - - - NOP LDX NOP NOP
zp NOP BIT NOP NOP STY LDY CPY CPX
zp ORA AND EOR ADC STA LDA CMP SBC
zp ASL ROL LSR ROR STX LDX DEC INC
none PHP PLP PHA PLA DEY TAY INY INX
# ORA AND EOR ADC NOP LDA CMP SBC
none ASL ROL LSR ROR TXA TAX DEX NOP
abs NOP BIT JMP JMP:(abs) STY LDY CPY CPX
abs ORA AND EOR ADC STA LDA CMP SBC
abs ASL ROL LSR ROR STX LDX DEC INC
rel BPL BMI BVC BVS BCC BCS BNE BEQ
(zp),Y ORA AND EOR ADC STA LDA CMP SBC
none - - - - - - - -
zp,X NOP NOP NOP NOP STY LDY NOP NOP
zp,X ORA AND EOR ADC STA LDA CMP SBC
zp,X ASL ROL LSR ROR STX:zp,Y LDX:zp,Y DEC INC
none CLC SEC CLI SEI TYA CLV CLD SED
abs,Y ORA AND EOR ADC STA LDA CMP SBC
none NOP NOP NOP NOP TXS TSX NOP NOP
abs,X NOP NOP NOP NOP SHY LDY NOP NOP
abs,X ORA AND EOR ADC STA LDA CMP SBC
abs,X ASL ROL LSR ROR SHX:abs,Y LDX:abs,Y DEC INC`;

export const splitOpcodes = (lines: string): string[][] => lines.split("\n").map((line) => line.split(" "));

/** An opcode's instruction and addressing mode. */
export function lookUp({ opcodes }: InstructionSet, opcode: number): [name: string, mode: string] {
  const group = (opcode >> 2) & 7;
  const line = opcodes[~opcode & 3 ? group * 3 + (opcode & 3) : group + 24] ?? [];
  const [name, mode = line[0]] = (line[(opcode >> 5) + 1] ?? "-").split(":");
  return [name, mode];
}

export const lengthOf = (mode: string): number => (mode === "none" ? 1 : mode.includes("abs") ? 3 : 2);

const MODE_CYCLES: Readonly<Record<string, number>> = { none: 2, "#": 2, rel: 2, zp: 3, "(zp),Y": 5, "(zp,X)": 6 };
const STACK_CYCLES: Readonly<Record<string, number>> = { PHA: 3, PHP: 3, PLA: 4, PLP: 4 };

/** The cycles up to the end of the first use of the operand, if an index does not carry into the next page. */
export const cyclesToOperand = (name: string, mode: string): number => STACK_CYCLES[name] ?? MODE_CYCLES[mode] ?? 4;

export const push = (byte: string | number): string => `memory[256 + s] = ${byte}; s = s - 1 & 255;`;
export const pull = (target: string): string => `s = s + 1 & 255; ${target} = memory[256 + s];`;

export const compare = (register: string): string =>
  `c = ${register} >= value ? 1 : 0; n = z = ${register} - value & 255;`;

export const READS: InstructionSet["reads"] = {
  LDA: "n = z = a = value;",
  LDX: "n = z = x = value;",
  LDY: "n = z = y = value;",
  ORA: "n = z = a = a | value;",
  AND: "n = z = a = a & value;",
  EOR: "n = z = a = a ^ value;",
  BIT: "n = value; z = a & value; v = value >> 6 & 1;",
  CMP: compare("a"),
  CPX: compare("x"),
  CPY: compare("y"),
  ADC: "sum = a + value + c; v = ((a ^ sum) & (value ^ sum)) >> 7 & 1; c = sum >> 8; n = z = a = sum & 255;",
  SBC: "sum = a + 255 - value + c; v = ((a ^ sum) & (value ^ a)) >> 7 & 1; c = sum >> 8; n = z = a = sum & 255;",
  TAX: "n = z = x = a;",
  TAY: "n = z = y = a;",
  TXA: "n = z = a = x;",
  TYA: "n = z = a = y;",
  TSX: "n = z = x = s;",
  TXS: "s = x;",
  INX: "n = z = x = x + 1 & 255;",
  INY: "n = z = y = y + 1 & 255;",
  DEX: "n = z = x = x - 1 & 255;",
  DEY: "n = z = y = y - 1 & 255;",
  CLC: "c = 0;",
  SEC: "c = 1;",
  CLI: "i = 0;",
  SEI: "i = 1;",
  CLD: "d = 0;",
  SED: "d = 1;",
  CLV: "v = 0;",
  PHA: push("a"),
  PHP: push("n & 128 | v << 6 | 48 | d << 3 | i << 2 | (z ? 0 : 2) | c"),
  PLA: pull("n = z = a"),
  PLP: `${pull("n")} v = n >> 6 & 1; d = n >> 3 & 1; i = n >> 2 & 1; z = ~n & 2; c = n & 1;`,
  NOP: "",
};

export const STORES: InstructionSet["stores"] = { STA: "value = a;", STX: "value = x;", STY: "value = y;" };

export const CHANGES: InstructionSet["changes"] = {
  ASL: "c = value >> 7; n = z = value = value << 1 & 255;",
  LSR: "c = value & 1; n = z = value = value >> 1;",
  ROL: "sum = value << 1 | c; c = sum >> 8; n = z = value = sum & 255;",
  ROR: "sum = value | c << 8; c = sum & 1; n = z = value = sum >> 1;",
  INC: "n = z = value = value + 1 & 255;",
  DEC: "n = z = value = value - 1 & 255;",
};

/** When each branch is taken. */
export const BRANCHES: Readonly<Record<string, string>> = {
  BPL: "!(n & 128)",
  BMI: "n & 128",
  BVC: "!v",
  BVS: "v",
  BCC: "!c",
  BCS: "c",
  BNE: "z",
  BEQ: "!z",
};

/** The documented instructions, which add and subtract with these statements while the decimal flag is set. */
export const documented = (add: string, subtract: string): InstructionSet => ({
  opcodes: splitOpcodes(OPCODES),
  reads: {
    ...READS,
    ADC: `if (d) { ${add} } else { ${READS.ADC} }`,
    SBC: `if (d) { ${subtract} } else { ${READS.SBC} }`,
  },
  stores: STORES,
  changes: CHANGES,
});

const NO_DECIMAL = 'throw lacking("decimal mode");';

/** The smallest set, for a program that is thought to need no more. */
export const withoutDecimal = (): InstructionSet => documented(NO_DECIMAL, NO_DECIMAL);
