// A ported program's unfinished game is kept as its whole machine.
import type { Snapshots } from "../../core/replay/support.ts";
import { createPortGame, type PortState } from "./game.ts";
import type { Machine } from "./machine.ts";
import { fromVersion1 } from "./migrate.ts";
import type { Program } from "./program.ts";
import type { SavedFile } from "./saves.ts";

/**
 * The first brings a machine of version 1 to version 2, and so on. Each is also given the same program's machine as it
 * is ported today. Add one whenever a part of `Machine` is added or changes its meaning.
 */
const MIGRATIONS: readonly ((old: never, fresh: Machine) => unknown)[] = [fromVersion1];

/** From here up is the porter's stand-in for the operating system. */
const OS_START = 0xc000;

/** Whether `stored` has all the parts that `model` has. What may be `null` or absent is let through. */
function hasShapeOf(model: unknown, stored: unknown): boolean {
  if (model === undefined || model === null || stored === null) return true;
  if (stored === undefined || (stored as object).constructor !== model.constructor) return false;
  const isPlain = model.constructor === Object;
  return !isPlain || Object.entries(model).every(([key, part]) => hasShapeOf(part, (stored as never)[key]));
}

/** A machine from another version of the porter may lack parts, or be in the middle of a routine that has moved. */
function isUsable(stored: unknown, fresh: Machine): stored is Machine {
  const { bbc, cpu, filing } = (stored ?? {}) as Machine;
  const model = { ...fresh, bbc: { ...fresh.bbc, waiting: {} } };
  if (!(bbc?.memory && cpu && filing && hasShapeOf(model, stored))) return false;
  return fresh.bbc.memory.every((byte, at) => at < OS_START || byte === bbc.memory[at]);
}

export const portSnapshots = ({ machine: fresh }: Pick<Program, "machine">): Snapshots<PortState, SavedFile[]> => ({
  version: MIGRATIONS.length + 1,
  take: ({ machine, fault }) => (fault ? undefined : machine),

  restore(snapshot, version, saved) {
    if (version < 1 || version > MIGRATIONS.length + 1) return undefined;
    const migrations = MIGRATIONS.slice(version - 1);
    const machine = migrations.reduce((old, migrate) => migrate(old as never, fresh), structuredClone(snapshot));
    if (!isUsable(machine, fresh)) return undefined;
    const { bbc, filing } = machine;
    // The loudspeaker's chip is a new one.
    bbc.sound.writes = [...bbc.sound.registers.entries()];
    // It gets the saved files as they are now, unless it is in the middle of one.
    return createPortGame({ title: "", machine }).start(filing.channels.some(Boolean) ? [] : saved, 0);
  },
});
