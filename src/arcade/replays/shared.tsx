import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { decodeReplay, type Replay } from "../../core/index.ts";
import { textInLink } from "../link.ts";
import { Page } from "../page.tsx";
import { Watch } from "./watch.tsx";

function replayIn(path: string): Replay | Error {
  try {
    return decodeReplay(textInLink(path));
  } catch (error) {
    return error as Error;
  }
}

/** The replay that a link holds. */
export default function Shared({ path }: { path: string }): VNode {
  const replay = useMemo(() => replayIn(path), [path]);
  if (!(replay instanceof Error)) return <Watch key={path} replay={replay} />;
  return (
    <Page name="Replay" lead="Ask whoever sent this for the whole link, or for the file." problems={[replay.message]} />
  );
}
