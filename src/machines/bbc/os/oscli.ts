import { defineFunctionKey } from "./function-keys.ts";
import { type Bbc, BbcError } from "./machine.ts";
import { osbyte } from "./osbyte.ts";

/** Runs a command that is not the operating system's own, such as LOAD. Returns false if it knows none by that name. */
export type OtherCommands = (command: string) => boolean;

/** In the order in which a shortened name is matched. Those with a number are other names for that OSBYTE. */
const COMMANDS: readonly (readonly [name: string, call?: number])[] = [
  ["CAT"],
  ["FX"],
  ["BASIC"],
  ["CODE", 136],
  ["EXEC"],
  ["HELP"],
  ["KEY"],
  ["LOAD"],
  ["LINE"],
  ["MOTOR", 137],
  ["OPT", 139],
  ["RUN"],
  ["ROM", 141],
  ["SAVE"],
  ["SPOOL"],
  ["TAPE", 140],
  ["TV", 144],
];

export const badCommand = (): BbcError => new BbcError(254, "Bad command");

/** A line without its leading spaces and stars. A comment gives "". */
export const commandIn = (line: string): string => line.replace(/^[ *]+/, "").replace(/^\|.*|\r.*/s, "");

/** Which of some names a command starts with, in full or shortened by a full stop, and what follows it. */
export function matchCommand(command: string, names: readonly string[]): { name?: string; rest: string } {
  const [, word, stop, rest] = /^([a-z]*)(\.?) *(.*)/is.exec(command) as string[];
  const typed = word.toUpperCase();
  return { name: names.find((name) => (stop ? name.startsWith(typed) : name === typed)), rest };
}

/** Which of the operating system's own commands this is. For one that is an OSBYTE, `call` has A, X and Y. */
export function parseCommand(command: string): { name?: string; rest: string; call?: number[] } {
  if (command.startsWith("/")) return { name: "RUN", rest: command.slice(1) };
  const names = COMMANDS.map(([name]) => name);
  const { name, rest } = matchCommand(command, names);
  const number = COMMANDS.find(([known]) => known === name)?.[1];
  if (name !== "FX" && !number) return { name, rest };
  const text = number ? `${number} ${rest}` : rest;
  if (!/^\d+([ ,]+\d+){0,2}[ ,]*$/.test(text)) throw badCommand();
  const [a, x = 0, y = 0] = (text.match(/\d+/g) as string[]).map(Number);
  if (a > 255 || x > 255 || y > 255) throw badCommand();
  return { name, rest, call: [a, x, y] };
}

/** In a string, "|M" is CTRL-M, "|?" is DELETE, "||" is a bar, and "|!" adds 128 to what follows. */
export const STRING_CHARACTER = /(\|!)?(\|)?(.)/gs;

export function characterIn([, high, bar, character]: readonly string[]): number {
  const code = character.charCodeAt(0);
  const plain = !bar || character === "|" || code < 63 ? code : character === "?" ? 127 : code & 31;
  return plain | (high ? 128 : 0);
}

function defineKey(bbc: Bbc, rest: string): void {
  const [, number, text] = /^(\d+) *,? *(.*)$/s.exec(rest) ?? [];
  if (!number) throw new BbcError(251, "Bad key");
  const bare = text.replace(/^"(.*)".*$/s, (_, quoted: string) => quoted.replaceAll('""', '"'));
  defineFunctionKey(bbc, Number(number), [...bare.matchAll(STRING_CHARACTER)].map(characterIn));
}

/** OSCLI: runs a star command. Returns false where the real call would wait: let time pass, and call again. */
export function oscli(bbc: Bbc, line: string, others?: OtherCommands): boolean {
  const command = commandIn(line);
  const { name, rest, call } = command ? parseCommand(command) : { name: "", rest: "" };
  if (call) {
    const result = osbyte(bbc, call[0], call[1], call[2]);
    if (result?.known === false) throw badCommand();
    return result !== undefined;
  }
  if (name === "KEY") defineKey(bbc, rest);
  else if (command && !others?.(command) && !matchCommand(command, ["DISC", "DISK"]).name) throw badCommand();
  return true;
}
