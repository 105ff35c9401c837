import type { VNode } from "preact";

/** `path` is what follows "#/lab/" in the address. */
export default function Lab({ path }: { path: string }): VNode {
  return <p>This page is not built yet. {path}</p>;
}
