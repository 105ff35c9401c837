import { type MinifyOptions, minify_sync } from "terser";

export const LOWER_CASE = "abcdefghijklmnopqrstuvwxyz";

const nameIn = (letters: string, number: number): string =>
  (number < letters.length ? "" : nameIn(letters, Math.floor(number / letters.length) - 1)) +
  letters[number % letters.length];

/** Names from a small alphabet, given out in order, are longer but pack better. */
export const shortNames = (letters = LOWER_CASE) => ({
  nth_identifier: { get: (number: number) => nameIn(letters, number) },
});

export const minified = (script: string, options: MinifyOptions): string => minify_sync(script, options).code ?? "";

/** One way of declaring packs better than two. */
export const withoutConst = (script: string): string => script.replace(/(?<=^|[;{}(])const(?= \w+[=, ]|[[{])/g, "let");
