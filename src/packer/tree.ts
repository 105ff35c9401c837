import { minify_sync } from "terser";

/** A node of an ESTree. */
// biome-ignore lint/suspicious/noExplicitAny: terser has no types for the tree that it gives
export type Node = Record<string, any>;

/** Visits each node after its children, and puts what `visit` returns in its place. */
export function rewrite(node: Node, visit: (node: Node, parent: Node) => Node, parent = node): Node {
  for (const [key, child] of Object.entries(node)) {
    if (Array.isArray(child)) node[key] = child.map((item) => item && rewrite(item, visit, node));
    else if (child?.type) node[key] = rewrite(child, visit, node);
  }
  return visit(node, parent);
}

/** Parses a script, lets `change` alter its tree, and writes it out again. */
export function transformTree(script: string, change: (tree: Node) => void): string {
  const options = { compress: false, mangle: false };
  const { ast } = minify_sync(script, { ...options, format: { spidermonkey: true, code: false } } as never) as Node;
  change(ast);
  return minify_sync(ast, { ...options, parse: { spidermonkey: true } } as never).code ?? "";
}
