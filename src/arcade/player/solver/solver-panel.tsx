import type { VNode } from "preact";
import type { Replay } from "../../../core/replay/replay-file.ts";
import type { Solver } from "./use-solver.ts";
import "./solver-panel.css";

interface SolverPanelProps {
  readonly solver: Solver;
  /** For the button that starts the search. */
  readonly label: string;
  /** A run that is known already, and what to say of it. */
  readonly known?: { readonly replay: Replay; readonly text: string };
  /** Absent while there is nothing fit to search. */
  readonly onStart?: () => void;
  onWatch(replay: Replay): void;
}

const LIMITS = { 10: "10 seconds", 60: "1 minute", 600: "10 minutes" };

/** One button that starts, cancels and shows, so that the focus stays on it throughout. */
export function SolverPanel({ solver, label, known, onStart, onWatch }: SolverPanelProps): VNode {
  const { search, limitSeconds } = solver;
  const isSearching = search.stage === "searching";
  const found = search.stage === "solved" && {
    replay: search.replay,
    text: "It can be cleared without losing a life.",
  };
  const way = known ?? found;
  const [text, act] = isSearching
    ? ["Cancel", solver.cancel]
    : way
      ? ["Show me", () => onWatch(way.replay)]
      : [label, onStart];

  return (
    <div class="solver">
      <button type="button" disabled={!act} onClick={act}>
        {text}
      </button>
      {/* Most searches take a second or two, so the limit matters only once one has failed. */}
      {search.stage === "failed" && !way && (
        <label>
          Time limit
          <select value={limitSeconds} onChange={({ currentTarget }) => solver.setLimit(Number(currentTarget.value))}>
            {Object.entries(LIMITS).map(([seconds, words]) => (
              <option key={seconds} value={seconds}>
                {words}
              </option>
            ))}
          </select>
        </label>
      )}
      {isSearching && search.progress && (
        <label class="going">
          <progress value={search.progress.done} max={search.progress.of} />
          {search.progress.done} of {search.progress.of} {search.progress.things}, {Math.floor(search.ms / 1000)} s
        </label>
      )}
      <p role="status" class={way ? "solved" : search.stage}>
        {way ? way.text : search.stage === "failed" && search.reason}
      </p>
    </div>
  );
}
