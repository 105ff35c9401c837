// A function that is called only once is put where it is called, but the minifier leaves it its parameters.
import { type Node, rewrite } from "./tree.ts";

/** The variables that are given a value anywhere but where they are declared. */
function changedNames(tree: Node): Set<string> {
  const names = new Set<string>();
  rewrite(tree, (node) => {
    const target = node.type === "AssignmentExpression" ? node.left : node.type === "UpdateExpression" && node.argument;
    if (target && target.type !== "MemberExpression") rewrite(target, (inner) => names.add(inner.name) && inner);
    return node;
  });
  return names;
}

function dropParametersIn(tree: Node): void {
  const changed = changedNames(tree);
  rewrite(tree, (node) => {
    if (node.type !== "CallExpression" || node.callee.type !== "ArrowFunctionExpression") return node;
    const { params } = node.callee;
    for (let at = Math.min(params.length, node.arguments.length); at--; ) {
      const [{ name, properties }, passed] = [params[at], node.arguments[at]];
      const isPlain = passed.type === "Identifier" || passed.type === "Literal";
      if (!isPlain || !(name ? name === passed.name && !changed.has(name) : properties?.length === 0)) continue;
      params.splice(at, 1);
      node.arguments.splice(at, 1);
    }
    return node;
  });
}

/** Drops each parameter that is only passed a variable of its own name, or that takes nothing from what it is passed. */
export function dropParameters({ body }: Node): void {
  // No variable of the outermost level is both changed and passed to a function.
  for (const statement of body) for (const part of statement.declarations ?? [statement]) dropParametersIn(part);
}
