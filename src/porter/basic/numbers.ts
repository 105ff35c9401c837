// Numbers as text, and text as numbers.

export const DEFAULT_FORMAT = 0x90a;

const NUMBER = /^ *[-+]?(\d+\.?\d*|\.\d+)(E[-+]?\d+)?/;

/** VAL. */
export const numberIn = (text: string): number => Number(NUMBER.exec(text)?.[0] ?? 0);

export const hexadecimal = (value: number): string => (value >>> 0).toString(16).toUpperCase();

/** `format` is as in @%: its second byte is the digits, and its third chooses general, exponent or fixed. */
export function decimal(value: number, format: number): string {
  const [digits, style] = [Math.min((format >> 8) & 255, 10), (format >> 16) & 3];
  if (style === 2) return value.toFixed(digits);
  const exponential = value.toExponential((digits || 10) - 1);
  const [mantissa, exponent] = exponential.split("e").map(Number);
  if (style === 1) return exponential.replace(/e\+?/, "E");
  return exponent < -1 || exponent >= (digits || 10) ? `${mantissa}E${exponent}` : String(Number(exponential));
}
