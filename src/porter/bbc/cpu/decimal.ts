// Decimal mode. The NMOS chip takes its flags from sums that are only partly adjusted.
import { documented, type InstructionSet, READS } from "./table.ts";

const ADD = `z = a + value + c & 255; low = (a & 15) + (value & 15) + c;
n = sum = (a & 240) + (value & 240) + (low > 9 ? (low + 6 & 15) + 16 : low);
v = ((a ^ sum) & (value ^ sum)) >> 7 & 1; c = sum > 159 ? 1 : 0; a = sum + c * 96 & 255;`;

/** Its flags are those of the binary subtraction. */
const SUBTRACT = `low = (a & 15) - (value & 15) + c - 1;
low = (a & 240) - (value & 240) + (low < 0 ? (low - 6 & 15) - 16 : low);
${READS.SBC} a = (low < 0 ? low - 96 : low) & 255;`;

export const withDecimal = (): InstructionSet => documented(ADD, SUBTRACT);
