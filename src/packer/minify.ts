import { type MinifyOptions, minify_sync } from "terser";

/** Names from a small alphabet are longer, but pack better. */
const shortName = (number: number): string =>
  (number < 26 ? "" : shortName(Math.floor(number / 26) - 1)) + String.fromCharCode(97 + (number % 26));

/** The minifier changes the options that it is given, so these are made afresh. */
export const shortNames = () => ({ nth_identifier: { get: shortName } });

export const minified = (script: string, options: MinifyOptions): string => minify_sync(script, options).code ?? "";

/** One way of declaring packs better than two. */
export const withoutConst = (script: string): string => script.replace(/(?<=^|[;{}(])const(?= \w+[=, ]|[[{])/g, "let");
