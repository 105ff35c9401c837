// The prebuilt script has a switch, HAS("part"), on each optional part. Once they are thrown and the machine is written
// in, the minifier drops whatever the program cannot reach.
import { type MinifyOptions, minify_sync } from "terser";
import { machineLiteral } from "../porter/literal.ts";
import { join } from "../porter/media/medium.ts";
import type { Program } from "../porter/program.ts";
import { packPage } from "./page.ts";

/** The texts of parts/port.js and parts/unpack.js in the built site. */
export interface PortPageParts {
  readonly runtime: string;
  readonly unpacker: string;
}

/** Fields that translated code names in its text. */
const NAMED_IN_TEXT = ["cycles", "stored", "none"];

/** Fields of ours that the minifier would spare, because something in a browser has one of the same name. */
const ONLY_OURS = `screen memory keyboard mode number address next name start stop left right top bottom origin action
pending video control palette frames columns rows base font down repeating channels queue level phase duration pitch
hold sync envelope cut waiting read write run jump step sample render send node settings events clock disabled
axes buttons line register value known carry files drive directory load bytes pointer file advance watch pixels`;

/** Names from a small alphabet are longer, but pack better. */
const shortName = (number: number): string =>
  (number < 26 ? "" : shortName(Math.floor(number / 26) - 1)) + String.fromCharCode(97 + (number % 26));

const COMPRESS: MinifyOptions = {
  module: true,
  ecma: 2020,
  compress: {
    passes: 4,
    pure_getters: true,
    unsafe: true,
    unsafe_arrows: true,
    unsafe_methods: true,
    lhs_constants: false,
  },
  mangle: {
    nth_identifier: { get: shortName },
    properties: { regex: /^[a-z_][\w$]{2}/, reserved: NAMED_IN_TEXT, nth_identifier: { get: shortName } },
  },
};

const minified = (script: string, options: MinifyOptions): string => minify_sync(script, options).code ?? "";

function portScript(program: Program, runtime: string): { script: string; data: Uint8Array } {
  const { parts, machine } = program;
  const library = runtime.replace(/HAS\("(.+?)"\)/g, (_, part) => `${parts === "all" || parts.includes(part)}`);
  // Fields of the machine that no kept part mentions are left out too.
  const used = minified(`${library};playPort(self)`, { module: true, mangle: false });
  const data: Uint8Array[] = [];
  const [memory, literal] = machineLiteral(machine, {
    filled(array, stretches) {
      data.push(...stretches.map(([, bytes]) => bytes));
      return stretches.reduce((inner, [at, { length }]) => `fill(${inner}, ${at}, ${length})`, array);
    },
    keeps: (field) => new RegExp(`\\b${field}\\b`).test(used),
  });
  const whole = `${library}
let taken = 0;
const fill = (array, at, length) => (array.set(data.subarray(taken, taken += length), at), array);
const memory = ${memory};
playPort(${literal});`;
  const ours = new RegExp(`^(${ONLY_OURS.split(/\s/).join("|")})$`);
  // The first pass only disguises them, so that the second gives out all the short names.
  const disguised = minified(whole, {
    compress: false,
    mangle: { properties: { regex: ours, builtins: true, debug: true } },
  });
  return { script: minified(disguised, COMPRESS), data: join(data) };
}

/** One HTML file that plays a ported program, with only the parts of the library that it may use. */
export const packPort = (program: Program, { runtime, unpacker }: PortPageParts): Uint8Array =>
  packPage({ title: program.title, ...portScript(program, runtime) }, unpacker);
