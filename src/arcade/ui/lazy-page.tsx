import type { FunctionComponent, VNode } from "preact";
import { Problem } from "./problem.tsx";
import { useLoaded } from "./use-loaded.ts";

export type PageLoader = () => Promise<{ default: FunctionComponent<{ path: string }> }>;

/** A page whose code is fetched only when it is opened. */
export function LazyPage({ load, path }: { load: PageLoader; path: string }): VNode {
  const { loaded, failure } = useLoaded(load);
  return loaded ? <loaded.default path={path} /> : <Problem text={failure} />;
}
