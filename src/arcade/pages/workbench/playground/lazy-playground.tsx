import type { VNode } from "preact";
import { Problem } from "../../../ui/problem.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import type { Work } from "../use-drafts.ts";

export function LazyPlayground({ work }: { work: Work }): VNode {
  const { loaded, failure } = useLoaded(() => import("./playground.tsx"));
  return loaded ? <loaded.Playground key={work.panel.id} work={work} /> : <Problem text={failure} />;
}
