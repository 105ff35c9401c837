import { type Bbc, BbcError, DISC_PAGE, LOWEST_FREE_PAGE } from "./machine.ts";
import { osbyte } from "./osbyte.ts";

/** Runs a command that is not the operating system's own, such as LOAD. Returns false if it knows none by that name. */
export type OtherCommands = (command: string) => boolean;

/** Gives false to wait. */
type Command = (bbc: Bbc, rest: string) => boolean;

const badCommand = (): BbcError => new BbcError(254, "Bad command");

function fx(bbc: Bbc, rest: string): boolean {
  if (!/^\d+(\s*[ ,]\s*\d+){0,2}$/.test(rest)) throw badCommand();
  const [a, x, y] = rest.split(/\D+/).map(Number);
  if (a > 255 || x > 255 || y > 255) throw badCommand();
  const result = osbyte(bbc, a, x, y);
  if (result?.known === false) throw badCommand();
  return result !== undefined;
}

/** In a key's text, "|M" is CTRL-M, "|?" is DELETE, "||" is a bar, and "|!" adds 128 to what follows. */
function keyText(text: string): number[] {
  return [...text.replace(/^"(.*)"$/, "$1").matchAll(/(\|!)?(\|)?(.)/g)].map(([, high, bar, character]) => {
    const code = character.charCodeAt(0);
    const plain = !bar || character === "|" || code < 63 ? code : character === "?" ? 127 : code & 31;
    return plain | (high ? 128 : 0);
  });
}

function key(bbc: Bbc, rest: string): boolean {
  const [, number, text] = /^(\d+)[ ,]*(.*)$/.exec(rest) ?? [];
  if (!(Number(number) < 16)) throw new BbcError(251, "Bad key");
  bbc.keyboard.functionKeys[Number(number)] = keyText(text);
  return true;
}

/** With the fewest letters that may stand before a full stop. */
const COMMANDS: readonly (readonly [name: string, shortest: number, run: Command])[] = [
  ["FX", 1, fx],
  ["KEY", 1, key],
  ["TAPE", 1, (bbc) => fx(bbc, "140")],
  ["TV", 2, (bbc) => fx(bbc, "144")],
  ["DISC", 3, (bbc) => fx(bbc, `${LOWEST_FREE_PAGE} ${DISC_PAGE}`)],
  ["DISK", 4, (bbc) => fx(bbc, `${LOWEST_FREE_PAGE} ${DISC_PAGE}`)],
];

/** OSCLI: runs a star command. Returns false where the real call would wait: let time pass, and call again. */
export function oscli(bbc: Bbc, line: string, others?: OtherCommands): boolean {
  const command = line.replace(/^[ *]+/, "").replace(/\r.*/s, "");
  if (command === "" || command.startsWith("|")) return true;
  const [, word, stop, rest] = /^([a-z]*)(\.?)\s*(.*)/is.exec(command) ?? [];
  const typed = word.toUpperCase();
  for (const [name, shortest, run] of COMMANDS) {
    const matches = stop ? typed.length >= shortest && name.startsWith(typed) : typed === name;
    if (matches) return run(bbc, name === "KEY" ? rest : rest.trim());
  }
  if (others?.(command)) return true;
  throw badCommand();
}
