import { transformSync } from "esbuild";
import * as audio from "../../src/audio/index.ts";
import * as core from "../../src/core/index.ts";
import * as bbc from "../../src/machines/bbc/index.ts";
import * as pc from "../../src/machines/pc/index.ts";
import * as spectrum from "../../src/machines/spectrum/index.ts";

const LIBRARIES = { audio, bbc, core, pc, spectrum };

/** Runs a module that has only public imports, and gives its exports. */
export function runModule(source) {
  const module = { exports: {} };
  const { code } = transformSync(source, { loader: "ts", format: "cjs" });
  Function("require", "module", code)((name) => LIBRARIES[name.replace("bedroom-arcade/", "")], module);
  return module.exports;
}

/** Far quicker than `toEqual` for pictures and sounds. */
export const isSame = (one, other) => Buffer.from(one.buffer).equals(Buffer.from(other.buffer));
