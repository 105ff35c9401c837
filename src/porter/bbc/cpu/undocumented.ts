// The instructions that the NMOS 6502 has by accident.
import { compare, type InstructionSet, splitOpcodes } from "./table.ts";

/** The lines for the opcodes whose low bits are 11. */
const OPCODES = `\
(zp,X) SLO RLA SRE RRA SAX LAX DCP ISC
zp SLO RLA SRE RRA SAX LAX DCP ISC
# ANC ANC ALR ARR ANE LXA SBX SBC
abs SLO RLA SRE RRA SAX LAX DCP ISC
(zp),Y SLO RLA SRE RRA SHA LAX DCP ISC
zp,X SLO RLA SRE RRA SAX:zp,Y LAX:zp,Y DCP ISC
abs,Y SLO RLA SRE RRA TAS LAS DCP ISC
abs,X SLO RLA SRE RRA SHA:abs,Y LAX:abs,Y DCP ISC`;

/** The bits of A that ANE and LXA take as set. They differ from chip to chip, and these are the usual ones. */
const FLOATING_BITS = 0xee;

/** What is stored is masked by one more than the page of `base`, and becomes the page if the index carries. */
const maskedByPage = (registers: string): string =>
  `value = ${registers} & (base >> 8) + 1; if ((base ^ address) >> 8) address = value << 8 | address & 255;`;

export const withUndocumented = ({ opcodes, reads, stores, changes }: InstructionSet): InstructionSet => ({
  opcodes: [...opcodes, ...splitOpcodes(OPCODES)],
  reads: {
    ...reads,
    LAX: "n = z = a = x = value;",
    LAS: "n = z = a = x = s = s & value;",
    ANC: "n = z = a = a & value; c = a >> 7;",
    ALR: "sum = a & value; c = sum & 1; n = z = a = sum >> 1;",
    SBX: `sum = a & x; ${compare("sum")} x = sum - value & 255;`,
    ANE: `n = z = a = (a | ${FLOATING_BITS}) & x & value;`,
    LXA: `n = z = a = x = (a | ${FLOATING_BITS}) & value;`,
    ARR: `value &= a; n = z = a = value >> 1 | c << 7; v = (a ^ value) >> 6 & 1; c = value >> 7;
if (d) { if ((value & 15) + (value & 1) > 5) a = a & 240 | a + 6 & 15;
c = (value & 240) + (value & 16) > 80 ? 1 : 0; a = a + c * 96 & 255; }`,
  },
  stores: {
    ...stores,
    SAX: "value = a & x;",
    SHA: maskedByPage("a & x"),
    SHX: maskedByPage("x"),
    SHY: maskedByPage("y"),
    TAS: `s = a & x; ${maskedByPage("s")}`,
  },
  changes: {
    ...changes,
    SLO: `${changes.ASL} ${reads.ORA}`,
    RLA: `${changes.ROL} ${reads.AND}`,
    SRE: `${changes.LSR} ${reads.EOR}`,
    RRA: `${changes.ROR} ${reads.ADC}`,
    DCP: `${changes.DEC} ${reads.CMP}`,
    ISC: `${changes.INC} ${reads.SBC}`,
  },
});
