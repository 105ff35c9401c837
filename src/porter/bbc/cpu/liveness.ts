// Most flags that an instruction sets are set again before anything reads them. This finds those, and drops them.
import { fallsThrough, type Instruction, targetOf } from "./decode.ts";
import { actionOf } from "./statements.ts";
import { BRANCHES } from "./table.ts";

/** A set of flags has a bit for each of these. */
const FLAGS = ["n", "z", "c", "v"];
const ALL = 15;

const bitOf = (word: string): number => (FLAGS.includes(word) ? 1 << FLAGS.indexOf(word) : 0);
const flagsIn = (text: string): number => (text.match(/\w+/g) ?? []).reduce((set, word) => set | bitOf(word), 0);

interface Pruned {
  readonly action: string;
  /** The flags that are needed before it. */
  readonly needed: number;
}

/** There are few actions, and few sets of flags. */
const PRUNED = new Map<string, Pruned>();

function prune(action: string, neededAfter: number): Pruned {
  const key = neededAfter + action;
  const known = PRUNED.get(key);
  if (known) return known;
  const kept: string[] = [];
  let needed = neededAfter;
  for (const statement of (action.match(/\S[^;]*;/g) ?? []).reverse()) {
    const targets = statement.split(" = ");
    const value = targets.pop() as string;
    const wanted = targets.filter((target) => !bitOf(target) || bitOf(target) & needed);
    if (!wanted.length) continue;
    needed = (needed & ~flagsIn(targets.join())) | flagsIn(value);
    kept.unshift([...wanted, value].join(" = "));
  }
  const pruned = { action: kept.join(" "), needed };
  PRUNED.set(key, pruned);
  return pruned;
}

/**
 * Each instruction's action, without the flags that nothing reads. All are needed wherever control leaves the code,
 * and before each instruction that `needsAll`.
 */
export function liveActions(code: readonly Instruction[], needsAll: (instruction: Instruction) => boolean): string[] {
  const needed = new Map(code.map(({ address }) => [address, 0]));
  const neededAt = (address?: number): number => needed.get(address ?? -1) ?? ALL;
  const actions = code.map(() => "");
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (let at = code.length - 1; at >= 0; at--) {
      const instruction = code[at];
      const { address, next, name } = instruction;
      const onward = fallsThrough(instruction) ? neededAt(next) : 0;
      const away = /^J|RT/.test(name) || BRANCHES[name] ? neededAt(targetOf(instruction)) : 0;
      const pruned = prune(actionOf(instruction), onward | away);
      const before = needsAll(instruction) ? ALL : pruned.needed | flagsIn(BRANCHES[name] ?? "");
      actions[at] = pruned.action;
      isSettled &&= before === needed.get(address);
      needed.set(address, before);
    }
  }
  return actions;
}
