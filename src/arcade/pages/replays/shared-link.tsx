import type { VNode } from "preact";
import { Watch } from "../../player/replay/watch.tsx";
import { ReplayInLink } from "./replay-in-link.tsx";

/** The replay that a link holds. */
export default function Shared({ path }: { path: string }): VNode {
  return <ReplayInLink path={path}>{(replay) => <Watch key={path} replay={replay} />}</ReplayInLink>;
}
