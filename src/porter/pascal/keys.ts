// The PC's keys in a script such as "3s RETURN LEFT:500ms CLICK:200,120".
import { SCAN_CODES, SHIFTED, UNSHIFTED } from "../../machines/pc/input/scan-codes.ts";
import { parseKeyScript, type ScriptStep } from "../key-script.ts";
import { PortError } from "../problems.ts";
import type { PcKey } from "./launch.ts";

/** Besides these, a key goes by its character, or by its `KeyboardEvent.code` in any letter case. */
const NAMES: Readonly<Record<string, string>> = {
  RETURN: "Enter",
  ESC: "Escape",
  UP: "ArrowUp",
  DOWN: "ArrowDown",
  LEFT: "ArrowLeft",
  RIGHT: "ArrowRight",
  SHIFT: "ShiftLeft",
  LSHIFT: "ShiftLeft",
  RSHIFT: "ShiftRight",
  CTRL: "ControlLeft",
  LCTRL: "ControlLeft",
  RCTRL: "ControlRight",
  ALT: "AltLeft",
  LALT: "AltLeft",
  RALT: "AltRight",
  CAPS: "CapsLock",
  INS: "Insert",
  DEL: "Delete",
  PGUP: "PageUp",
  PGDN: "PageDown",
};

/** With no text, it types what an American keyboard does. */
const keyAt = (code: string): PcKey => ({ code, text: "" });

const codeOfScan = (wanted: number): string | undefined => [...SCAN_CODES].find(([, scan]) => scan === wanted)?.[0];

function keysForCharacter(character: string): PcKey[] {
  const plain = codeOfScan(UNSHIFTED.indexOf(character.toLowerCase()));
  if (plain) return [keyAt(plain)];
  const shifted = codeOfScan(SHIFTED.indexOf(character));
  return shifted ? [keyAt("ShiftLeft"), keyAt(shifted)] : [{ code: "", text: character }];
}

function keysCalled(name: string): PcKey[] {
  if (name.length === 1) return keysForCharacter(name);
  const [, x, y] = /^CLICK:(\d{1,4}),(\d{1,4})$/i.exec(name) ?? [];
  if (x) return [{ x: Number(x), y: Number(y) }];
  const capitals = name.toUpperCase();
  const code = NAMES[capitals] ?? [...SCAN_CODES.keys()].find((known) => known.toUpperCase() === capitals);
  if (code) return [keyAt(code)];
  throw new PortError(
    `"${name}" is not a wait such as 2s, a click such as CLICK:200,120, or a PC key such as A, SPACE, RETURN, ESC or F1.`,
  );
}

export const parsePcKeys = (script: string): ScriptStep<PcKey>[] => parseKeyScript(script, keysCalled);
