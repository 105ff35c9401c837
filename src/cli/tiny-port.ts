// A tiny port's script is bundled from a few lines that name its parts and pass them in.
import { build } from "esbuild";
import { bbcPageValue } from "../packer/bbc-page.ts";
import type { PageContents } from "../packer/contents.ts";
import { valueBytes } from "../packer/port-page.ts";
import { machineLiteral } from "../porter/bbc/literal.ts";
import type { Machine } from "../porter/bbc/machine.ts";
import { lighten, partsExpression } from "../porter/bbc/tiny/light/compose.ts";
import type { TinyProgram } from "../porter/bbc/tiny/port-tiny.ts";
import { pageBundling } from "./bundle.ts";
import { minifyFurther } from "./minify.ts";

const IMPORTS = `
  import { blankMemory } from "./porter/bbc/machine.js";
  import * as stock from "./porter/bbc/tiny/light/stock.js";
  import { lightMachine, machineWithChips, wholeMachine } from "./standalone/tiny/machines.js";
  import { playTiny } from "./standalone/tiny/shell.js";`;

interface Contents {
  /** An expression for the function that `playTiny` takes. */
  readonly switchOn: string;
  readonly data: Uint8Array;
}

/** The machine's bytes go in the data, where the compressor expects 6502 code, and the rest of it in the script. */
function snapshot(machine: Pick<Machine, "bbc">, hasRom: boolean, start: (literal: string) => string): Contents {
  const data: number[] = [];
  const [memory, literal] = machineLiteral(machine, {
    hasRom,
    filled: (array, stretches) =>
      stretches.reduce((inner, [at, bytes]) => {
        const first = data.length;
        for (const byte of bytes) data.push(byte);
        return `fill(${inner}, ${at}, ${first}, ${data.length})`;
      }, array),
  });
  const switchOn = `(data) => {
    const fill = (array, at, first, end) => (array.set(data.subarray(first, end), at), array);
    const memory = ${memory};
    return ${start(literal)};
  }`;
  return { switchOn, data: Uint8Array.from(data) };
}

function contentsOf({ machine, needs }: TinyProgram): Contents {
  if (needs.kind === "whole") return { switchOn: "wholeMachine", data: valueBytes(bbcPageValue(needs.launch)) };
  if (needs.kind === "chips")
    return snapshot(machine, true, (literal) => `machineWithChips(${literal}, ${needs.hasFiles})`);
  const parts = partsExpression(needs.parts);
  return snapshot(lighten(machine, needs.parts), false, (literal) => `lightMachine(${literal}, ${parts})`);
}

export async function tinyContents(program: TinyProgram): Promise<PageContents> {
  const { switchOn, data } = contentsOf(program);
  // Terser can drop a table's unused rows only while it can still see which calls have no effects.
  const { outputFiles } = await build(pageBundling(`${IMPORTS} playTiny(${switchOn});`));
  return { title: program.title, script: await minifyFurther(outputFiles[0].text), data };
}
