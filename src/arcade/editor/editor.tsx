import type { VNode } from "preact";

/** `path` is what follows "#/editor/" in the address. */
export default function Editor({ path }: { path: string }): VNode {
  return <p>This page is not built yet. {path}</p>;
}
