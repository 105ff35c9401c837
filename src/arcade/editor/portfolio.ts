// The player's own levels, each kept as its file's text.
import { isRecord, type SaveFormat } from "../../core/index.ts";

export interface Kept {
  readonly id: string;
  readonly text: string;
}

/** The one that was last opened or changed comes first. */
export type Portfolio = { levels: readonly Kept[] };

/** A level to put first, or without its text, to delete. */
export type PortfolioEvent = { readonly id: string; readonly text?: string };

export const PORTFOLIO_STORE = "levels";

const isKept = (data: unknown): data is Kept =>
  isRecord(data) && typeof data.id === "string" && typeof data.text === "string";

export const PORTFOLIO: SaveFormat<Portfolio, PortfolioEvent> = {
  version: 1,
  fresh: () => ({ levels: [] }),
  parse: (data) =>
    isRecord(data) && Array.isArray(data.levels) && data.levels.every(isKept) ? { levels: data.levels } : undefined,
  record(saved, { id, text }) {
    const others = saved.levels.filter((level) => level.id !== id);
    saved.levels = text === undefined ? others : [{ id, text }, ...others];
  },
};
