/** How one kind of thing is kept between visits. `Saved` must survive JSON. */
export interface SaveFormat<Saved, Event> {
  /**
   * From 1. Raise it when `Saved` changes shape, and go on reading the older ones. A field that is only added needs no
   * new version: a record that `parse` refuses is tried again with what it lacks taken from `fresh`.
   */
  readonly version: number;
  fresh(): Saved;
  /** Checks stored data of this or an older version. Gives `undefined` if it is damaged. */
  parse(data: unknown, version: number): Saved | undefined;
  /** Takes in one event, in place. It is given what is stored now, so two open tabs do not undo each other. */
  record(saved: Saved, event: Event): void;
}

/** Enough of a format to read with. */
export type Reader<Saved> = Pick<SaveFormat<Saved, never>, "version" | "parse"> & { fresh?(): Saved };

export type Opened<Saved> = { readonly saved: Saved } | { readonly problem: "damaged" | "newer" };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isWhole = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

function withDefaults(data: unknown, fresh: unknown): unknown {
  if (!isRecord(data) || !isRecord(fresh)) return data;
  const filled = { ...fresh, ...data };
  for (const name in fresh) filled[name] = withDefaults(filled[name], fresh[name]);
  return filled;
}

/** Reads `{ version, data }`, which is how everything is stored. */
export function openRecord<Saved>(format: Reader<Saved>, record: unknown): Opened<Saved> {
  if (!isRecord(record) || !isWhole(record.version, 1, Infinity)) return { problem: "damaged" };
  const { version, data } = record;
  if (version > format.version) return { problem: "newer" };
  let saved = format.parse(data, version);
  if (saved === undefined && version === format.version)
    saved = format.parse(withDefaults(data, format.fresh?.()), version);
  return saved === undefined ? { problem: "damaged" } : { saved };
}

export const encodeSave = <Saved>({ version }: Reader<Saved>, data: Saved): string => JSON.stringify({ version, data });

export function decodeSave<Saved>(format: Reader<Saved>, text: string): Opened<Saved> {
  try {
    return openRecord(format, JSON.parse(text));
  } catch {
    return { problem: "damaged" };
  }
}

/** The least that a game might keep. A tick reports a score as its event. */
export const BEST_SCORE: SaveFormat<{ best: number }, number> = {
  version: 1,
  fresh: () => ({ best: 0 }),
  parse: (data) => (isRecord(data) && Number.isFinite(data.best) ? { best: data.best as number } : undefined),
  record(saved, score) {
    saved.best = Math.max(saved.best, score);
  },
};
