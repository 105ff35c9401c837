import { useMemo, useRef, useState } from "preact/hooks";
import { newId } from "../../../browser/storage/ids.ts";
import { unsavedStores } from "../../../browser/storage/store.ts";
import { type Kept, LEVELS } from "../../storage/level-store.ts";
import type { Draft } from "./draft.ts";
import { KINDS, readDraft } from "./kinds.ts";

/** The level that is open, and what it has been. */
interface Work {
  readonly id: string;
  readonly drawings: readonly Draft[];
  readonly at: number;
  /** The field that made the last change. More typing in it is part of the same step. */
  readonly field?: string;
  readonly proof?: string;
}

/** Every change is saved as it is made. */
export interface EditorState {
  readonly id: string;
  readonly draft: Draft;
  /** The last run to have cleared it, which later changes may have spoiled. */
  readonly proof?: string;
  /** Why nothing is being saved, if so. */
  readonly problem?: string;
  readonly undo?: () => void;
  readonly redo?: () => void;
  change(draft: Draft, field?: string): void;
  prove(proof: string): void;
  levels(): readonly Kept[];
  open(kept: Kept): void;
  /** Opens it as another level, unless the very same is already kept. */
  add(draft: Draft, proof?: string): void;
  remove(id: string): void;
  /** Brings back the level that was deleted last, if there is one. */
  readonly restore?: () => void;
}

const MOST_STEPS = 500;

const workOn = (draft: Draft, id = newId(), proof?: string): Work => ({ id, drawings: [draft], at: 0, proof });
const textOf = ({ drawings, at }: Work): string => drawings[at].text;

function latestOf(levels: readonly Kept[]): Work {
  for (const { id, text, proof } of levels) {
    try {
      return workOn(readDraft(text), id, proof);
    } catch {
      // It stays in the list, which says what is wrong with it.
    }
  }
  return workOn(KINDS[0].examples()[0].renamed("My first level"));
}

export function useEditor(): EditorState {
  const [problem, setProblem] = useState<string>();
  const store = useMemo(() => LEVELS.open(setProblem), []);
  const [work, setWork] = useState(() => latestOf(store.read().levels));
  /** Levels that have been open keep their steps. */
  const earlier = useRef(new Map<string, Work>()).current;
  const { id, drawings, at } = work;
  const levels = (): readonly Kept[] => store.read().levels;

  function keep(next: Work): void {
    store.record({ id: next.id, text: textOf(next), proof: next.proof });
    if (!unsavedStores.has(LEVELS.name)) setProblem(undefined);
    earlier.set(next.id, next);
    setWork(next);
  }

  /** If another tab has changed this level meanwhile, both versions are kept. */
  function revise(next: Omit<Work, "id">): void {
    const stored = levels().find((kept) => kept.id === id);
    const isOurs = !stored || stored.text === textOf(earlier.get(id) ?? work);
    keep({ proof: work.proof, ...next, id: isOurs ? id : newId() });
  }

  function open(kept: Kept): void {
    const before = earlier.get(kept.id);
    const opened = before && textOf(before) === kept.text ? before : workOn(readDraft(kept.text), kept.id);
    keep({ ...opened, proof: kept.proof });
  }

  function restore(kept: Kept): void {
    store.record(kept);
    setWork({ ...work });
  }

  const [lastDeleted] = store.read().deleted;
  return {
    id,
    draft: drawings[at],
    proof: work.proof,
    problem: problem && `${problem} Until it can be, Export at Saves still has your work.`,
    undo: at > 0 ? () => revise({ drawings, at: at - 1 }) : undefined,
    redo: at < drawings.length - 1 ? () => revise({ drawings, at: at + 1 }) : undefined,
    change(draft, field) {
      if (!field && draft.text === drawings[at].text) return;
      const before = drawings.slice(0, field && field === work.field ? at : at + 1).slice(-MOST_STEPS);
      revise({ drawings: [...before, draft], at: before.length, field });
    },
    prove: (proof) => revise({ ...work, proof }),
    levels,
    open,
    add({ text }, proof) {
      const same = levels().find((kept) => kept.text === text);
      open({ id: same?.id ?? newId(), text, proof: same?.proof ?? proof });
    },
    restore: lastDeleted && (() => restore(lastDeleted)),
    remove(gone) {
      store.record({ id: gone });
      setWork(gone === id ? latestOf(levels()) : { ...work });
    },
  };
}
