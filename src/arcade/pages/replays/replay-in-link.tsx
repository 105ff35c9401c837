import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { decodeReplay, type Replay } from "../../../core/replay/replay-file.ts";
import { textInLink } from "../../ui/link.ts";
import { Page } from "../../ui/page.tsx";

function replayIn(path: string): Replay | Error {
  try {
    return decodeReplay(textInLink(path));
  } catch (error) {
    return error as Error;
  }
}

/** Shows the replay that a link holds, or says what is wrong with the link. */
export function ReplayInLink({ path, children }: { path: string; children(replay: Replay): VNode }): VNode {
  const replay = useMemo(() => replayIn(path), [path]);
  if (!(replay instanceof Error)) return children(replay);
  return (
    <Page name="Replay" lead="Ask whoever sent this for the whole link, or for the file." problems={[replay.message]} />
  );
}
