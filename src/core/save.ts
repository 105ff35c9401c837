/** How one kind of thing is kept between visits. `Saved` must survive JSON. */
export interface SaveFormat<Saved, Event> {
  /** From 1. Raise it when `Saved` changes shape, and go on reading the older ones. */
  readonly version: number;
  fresh(): Saved;
  /** Checks stored data of this or an older version. Gives `undefined` if it is damaged. */
  parse(data: unknown, version: number): Saved | undefined;
  /** Takes in one event, in place. It is given what is stored now, so two open tabs do not undo each other. */
  record(saved: Saved, event: Event): void;
}

export type Opened<Saved> = { readonly saved: Saved } | { readonly problem: "damaged" | "newer" };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isWhole = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

export const encodeSave = <Saved>(format: SaveFormat<Saved, never>, saved: Saved): string =>
  JSON.stringify({ version: format.version, data: saved });

export function decodeSave<Saved>(format: SaveFormat<Saved, never>, text: string): Opened<Saved> {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return { problem: "damaged" };
  }
  if (!isRecord(file) || !isWhole(file.version, 1, Infinity)) return { problem: "damaged" };
  if (file.version > format.version) return { problem: "newer" };
  const saved = format.parse(file.data, file.version);
  return saved === undefined ? { problem: "damaged" } : { saved };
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
