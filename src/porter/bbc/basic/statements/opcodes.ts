// The 6502's instructions as the assembler knows them, which are the documented ones in the processor's own table.
import { EVERY_INSTRUCTION } from "../../cpu/decode.ts";
import { lookUp } from "../../cpu/table.ts";

export type Mode = "A" | "#" | "zp" | "zp,X" | "zp,Y" | "abs" | "abs,X" | "abs,Y" | "(zp,X)" | "(zp),Y" | "(abs)";

export type Opcodes = Partial<Record<Mode | "none" | "rel", number>>;

/** The processor skips the byte after BRK, but the assembler supplies none. Only one of the NOPs is documented. */
const EXCEPTIONS: Readonly<Record<string, Opcodes>> = { BRK: { none: 0x00 }, NOP: { none: 0xea } };

/** Gives nothing for a name that is no documented instruction. */
export function opcodesOf(mnemonic: string): Opcodes | undefined {
  let opcodes: Opcodes | undefined;
  for (let opcode = 0; opcode < 256; opcode++) {
    const [name, mode] = lookUp(EVERY_INSTRUCTION, opcode);
    // No documented opcode ends in binary 11.
    if (name !== mnemonic || (opcode & 3) === 3 || /-|SH/.test(name)) continue;
    opcodes = { ...opcodes, [mode === "none" && name in EVERY_INSTRUCTION.changes ? "A" : mode]: opcode };
  }
  return EXCEPTIONS[mnemonic] ?? opcodes;
}
