import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { STORAGE_REFUSED } from "../../../browser/storage/store.ts";
import { suspendedRuns } from "../../../browser/storage/suspension.ts";
import { keptDiscs } from "../../storage/disc-store.ts";
import { type LocalStore, localStores, setAside } from "../../storage/local-stores.ts";
import { COLLECTIONS, ownerOf } from "../../storage/registry.ts";
import { describeRun } from "../../ui/describe-run.ts";
import { ignoreSecondPress } from "../../ui/double-press.ts";
import { Question } from "../../ui/question.tsx";

const PROBLEMS = { damaged: "Damaged.", newer: "From a newer version of the arcade." };

interface Unfinished {
  readonly id: string;
  readonly label: string;
}

export interface Contents {
  readonly stores: readonly LocalStore[];
  readonly counts: readonly string[];
  readonly runs: readonly Unfinished[];
}

export async function readContents(): Promise<Contents> {
  const discs = await keptDiscs();
  const counts = await Promise.all(
    COLLECTIONS.map(async ({ label, collection }) => {
      const items = await collection.list();
      const unreadable = items.filter((item) => "problem" in item).length;
      const remark = unreadable ? `. ${unreadable} cannot be read by this version, and will be kept as they are` : "";
      return items.length ? `${label}: ${items.length}${remark}` : [];
    }),
  );
  const runs = (await suspendedRuns.list()).map((item) => ({
    id: item.id,
    label: `${ownerOf(item.id.split("/")[0], discs)}: ${"saved" in item ? describeRun(item.saved) : "unreadable"}`,
  }));
  return { stores: await localStores(discs), counts: counts.flat(), runs };
}

interface ContentsProps extends Contents {
  /** Does a job, and then reads the contents again. */
  act(job: () => unknown): void;
}

/** All that is stored in this browser. */
export function ContentsList({ stores, counts, runs, act }: ContentsProps): VNode {
  const [doomed, setDoomed] = useState<Unfinished>();

  function putAside(store: LocalStore): void {
    if (!setAside(store)) throw new Error(STORAGE_REFUSED);
  }

  function remove({ id }: Unfinished): void {
    setDoomed(undefined);
    act(() => suspendedRuns.remove(id));
  }

  return (
    <section class="narrow">
      <h2>In this browser</h2>
      {stores.length + counts.length === 0 && <p>Nothing yet.</p>}
      <ul class="stores">
        {stores.map((store) => (
          <li key={store.name}>
            {store.label}
            {store.problem && (
              <p>
                <em>{PROBLEMS[store.problem]}</em> It is kept as it is, and nothing is saved over it.{" "}
                <button type="button" onClick={() => act(() => putAside(store))}>
                  Set it aside and start afresh
                </button>
              </p>
            )}
          </li>
        ))}
        {counts.map((count) => (
          <li key={count}>{count}</li>
        ))}
      </ul>
      {runs.length > 0 && <h2>Unfinished games</h2>}
      <ul class="stores">
        {runs.map((run) => (
          <li key={run.id}>
            {run.label}{" "}
            <button
              type="button"
              aria-label={`Delete ${run.label}`}
              onClick={(click) => {
                ignoreSecondPress(click);
                setDoomed(run);
              }}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Question
          label="Delete this unfinished game?"
          yes="Delete it"
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {doomed.label}. It cannot be brought back, and a pilot who is out on it stays missing.
        </Question>
      )}
    </section>
  );
}
