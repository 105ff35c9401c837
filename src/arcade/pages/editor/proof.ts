// A run that clears a level goes with it, in the browser's storage and in its link. It is believed only once it has
// been played on the level as that now is, so it needs no setup of its own, and an edit that spoils it is noticed.
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { REPLAY, type Replay } from "../../../core/replay/replay-file.ts";
import { checkReplay } from "../../player/replay/check.ts";
import { loadLevel } from "../../player/trial.tsx";
import type { Draft } from "./draft.ts";

export interface Proof {
  readonly by: "maker" | "solver";
  readonly replay: Replay;
}

export type ProofCheck = Proof | "checking" | "failed" | "none";

const PROOF = v.pipe(v.string(), v.parseJson(), v.object({ by: v.picklist(["maker", "solver"]), replay: v.unknown() }));

export const encodeProof = ({ by, replay }: Proof): string =>
  JSON.stringify({ by, replay: { ...replay, setup: null } });

/** Throws unless the run clears the level. */
async function checkProof(draft: Draft, text: string, signal: AbortSignal): Promise<Proof> {
  const { by, replay: claimed } = v.parse(PROOF, text);
  const run = REPLAY(claimed);
  const { setup } = await loadLevel(run.game, draft.text);
  const replay = { ...run, setup };
  const { loadedGame, replayPlayer } = await checkReplay(replay, () => undefined, signal);
  replayPlayer.seek(replay.ticks);
  if (!loadedGame.hasCleared?.(replayPlayer.state)) throw new Error("The run does not clear the level.");
  return { by, replay };
}

/** Checks a little at a time, so that the page goes on meanwhile. */
export function useProof(draft: Draft, text: string | undefined): ProofCheck {
  const [checked, setChecked] = useState<{ level: string; text: string; result: Proof | "failed" }>();
  useLayoutEffect(() => {
    if (!text) return undefined;
    const unwanted = new AbortController();
    checkProof(draft, text, unwanted.signal)
      .catch(() => "failed" as const)
      .then((result) => unwanted.signal.aborted || setChecked({ level: draft.text, text, result }));
    return () => unwanted.abort();
  }, [draft.text, text]);
  if (!text) return "none";
  return checked?.text === text && checked.level === draft.text ? checked.result : "checking";
}
