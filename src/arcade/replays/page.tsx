import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { decodeReplay, type Replay } from "../../core/index.ts";
import { CATALOGUE } from "../catalogue.ts";
import { FileButton } from "../file-button.tsx";
import { Page } from "../page.tsx";
import { useLoaded } from "../use-loaded.ts";
import { type Checked, checkReplay } from "./check.ts";
import { clock } from "./clock.ts";
import { bestOf, inTables, type Library, readLibrary, recentOf } from "./library.ts";
import { Watch } from "./watch.tsx";

const nameOf = ({ game }: Replay): string => CATALOGUE.find(({ id }) => id === game)?.name ?? game;

interface RunsProps {
  readonly caption: string;
  readonly runs: Library["runs"];
  /** For a list of runs from more than one table. */
  readonly mixed?: boolean;
  onWatch(run: { replay: Replay }): void;
}

const Runs = ({ caption, runs, mixed, onWatch }: RunsProps): VNode => (
  <section>
    <h2>{caption}</h2>
    <ol class="runs">
      {runs.map(([id, { date, entries, replay }]) => {
        const names = entries
          .map(({ name, score }) => (entries.length > 1 ? `${name} ${score}`.trim() : name))
          .join(", ");
        const when = new Date(date).toLocaleDateString(undefined, { dateStyle: "medium" });
        return (
          <li key={id}>
            <button type="button" onClick={() => onWatch({ replay })}>
              <span class="unseen">Watch</span> <b>{replay.score.toLocaleString("en")}</b>{" "}
              <span>
                {[mixed && `${nameOf(replay)}: ${replay.table}`, names].filter(Boolean).join(" · ")}{" "}
                {replay.assisted && <em>assisted</em>}
              </span>{" "}
              <small>
                {clock(replay.ms)} · {when}
              </small>
            </button>
          </li>
        );
      })}
    </ol>
  </section>
);

export default function Replays(): VNode {
  const { loaded, failure } = useLoaded(readLibrary);
  const [watching, setWatching] = useState<{ replay: Replay; checked?: Checked }>();
  const [refusal, setRefusal] = useState<string>();
  if (watching) return <Watch {...watching} onBack={() => setWatching(undefined)} />;

  async function open(text: string): Promise<void> {
    const replay = decodeReplay(text);
    setWatching({ replay, checked: await checkReplay(replay) });
    setRefusal(undefined);
  }

  const { runs = [], unreadable = 0 } = loaded ?? {};
  const problems = [
    failure && "Replays cannot be kept: this browser's storage is turned off.",
    unreadable && `${unreadable} of your replays are damaged or from a newer version of the arcade. They are kept.`,
    refusal,
  ].flatMap((problem) => problem || []);
  const tables = inTables(runs)
    .map((table) => ({ caption: `${nameOf(table[0][1].replay)}: ${table[0][1].replay.table}`, runs: bestOf(table) }))
    .sort((a, b) => a.caption.localeCompare(b.caption, "en", { numeric: true }));

  return (
    <Page name="Replays" lead="Every run is recorded. Watch one, share it, or take it over." problems={problems}>
      <div class="row">
        <FileButton label="Open a replay file" onText={open} onFailure={setRefusal} />
      </div>
      {loaded && !runs.length && <p class="row">There are none yet. Play something!</p>}
      <div class="tables">
        {runs.length > 0 && <Runs caption="Latest" runs={recentOf(runs)} mixed onWatch={setWatching} />}
        {tables.map((table) => (
          <Runs key={table.runs[0][0]} {...table} onWatch={setWatching} />
        ))}
      </div>
    </Page>
  );
}
