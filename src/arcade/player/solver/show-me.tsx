import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Replay, Replayable } from "../../../core/replay/replay-file.ts";
import { Modal } from "../../ui/modal.tsx";
import { SolverPanel } from "./solver-panel.tsx";
import { useSolver } from "./use-solver.ts";

interface ShowMeProps {
  /** Any game that has a solver, in any edition. */
  readonly loadedGame: Replayable;
  /** The level shown is the one that this begins with. */
  readonly setup: unknown;
  onWatch(replay: Replay): void;
  onClose(): void;
}

/** Searches for a way through a level as soon as it is shown, and hands back the replay. */
export function ShowMe({ loadedGame, setup, onWatch, onClose }: ShowMeProps): VNode {
  const solver = useSolver(onWatch);
  const start = (): void => solver.start({ loadedGame, setup });
  useEffect(start, []);

  return (
    <Modal label="Finding a way through" onClose={onClose}>
      <SolverPanel solver={solver} label="Try again" onStart={start} onWatch={onWatch} />
      <button type="button" onClick={onClose}>
        Close
      </button>
    </Modal>
  );
}
