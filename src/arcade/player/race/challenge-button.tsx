import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { encodeReplay, type Replay } from "../../../core/replay/replay-file.ts";
import { LONGEST_LINK, Share } from "../../ui/share.tsx";
import { raceLink } from "./links.ts";

/** One tap hands a link to the phone's own sharing, or copies it. Failing both, it is offered as any replay is. */
export function ChallengeButton({ replay, label }: { replay: Replay; label: string }): VNode {
  const [outcome, setOutcome] = useState<"copied" | "offered">();

  async function send(): Promise<void> {
    const url = raceLink(replay);
    if (url.length > LONGEST_LINK) return setOutcome("offered");
    try {
      if (navigator.share) return await navigator.share({ text: `Race my ghost! ${replay.table}.`, url });
      await navigator.clipboard.writeText(url);
      setOutcome("copied");
    } catch (error) {
      if ((error as Error).name !== "AbortError") setOutcome("offered");
    }
  }

  return (
    <>
      <button type="button" onClick={send} aria-live="polite">
        {outcome === "copied" ? "Link copied" : label}
      </button>
      {outcome === "offered" && (
        <Share
          what="challenge"
          text={encodeReplay(replay)}
          page="race"
          fileName={`${replay.game}-${replay.score}.replay`}
          onClose={() => setOutcome(undefined)}
        />
      )}
    </>
  );
}
