// The BBC Micro's keys in a script such as "5s SPACE 2s Z:500ms SHIFT+1".
import { keyAt, keyNumber } from "../../../machines/bbc/index.ts";
import { parseKeyScript, type ScriptStep } from "../../key-script.ts";
import { PortError } from "../../problems.ts";
import { BREAK } from "../program.ts";

export type KeyStep = ScriptStep<number>;

const OTHER_NAMES: Readonly<Record<string, string>> = {
  ENTER: "RETURN",
  ESC: "ESCAPE",
  DEL: "DELETE",
  CAPS: "CAPSLOCK",
};

function keyCalled(name: string): number {
  const capitals = name.toUpperCase();
  if (capitals === "BREAK") return BREAK;
  const key = keyNumber(OTHER_NAMES[capitals] ?? capitals) ?? keyNumber(name.toLowerCase()) ?? keyAt(name);
  if (key !== undefined) return key;
  throw new PortError(
    `"${name}" is neither a wait, such as 2s or 500ms, nor a BBC key, such as A, 1, SPACE, RETURN, SHIFT, LEFT or f0.`,
  );
}

export const parseKeys = (script: string): KeyStep[] => parseKeyScript(script, keyCalled);

/** The keys that are down in each centisecond. */
export function* keysByCentisecond(steps: readonly KeyStep[]): Generator<readonly number[]> {
  for (const { keys, centiseconds } of steps) for (let count = 0; count < centiseconds; count++) yield keys;
}

/** The keys that are down as each frame begins. */
export function* keysByFrame(steps: readonly KeyStep[]): Generator<readonly number[]> {
  let centiseconds = 0;
  for (const keys of keysByCentisecond(steps)) if (centiseconds++ % 2 === 0) yield keys;
}
