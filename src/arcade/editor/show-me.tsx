import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Replay, Replayable } from "../../core/index.ts";
import { Modal } from "../modal.tsx";
import { SolverPanel } from "./solver-panel.tsx";
import { useSolver } from "./use-solver.ts";

interface ShowMeProps {
  /** Chuckie Egg in any edition, or Deluxe. */
  readonly cartridge: Replayable;
  /** The level shown is the one that this begins with. */
  readonly setup: unknown;
  onWatch(replay: Replay): void;
  onClose(): void;
}

/** Searches for a way through a level as soon as it is shown, and hands back the replay. */
export function ShowMe({ cartridge, setup, onWatch, onClose }: ShowMeProps): VNode {
  const solver = useSolver();
  const { search } = solver;
  const start = (): void => solver.start(cartridge, setup);
  useEffect(start, []);
  useEffect(() => {
    if (search.stage === "solved") onWatch(search.replay);
  }, [search]);

  return (
    <Modal label="Finding a way through" onClose={onClose}>
      <SolverPanel solver={solver} label="Try again" onStart={start} onWatch={onWatch} />
      <button type="button" onClick={onClose}>
        Close
      </button>
    </Modal>
  );
}
