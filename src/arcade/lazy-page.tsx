import type { FunctionComponent, VNode } from "preact";
import { useLoaded } from "./use-loaded.ts";

export type PageLoader = () => Promise<{ default: FunctionComponent<{ path: string }> }>;

/** A page whose code is fetched only when it is opened. */
export function LazyPage({ load, path }: { load: PageLoader; path: string }): VNode | null {
  const { loaded, failure } = useLoaded(load);
  if (loaded) return <loaded.default path={path} />;
  return failure ? (
    <p class="notice" role="alert">
      {failure}
    </p>
  ) : null;
}
