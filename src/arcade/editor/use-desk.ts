import { useMemo, useRef, useState } from "preact/hooks";
import { openStore } from "../../browser/store.ts";
import type { Drawing } from "./drawing.ts";
import { KINDS, readDrawing } from "./kinds.ts";
import { type Kept, PORTFOLIO, PORTFOLIO_STORE } from "./portfolio.ts";

/** The level that is open, and what it has been. */
interface Work {
  readonly id: string;
  readonly drawings: readonly Drawing[];
  readonly at: number;
  /** The field that made the last change. More typing in it is part of the same step. */
  readonly field?: string;
}

/** Every change is saved as it is made. */
export interface Desk {
  readonly id: string;
  readonly drawing: Drawing;
  /** Why nothing is being saved, if so. */
  readonly problem?: string;
  readonly undo?: () => void;
  readonly redo?: () => void;
  change(drawing: Drawing, field?: string): void;
  levels(): readonly Kept[];
  open(kept: Kept): void;
  /** Opens it as another level, unless the very same is already kept. */
  add(drawing: Drawing): void;
  remove(id: string): void;
  restore(kept: Kept): void;
}

const MOST_STEPS = 500;

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");
const workOn = (drawing: Drawing, id = newId()): Work => ({ id, drawings: [drawing], at: 0 });
const textOf = ({ drawings, at }: Work): string => drawings[at].text;

function latestOf(levels: readonly Kept[]): Work {
  for (const { id, text } of levels) {
    try {
      return workOn(readDrawing(text), id);
    } catch {
      // It stays in the list, which says what is wrong with it.
    }
  }
  return workOn(KINDS[0].examples()[0].renamed("My first level"));
}

export function useDesk(): Desk {
  const [problem, setProblem] = useState<string>();
  const store = useMemo(() => openStore(PORTFOLIO_STORE, "levels", PORTFOLIO, setProblem), []);
  const [work, setWork] = useState(() => latestOf(store.read().levels));
  /** Levels that have been open keep their steps. */
  const earlier = useRef(new Map<string, Work>()).current;
  const { id, drawings, at } = work;
  const levels = (): readonly Kept[] => store.read().levels;

  function keep(next: Work): void {
    store.record({ id: next.id, text: textOf(next) });
    earlier.set(next.id, next);
    setWork(next);
  }

  /** If another tab has changed this level meanwhile, both versions are kept. */
  function revise(next: Omit<Work, "id">): void {
    const stored = levels().find((kept) => kept.id === id);
    const isOurs = !stored || stored.text === textOf(earlier.get(id) ?? work);
    keep({ ...next, id: isOurs ? id : newId() });
  }

  function open(kept: Kept): void {
    const before = earlier.get(kept.id);
    keep(before && textOf(before) === kept.text ? before : workOn(readDrawing(kept.text), kept.id));
  }

  return {
    id,
    drawing: drawings[at],
    problem,
    undo: at > 0 ? () => revise({ drawings, at: at - 1 }) : undefined,
    redo: at < drawings.length - 1 ? () => revise({ drawings, at: at + 1 }) : undefined,
    change(drawing, field) {
      if (!field && drawing.text === drawings[at].text) return;
      const before = drawings.slice(0, field && field === work.field ? at : at + 1).slice(-MOST_STEPS);
      revise({ drawings: [...before, drawing], at: before.length, field });
    },
    levels,
    open,
    add: ({ text }) => open(levels().find((kept) => kept.text === text) ?? { id: newId(), text }),
    restore: store.record,
    remove(gone) {
      store.record({ id: gone });
      setWork(gone === id ? latestOf(levels()) : { ...work });
    },
  };
}
