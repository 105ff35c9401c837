// Numbers to text and back, as Write, Str, Read and Val do it.
import { roundToReal } from "./values.ts";

interface Precision {
  /** Significant digits. Any more are printed as zeros. */
  readonly digits: number;
  readonly mostDecimals: number;
  readonly exponentDigits: number;
  readonly usualWidth: number;
}

const SOFTWARE: Precision = { digits: 11, mostDecimals: 11, exponentDigits: 2, usualWidth: 17 };
const COPROCESSOR: Precision = { digits: 18, mostDecimals: 216, exponentDigits: 4, usualWidth: 23 };

/** The first `count` digits, rounded half up, and the power of ten of the first. */
function digitsOf(value: number, count: (exponent: number) => number, { digits }: Precision): [string, number] {
  // Borland scales a small Real up first, and the rounding of that decides which way an inexact half goes.
  const isSoftware = digits === SOFTWARE.digits;
  const scale = isSoftware && value > 0 && value < 1 ? -Math.floor(Math.log10(value)) : 0;
  const scaled = scale ? roundToReal(value * 10 ** scale) : value;
  const [mantissa, power] = scaled.toExponential(isSoftware ? 13 : undefined).split("e");
  const exponent = Number(power) - scale;
  const wanted = Math.min(count(exponent), digits);
  if (wanted < 0) return ["", exponent];
  const all = mantissa.replace(".", "").padEnd(wanted + 1, "0");
  const text = String(BigInt(all.slice(0, wanted)) + (all[wanted] >= "5" ? 1n : 0n));
  return [text, text.length > wanted && text !== "0" ? exponent + 1 : exponent];
}

function fixed(value: number, decimals: number, precision: Precision): string {
  const [digits, exponent] = digitsOf(value, (power) => power + 1 + decimals, precision);
  const scaled = digits.padEnd(exponent + 1 + decimals, "0").padStart(decimals + 1, "0");
  return decimals ? `${scaled.slice(0, -decimals)}.${scaled.slice(-decimals)}` : scaled;
}

function scientific(value: number, width: number, precision: Precision): string {
  const decimals = Math.max(1, Math.min(width - 5 - precision.exponentDigits, precision.digits - 1));
  const [digits, exponent] = digitsOf(value, () => decimals + 1, precision);
  const power = String(Math.abs(exponent)).padStart(precision.exponentDigits, "0");
  return `${digits[0]}.${digits.slice(1, decimals + 1).padEnd(decimals, "0")}E${exponent < 0 ? "-" : "+"}${power}`;
}

export function formatReal(usesCoprocessor: boolean, value: number, width?: number, decimals = -1): string {
  const precision = usesCoprocessor ? COPROCESSOR : SOFTWARE;
  const size = Math.abs(value);
  let text: string;
  if (!Number.isFinite(value)) text = Number.isNaN(value) ? "NAN" : "INF";
  else if (decimals >= 0) text = fixed(size, Math.min(decimals, precision.mostDecimals), precision);
  else text = scientific(size, width ?? (decimals < -1 ? 0 : precision.usualWidth), precision);
  return ((value < 0 ? "-" : decimals < 0 ? " " : "") + text).padStart(width ?? 0);
}

/** `position` is 0, or else where the text stops being a number, counting from 1. */
export interface Parsed {
  readonly value: number;
  readonly position: number;
}

export function parseInteger(text: string): Parsed {
  const [start, sign, dollar] = /^ *([+-]?)(\$?)/.exec(text) ?? [""];
  let value = 0;
  let index = start.length;
  do {
    const digit = Number.parseInt(text[index] ?? "", dollar ? 16 : 10);
    value = value * (dollar ? 16 : 10) + digit;
    if (!(value <= (dollar ? 0xffff_ffff : sign === "-" ? 2 ** 31 : 2 ** 31 - 1)))
      return { value: 0, position: index + 1 };
  } while (++index < text.length);
  return { value: (sign === "-" ? -value : value) | 0, position: 0 };
}

export function parseReal(text: string): Parsed {
  const [start] = /^ *[+-]?(?:(?:\d+\.?\d*|\.\d*)(?:e[+-]?\d*)?)?/i.exec(text) ?? [""];
  const value = Number(start);
  return start === text && text.trim() && Number.isFinite(value)
    ? { value, position: 0 }
    : { value: 0, position: start.length + 1 };
}
