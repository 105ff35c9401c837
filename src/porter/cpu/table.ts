// The NMOS 6502, as JavaScript over the registers of registers.ts. `value` is the operand; `sum` and `low` are scratch.

/**
 * A line for each value of an opcode's low five bits that does not end in 11: its addressing mode, then the instruction for each value of the
 * top three. An instruction in another mode names it. A dash jams the processor, or differs from chip to chip.
 */
export const OPCODES = `\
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
abs,X NOP NOP NOP NOP - LDY NOP NOP
abs,X ORA AND EOR ADC STA LDA CMP SBC
abs,X ASL ROL LSR ROR - LDX:abs,Y DEC INC`;

/** The lines that do, none of which is documented. */
export const UNDOCUMENTED = `\
(zp,X) SLO RLA SRE RRA SAX LAX DCP ISC
zp SLO RLA SRE RRA SAX LAX DCP ISC
# ANC ANC ALR ARR - - SBX SBC
abs SLO RLA SRE RRA SAX LAX DCP ISC
(zp),Y SLO RLA SRE RRA - LAX DCP ISC
zp,X SLO RLA SRE RRA SAX:zp,Y LAX:zp,Y DCP ISC
abs,Y SLO RLA SRE RRA - LAS DCP ISC
abs,X SLO RLA SRE RRA - LAX:abs,Y DCP ISC`;

/** The cycles that it takes to read an operand in each mode, without crossing a page. Any other mode takes 4. */
export const CYCLES: Readonly<Record<string, number>> = { none: 2, "#": 2, zp: 3, "(zp),Y": 5, "(zp,X)": 6 };

export const push = (byte: string | number): string => `memory[256 + s] = ${byte}; s = s - 1 & 255;`;
export const PULL = "memory[256 + (s = s + 1 & 255)]";
export const PUSH_STATUS = push("n & 128 | v << 6 | 48 | d << 3 | i << 2 | (z ? 0 : 2) | c");
export const PULL_STATUS = `n = ${PULL}; v = n >> 6 & 1; d = n >> 3 & 1; i = n >> 2 & 1; z = ~n & 2; c = n & 1;`;

const compare = (register: string): string => `c = +(${register} >= value); n = z = ${register} - value & 255;`;

// In decimal mode the flags come from sums that are only partly adjusted.
const ADJUST_LOW = "if (d) { low = (a & 15) + (value & 15) + c; sum += (low > 9 ? (low + 6 & 15) + 16 : low) - low; }";
const ADJUST_HIGH = "if (d && sum > 159) sum += 96;";
const ADJUST_DIFFERENCE = `if (d) { low = (a & 15) - (value & 15) + c - 1;
sum += (low < 0 ? (low - 6 & 15) - 16 : low) - low; if (sum < 0) sum -= 96; }`;

/** Instructions that change only registers and the stack. */
export const READS: Readonly<Record<string, string>> = {
  LDA: "n = z = a = value;",
  LDX: "n = z = x = value;",
  LDY: "n = z = y = value;",
  ORA: "n = z = a |= value;",
  AND: "n = z = a &= value;",
  EOR: "n = z = a ^= value;",
  BIT: "n = value; z = a & value; v = value >> 6 & 1;",
  CMP: compare("a"),
  CPX: compare("x"),
  CPY: compare("y"),
  ADC: `sum = a + value + c; z = sum & 255; ${ADJUST_LOW}
n = sum; v = ((a ^ sum) & (value ^ sum)) >> 7 & 1; ${ADJUST_HIGH} c = +(sum > 255); a = sum & 255;`,
  SBC: `sum = a - value + c - 1; n = z = sum & 255; v = ((a ^ sum) & (value ^ a)) >> 7 & 1; ${ADJUST_DIFFERENCE}
c = +(a + c > value); a = sum & 255;`,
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
  PHA: `${push("a")} cycles -= 1;`,
  PHP: `${PUSH_STATUS} cycles -= 1;`,
  PLA: `n = z = a = ${PULL}; cycles -= 2;`,
  PLP: `${PULL_STATUS} cycles -= 2;`,
  NOP: "",
  LAX: "n = z = a = x = value;",
  LAS: "n = z = a = x = s &= value;",
  ANC: "n = z = a &= value; c = a >> 7;",
  ALR: "a &= value; c = a & 1; n = z = a >>= 1;",
  SBX: `x &= a; ${compare("x")} x = z;`,
  ARR: `value &= a; n = z = a = value >> 1 | c << 7; v = (a ^ value) >> 6 & 1; c = value >> 7;
if (d) { if ((value & 15) + (value & 1) > 5) a = a & 240 | a + 6 & 15;
c = +((value & 240) + (value & 16) > 80); a = a + c * 96 & 255; }`,
};

/** What each store writes. */
export const STORES: Readonly<Record<string, string>> = { STA: "a", STX: "x", STY: "y", SAX: "a & x" };

/** Instructions that change their operand. */
export const CHANGES: Readonly<Record<string, string>> = {
  ASL: "c = value >> 7; n = z = value = value << 1 & 255;",
  LSR: "c = value & 1; n = z = value >>= 1;",
  ROL: "value = value << 1 | c; c = value >> 8; n = z = value &= 255;",
  ROR: "value |= c << 8; c = value & 1; n = z = value >>= 1;",
  INC: "n = z = value = value + 1 & 255;",
  DEC: "n = z = value = value - 1 & 255;",
};

/** Undocumented instructions that change their operand as one instruction does, and then read it as another. */
export const PAIRS: Readonly<Record<string, readonly string[]>> = {
  SLO: ["ASL", "ORA"],
  RLA: ["ROL", "AND"],
  SRE: ["LSR", "EOR"],
  RRA: ["ROR", "ADC"],
  DCP: ["DEC", "CMP"],
  ISC: ["INC", "SBC"],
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
