import type { VNode } from "preact";
import type { Replay } from "../../../core/replay/replay-file.ts";
import { SolverPanel } from "../../player/solver/solver-panel.tsx";
import type { Solver } from "../../player/solver/use-solver.ts";
import { loadLevel } from "../../player/trial.tsx";
import type { Draft } from "./draft.ts";
import type { Proof } from "./proof.ts";

export function PlayButtons({ draft, onPlay }: { draft: Draft; onPlay(game: string): void }): VNode {
  const isFit = draft.faults().length === 0;
  return (
    <div class="games">
      {draft.kind.games.map(({ id, label }, at) => (
        <button type="button" key={id} class={at ? undefined : "primary"} disabled={!isFit} onClick={() => onPlay(id)}>
          {label}
        </button>
      ))}
    </div>
  );
}

interface ClearanceProps {
  readonly draft: Draft;
  readonly solver: Solver;
  /** One that has been checked. */
  readonly proof?: Proof;
  /** What to say of it. */
  describe(proof: Proof, where: string): string;
  onWatch(replay: Replay): void;
}

/** Who has cleared a level, with their run, or else the offer to find one. */
export function Clearance({ draft, solver, proof, describe, onWatch }: ClearanceProps): VNode {
  const [{ id }] = draft.kind.games;
  const start = (): void => solver.start(loadLevel(id, draft.text));
  return (
    <SolverPanel
      solver={solver}
      label="Can it be done?"
      known={proof && { replay: proof.replay, text: describe(proof, proof.replay.game === id ? "" : " in HD") }}
      onStart={draft.faults().length ? undefined : start}
      onWatch={onWatch}
    />
  );
}
