import type { VNode } from "preact";
import type { Replay } from "../../core/index.ts";
import type { Solver } from "./use-solver.ts";
import "./solver-panel.css";

interface SolverPanelProps {
  readonly solver: Solver;
  /** For the button that starts the search. */
  readonly label: string;
  /** Absent while there is nothing fit to search. */
  readonly onStart?: () => void;
  onWatch(replay: Replay): void;
}

const LIMITS = { 10: "10 seconds", 30: "30 seconds", 120: "2 minutes", 600: "10 minutes" };

/** One button that starts, cancels and shows, so that the focus stays on it throughout. */
export function SolverPanel({ solver, label, onStart, onWatch }: SolverPanelProps): VNode {
  const { search, limitSeconds } = solver;
  const isSearching = search.stage === "searching";
  const [text, act] = isSearching
    ? ["Cancel", solver.cancel]
    : search.stage === "solved"
      ? ["Show me", () => onWatch(search.replay)]
      : [label, onStart];

  return (
    <div class="solver">
      <button type="button" disabled={!act} onClick={act}>
        {text}
      </button>
      <label>
        Time limit
        <select
          value={limitSeconds}
          disabled={isSearching}
          onChange={({ currentTarget }) => solver.setLimit(Number(currentTarget.value))}
        >
          {Object.entries(LIMITS).map(([seconds, words]) => (
            <option key={seconds} value={seconds}>
              {words}
            </option>
          ))}
        </select>
      </label>
      {isSearching && (
        <label class="going">
          <progress value={search.taken} max={search.eggs} />
          {search.taken} of {search.eggs} eggs, {Math.floor(search.ms / 1000)} s
        </label>
      )}
      <p role="status" class={search.stage}>
        {search.stage === "solved" && "It can be cleared without losing a life."}
        {search.stage === "failed" && search.reason}
      </p>
    </div>
  );
}
