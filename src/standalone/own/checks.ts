// Nothing checks a game's types on the way to its page, so the mistakes that would hang or blank it are named.
import type { Game, Tick } from "../../core/index.ts";
import { objectionToKey } from "../../core/key-codes.ts";
import { isRecord } from "../../core/save.ts";

const MEMBERS = ["id", "keys", "switches", "chip", "save", "start", "tick", "createPainter"] as const;

export function checkGame(game: Game): void {
  if (!isRecord(game)) throw new Error("The file's default export must be a Game.");
  const missing = MEMBERS.filter((member) => game[member] === undefined);
  if (missing.length) throw new Error(`The game has no ${missing.join(", ")}.`);
  if (typeof game.chip !== "function") throw new Error("The game's chip must be passed, not called.");
  for (const [button, codes] of Object.entries(game.keys)) {
    if (!Array.isArray(codes)) throw new Error(`The keys of "${button}" must be a list, in square brackets.`);
    const objection = codes.map(objectionToKey).find(Boolean);
    if (objection) throw new Error(objection);
  }
}

export function checkTick(tick: Tick): Tick {
  if (tick?.ms > 0 && tick.sound && tick.events) return tick;
  throw new Error("A tick must return { ms, sound, events }, with ms above 0.");
}

export function checkPicture(picture: unknown): unknown {
  if (isRecord(picture)) return picture;
  throw new Error("A painter must return its picture, as in return display(screen).");
}

/** The kinds that `structuredClone` gives back whole, besides arrays of bytes and numbers. */
const PLAIN_KINDS = [Object, Array, Map, Set, Date, RegExp, ArrayBuffer, undefined];

/** The path to a part of the state that a copy would lose or spoil, such as a function or a class's instance. */
export function spoiledByCopying(value: unknown, path = "state", seen = new Set()): string | undefined {
  if (typeof value === "function" || typeof value === "symbol") return path;
  if (typeof value !== "object" || !value || ArrayBuffer.isView(value) || seen.has(value)) return undefined;
  if (!PLAIN_KINDS.includes(Object.getPrototypeOf(value)?.constructor)) return path;
  seen.add(value);
  for (const [name, part] of Object.entries(value instanceof Map || value instanceof Set ? [...value] : value)) {
    const found = spoiledByCopying(part, `${path}.${name}`, seen);
    if (found) return found;
  }
  return undefined;
}
