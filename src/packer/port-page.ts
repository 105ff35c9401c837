// The prebuilt script has a switch, HAS("part"), on each optional part. Once they are thrown and the machine is written
// in, the minifier drops whatever the program cannot reach.

import type { MinifyOptions } from "terser";
import { machineLiteral } from "../porter/literal.ts";
import { join } from "../porter/media/medium.ts";
import type { Program } from "../porter/program.ts";
import { dropParameters } from "./calls.ts";
import { foldFields } from "./fields.ts";
import { LOWER_CASE, minified, shortNames, withoutConst } from "./minify.ts";
import { type PageContents, packPage } from "./page.ts";
import { transformTree } from "./tree.ts";

/** The texts of parts/port.js and parts/unpack.js in the built site. */
export interface PortPageParts {
  readonly runtime: string;
  readonly unpacker: string;
}

/** Fields that the translator names in its text, besides those whose names are already short. */
const NAMED_IN_TEXT = ["none", "irq"];

/** Fields of ours that the minifier would spare, because something in a browser has one of the same name. */
const ONLY_OURS = `screen memory keyboard mode number address next name start stop left right top bottom origin action
pending video control palette frames columns rows base font down repeating channels queue level phase duration pitch
hold sync envelope cut waiting read write run jump step sample render send node settings events clock disabled
axes buttons line register value known carry files drive directory load bytes pointer file advance watch pixels
amplitude leftMargin topMargin expansion aspect`.split(/\s/);

/** The sound queues are empty at the start, so the machine does not show these. */
const IN_EVERY_NOTE = ["sync", "hold"];

/** A round of specialising that saves fewer characters than this is the last. */
const WORTHWHILE = 100;

const COMPRESS: MinifyOptions = {
  module: true,
  ecma: 2020,
  mangle: false,
  compress: {
    passes: 2,
    // These three make a longer script that packs smaller.
    comparisons: false,
    inline: 1,
    join_vars: false,
    pure_getters: true,
    unsafe: true,
    unsafe_arrows: true,
    unsafe_methods: true,
    lhs_constants: false,
  },
};

/** The fields that are the script's own, and not a browser's. */
function ownFields(script: string): Set<string> {
  const properties = { regex: /^[a-z][\w$]{2}/, reserved: NAMED_IN_TEXT, debug: true };
  const marked = minified(script, { compress: false, mangle: { properties } });
  return new Set([...ONLY_OURS, ...Array.from(marked.matchAll(/_\$(\w+)\$_/g), ([, field]) => field)]);
}

/** Shakes out what cannot be reached, and folds the fields, for as long as either gives the other more to do. */
function specialised(script: string, ours: ReadonlySet<string>, state: ReadonlySet<string>): string {
  const shaken = minified(script, COMPRESS);
  const folded = transformTree(shaken, (tree) => {
    foldFields(tree, ours, state);
    dropParameters(tree);
  });
  return folded.length < shaken.length - WORTHWHILE ? specialised(folded, ours, state) : folded;
}

function portScript({ parts, machine }: Program, runtime: string): Omit<PageContents, "title"> {
  const library = runtime.replace(/HAS\("(.+?)"\)/g, (_, part) => `${parts === "all" || parts.includes(part)}`);
  const stretches: Uint8Array[] = [];
  const [memory, literal] = machineLiteral(machine, {
    filled: (array, found) =>
      found.reduce((inner, [at, bytes]) => `fill(${inner}, ${at}, "#${stretches.push(bytes) - 1}")`, array),
  });
  const whole = `${library}
let taken = 0;
const fill = (array, at, length) => (array.set(data.subarray(taken, taken += length), at), array);
const memory = ${memory};
playPort(${literal});`.replace(/\b(cycles|stored)\b/g, (field) => field[0].toUpperCase());

  const ours = ownFields(whole);
  const state = new Set([...IN_EVERY_NOTE, ...Array.from(literal.matchAll(/(\w+):/g), ([, field]) => field)]);
  const properties = {
    regex: new RegExp(`^(${[...ours].join("|")})$`),
    builtins: true,
    ...shortNames(LOWER_CASE + LOWER_CASE.toUpperCase()),
  };
  const script = minified(parts === "all" ? whole : specialised(whole, ours, state), {
    ...COMPRESS,
    mangle: { ...shortNames(), properties },
  });

  const data = join(Array.from(script.matchAll(/"#(\d+)"/g), ([, number]) => stretches[Number(number)]));
  return { data, script: withoutConst(script.replace(/"#(\d+)"/g, (_, number) => `${stretches[number].length}`)) };
}

/** One HTML file that plays a ported program, with only the parts of the library that it may use. */
export const packPort = (program: Program, { runtime, unpacker }: PortPageParts): Uint8Array =>
  packPage({ title: program.title, isPicture: true, ...portScript(program, runtime) }, unpacker);
