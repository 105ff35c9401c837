import type { VNode } from "preact";
import type { Replay } from "../../../core/replay/replay-file.ts";
import { withCommas } from "../../../core/with-commas.ts";
import { openRace } from "../../player/race/links.ts";
import { GAMES, racingOf } from "../../site.ts";
import type { Library } from "../../storage/replay-store.ts";
import { clock } from "../../ui/clock.ts";
import "./runs.css";

export type KeptRun = Library["runs"][number];

export interface Listing {
  readonly runs: Library["runs"];
  /** The replays that were played on the layouts of an original disc. */
  readonly onOriginals: ReadonlySet<Replay>;
}

export function tableOf(replay: Replay, { onOriginals }: Pick<Listing, "onOriginals">): string {
  const game = GAMES.find(({ id }) => id === replay.game)?.name ?? replay.game;
  return `${game}${onOriginals.has(replay) ? " (original layouts)" : ""}: ${replay.table}`;
}

interface RunsProps extends Listing {
  readonly caption: string;
  /** For a list of runs from more than one table. */
  readonly mixed?: boolean;
  onWatch(replay: Replay): void;
  onDelete(run: KeptRun): void;
}

export const Runs = ({ caption, runs, mixed, onOriginals, onWatch, onDelete }: RunsProps): VNode => (
  <section>
    <h2>{caption}</h2>
    <ol class="runs">
      {runs.map((run) => {
        const [id, { date, entries, replay, imported }] = run;
        const names = entries
          .map(({ name, score }) => (entries.length > 1 ? `${name} ${score}`.trim() : name))
          .join(", ");
        const when = new Date(date).toLocaleDateString(undefined, { dateStyle: "medium" });
        const score = withCommas(replay.score);
        return (
          <li key={id}>
            <button type="button" onClick={() => onWatch(replay)}>
              <span class="unseen">Watch</span> <b>{score}</b>{" "}
              <span>
                {[mixed && tableOf(replay, { onOriginals }), names].filter(Boolean).join(" · ")}{" "}
                <em>{[replay.assisted && "assisted", imported && "imported"].filter(Boolean).join(", ")}</em>
              </span>{" "}
              <small>
                {clock(replay.ms)} · {when}
              </small>
            </button>
            {racingOf(replay.game) && (
              <button type="button" aria-label={`Race the run of ${score}`} onClick={() => openRace(replay)}>
                Race
              </button>
            )}
            {imported && (
              <button type="button" aria-label={`Delete the run of ${score}`} onClick={() => onDelete(run)}>
                ×
              </button>
            )}
          </li>
        );
      })}
    </ol>
  </section>
);
