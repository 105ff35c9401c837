// Where the values in the registers came from, told by following the code backwards.
import { fallsThrough, type Instruction, targetOf } from "./decode.ts";
import type { Survey } from "./survey.ts";

/** The instructions that lead to an address, the nearest first. */
export type Path = readonly Instruction[];

const LONGEST_PATH = 16;
const MOST_PATHS = 200;

const CHANGES_REGISTER: Readonly<Record<string, RegExp>> = {
  A: /^(LDA|ADC|SBC|AND|ORA|EOR|T[XY]A|PLA|JSR|(ASL|LSR|RO.) none)/,
  X: /^(LDX|INX|DEX|T[AS]X|JSR)/,
  Y: /^(LDY|INY|DEY|TAY|JSR)/,
};

export const changes = (register: string, { name, mode }: Instruction): boolean =>
  CHANGES_REGISTER[register].test(`${name} ${mode}`);

/** Every way of reaching an address, each as far back as `isEnough` wants. Gives `undefined` if one cannot be followed. */
export function pathsTo(
  address: number,
  { code, entries }: Survey,
  isEnough: (path: Path) => boolean,
): Path[] | undefined {
  const instructions = [...code.values()];
  const paths: Path[] = [];
  const unfinished: Path[] = [[]];
  for (const path of unfinished) {
    const at = path.at(-1)?.address ?? address;
    if (entries.has(at) || path.length > LONGEST_PATH || unfinished.length > MOST_PATHS) return undefined;
    for (const before of instructions) {
      // A call changes no register on the way in, as a jump does not.
      const isCall = before.name === "JSR" && before.operand === at;
      if (!isCall && targetOf(before) !== at && !(before.next === at && fallsThrough(before))) continue;
      const longer = [...path, isCall ? { ...before, name: "JMP" } : before];
      (isEnough(longer) ? paths : unfinished).push(longer);
    }
  }
  return paths;
}

/** Each set of values that some registers, such as "XY", can have at an address, if the code spells them all out. */
export function valuesAt(address: number, registers: string, found: Survey): number[][] | undefined {
  const settersOn = (path: Path): (Instruction | undefined)[] =>
    [...registers].map((register) => path.find((instruction) => changes(register, instruction)));
  const setters = pathsTo(address, found, (path) => !settersOn(path).includes(undefined))?.map(settersOn);
  const isConstant = setters?.flat().every((setter) => setter?.name.startsWith("LD") && setter.mode === "#");
  return isConstant ? setters?.map((each) => each.map((setter) => Number(setter?.operand))) : undefined;
}
