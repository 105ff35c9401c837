// The machine that was left on each disc. Whatever happens to it, the files that the program saved are kept elsewhere.
import { createStore, del, get, promisifyRequest } from "idb-keyval";
import { isRecord } from "../../core/index.ts";
import type { Machine, PortState } from "../../porter/index.ts";
import type { Suspension } from "../player/suspension.ts";

const VERSION = 1;
const store = createStore("bedroom-arcade-machines", "machines");

/** From here up is the porter's stand-in for the operating system. */
const OS_START = 0xc000;

const UNUSABLE =
  "The game that was left on this disc is damaged, or is from another version of the arcade, so the disc has started " +
  "afresh. Its saved files are safe. The old game is kept, and no other will be, until you restart with BREAK.";

/** Whether `stored` has all the parts that `model` has. What may be `null` or absent is let through. */
function hasShapeOf(model: unknown, stored: unknown): boolean {
  if (model === undefined || model === null || stored === null) return true;
  if (stored === undefined || (stored as object).constructor !== model.constructor) return false;
  const isPlain = model.constructor === Object;
  return !isPlain || Object.entries(model).every(([key, part]) => hasShapeOf(part, (stored as never)[key]));
}

/** A machine from another version of the porter may lack parts, or be in the middle of a routine that has moved. */
export function isUsable(record: unknown, fresh: Machine): record is { data: Machine } {
  if (!isRecord(record) || record.version !== VERSION) return false;
  const { bbc, cpu, filing } = (record.data ?? {}) as Machine;
  const model = { ...fresh, bbc: { ...fresh.bbc, waiting: {} } };
  if (!(bbc?.memory && cpu && filing && hasShapeOf(model, record.data))) return false;
  return fresh.bbc.memory.every((byte, at) => at < OS_START || byte === bbc.memory[at]);
}

export const discardMachine = (id: string): Promise<void> => (async () => del(id, store))().catch(() => undefined);

export interface Suspended extends Suspension {
  /** Whether a game was left that will be carried on. */
  readonly isWaiting: boolean;
  /** Throws away the machine that is kept, and keeps no more. */
  discard(): Promise<void>;
}

/** `fresh` is the disc's machine as it is ported today, and `wake` readies the one that was left for playing on. */
export async function openSuspended(
  id: string,
  fresh: Machine,
  wake: (machine: Machine) => unknown,
  report: (problem: string) => void,
): Promise<Suspended> {
  // Where storage is forbidden, even asking throws.
  const record = await (async () => get(id, store))().catch(() => undefined);
  const left = isUsable(record, fresh) ? record.data : undefined;
  let isKeeping = record === undefined || left !== undefined;
  let hasPlayed = false;
  if (!isKeeping) report(UNUSABLE);

  const write = async (data: Machine): Promise<void> =>
    store("readwrite", (machines) => {
      machines.put({ version: VERSION, data }, id);
      // A page that is closing cannot wait to commit in the usual way.
      machines.transaction.commit();
      return promisifyRequest(machines.transaction);
    });

  return {
    isWaiting: left !== undefined,
    take: () => left && { setup: wake(left), recording: { inputs: [], ends: [] } },
    keep({ run, state }) {
      const { machine, fault } = state as PortState;
      hasPlayed ||= Boolean(run?.timeline.now.ticks);
      if (!isKeeping || !hasPlayed || fault) return;
      write(machine).catch(() => report("This game cannot be kept: this browser's storage is turned off or full."));
    },
    // There is one place for each disc, and the tab that stopped last has it.
    wasTaken: () => false,
    clear: () => void discardMachine(id),
    discard() {
      isKeeping = false;
      return discardMachine(id);
    },
  };
}
