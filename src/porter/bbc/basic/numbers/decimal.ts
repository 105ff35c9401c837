// Reading and printing numbers, with the real conversions' own errors in the last digit.
import { type Numeric, real } from "../values.ts";
import { addUnrounded, round, tenth, timesTen } from "./real.ts";

/** Digits that come after the number has reached this are not gathered. */
const FULL = 0x18_0000_0000;

const NUMBER = /(\d*)(\.\d*)?(E[-+]?\d{0,2})?/y;

export interface NumberRead {
  readonly value: Numeric;
  readonly length: number;
  /** How often it was multiplied or divided by ten, which is what takes the time. */
  readonly scalings: number;
}

/** Reads the number with no sign that starts at `at`. */
export function readNumber(text: string, at: number): NumberRead {
  NUMBER.lastIndex = at;
  const [{ length }, whole, fraction = "", exponent = ""] = NUMBER.exec(text) as string[];
  if (!fraction && !exponent && Number(whole) < 2 ** 31) return { value: Number(whole), length, scalings: 0 };
  let x = 0;
  let power = (Number(exponent.slice(1)) || 0) - fraction.slice(1).length;
  for (const digit of whole + fraction.slice(1)) {
    if (x < FULL) x = x * 10 + Number(digit);
    else power++;
  }
  const scalings = x && Math.abs(power);
  for (let count = 0; count < scalings; count++) x = power > 0 ? timesTen(x) : tenth(x);
  return { value: real(round(x)), length, scalings };
}

/** VAL, which is also how INPUT takes a number. */
export function valueOfText(text: string): Numeric {
  const [start, sign] = /^ *([-+]?) */.exec(text) as string[];
  if (!/[\d.]/.test(text.charAt(start.length))) return 0;
  const { value } = readNumber(text, start.length);
  if (sign !== "-") return value;
  return typeof value === "number" ? -value | 0 : real(0 - value.real);
}

export const hexadecimal = (integer: number): string => (integer >>> 0).toString(16).toUpperCase();

// The styles of @%.
const GENERAL = 0;
const EXPONENT = 1;
const FIXED = 2;
const MOST_DIGITS = 10;

/** A size as a figure from 1 up to 10, and a power of ten. */
interface Scaled {
  readonly figure: number;
  readonly power: number;
}

function scaled(size: number): Scaled {
  let figure = size;
  let power = 0;
  while (figure !== 0 && (figure < 1 || figure >= 10)) {
    power += figure < 1 ? -1 : 1;
    figure = figure < 1 ? timesTen(figure) : tenth(figure);
  }
  return { figure, power };
}

/** Half a unit in the last place, for each count of digits. */
const HALVES = [5];
while (HALVES.length <= MOST_DIGITS) HALVES.push(tenth(HALVES[HALVES.length - 1]));

function rounded({ figure, power }: Scaled, count: number): Scaled {
  const sum = figure && addUnrounded(figure, HALVES[count]);
  return sum < 10 ? { figure: sum, power } : { figure: 1, power: power + 1 };
}

/** Peels digits off a fraction of 36 bits. */
function digitsOf(figure: number, count: number): string {
  const ONE = 2 ** 36;
  let digits = "";
  for (let rest = Math.floor(figure * ONE); digits.length < count; ) {
    const digit = Math.floor(rest / ONE);
    digits += digit;
    rest = (rest - digit * ONE) * 10;
  }
  return digits;
}

const withPoint = (digits: string, before: number): string => `${digits.slice(0, before)}.${digits.slice(before)}`;

function general(number: Scaled, count: number): string {
  const { figure, power } = rounded(number, count);
  const digits = digitsOf(figure, count);
  const isPlain = power >= -1 && power < count;
  const text = power === -1 ? `0.${digits}` : withPoint(digits, isPlain ? power + 1 : 1);
  return text.replace(/\.?0*$/, "") + (isPlain ? "" : `E${power}`);
}

function withExponent(number: Scaled, count: number): string {
  const { figure, power } = rounded(number, count);
  return `${withPoint(digitsOf(figure, count), 1)}E${`${power}`.padEnd(3)}`;
}

function fixed(number: Scaled, places: number): string {
  const count = places + number.power + 1;
  if (count > MOST_DIGITS) return general(number, MOST_DIGITS);
  const { figure, power } = count < 0 ? number : rounded(number, count);
  const digits = digitsOf(figure, places + power + 1).padStart(places + 1, "0");
  return withPoint(digits, digits.length - places);
}

/** A number in the style and with the digits that a value of @% asks for, not yet padded to its width. */
export function decimal(x: number, format: number): string {
  const styleByte = (format >> 16) & 255;
  const style = styleByte > FIXED ? GENERAL : styleByte;
  const asked = Math.min((format >> 8) & 255, MOST_DIGITS);
  const number = scaled(Math.abs(x));
  const sign = x < 0 ? "-" : "";
  if (style === FIXED) return sign + fixed(number, asked);
  return sign + (style === EXPONENT ? withExponent : general)(number, asked || MOST_DIGITS);
}
