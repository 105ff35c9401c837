// A bundle's syntax tree. There the types are gone, every import is a plain name, and no name hides another.
import { dirname, relative, resolve, sep } from "node:path";
import { originalPositionFor, sourceContentFor, TraceMap } from "@jridgewell/trace-mapping";
import { type AnyNode, type Identifier, type Position, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { CODE_ROOT } from "../bundle.ts";
import type { Bundle } from "./bundle.ts";
import type { Mistake } from "./mistake.ts";

export interface Syntax {
  /** Each comes after those inside it. */
  readonly nodes: readonly AnyNode[];
  /** Those from the user's own files. */
  readonly usersNodes: readonly AnyNode[];
  isUsers(node: AnyNode): boolean;
  parentOf(node: AnyNode): AnyNode;
  /** The function that it is directly in, if any. */
  functionOf(node: AnyNode): AnyNode | undefined;
  /** What an expression stands for, with its name followed to a value that is never reassigned. */
  meaningOf(node: AnyNode): AnyNode;
  /** Where a variable is read. */
  usesOf(variable: Identifier): Identifier[];
  /** As the user spelt it. The bundler numbers names that clash. */
  nameOf(identifier: Identifier): string;
  mistakeAt(node: AnyNode, text: string): Mistake;
}

/** Whether a file that went into `game` is the user's own, and neither ours nor another package's. */
export const isUsersFile = (path: string, game: string): boolean =>
  !resolve(path).startsWith(CODE_ROOT) && !relative(dirname(game), path).split(sep).includes("node_modules");

/** A source map's paths are addresses. */
export const pathOf = (source: string): string => decodeURIComponent(source);

const isInside = (inner: AnyNode, outer: AnyNode): boolean => inner.start >= outer.start && inner.end <= outer.end;

/** The bundler wraps a function in a call, to keep its name. */
const unwrapped = (node: AnyNode): AnyNode =>
  node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "__name"
    ? node.arguments[0]
    : node;

export function syntaxOf({ code, sourceMap }: Bundle, game: string): Syntax {
  const map = new TraceMap(sourceMap);
  const parents = new Map<AnyNode, AnyNode>();
  const declared = new Map<string, { scope: AnyNode; value: AnyNode }[]>();
  const assigned = new Set<string>();
  const usersSources = new Set(map.resolvedSources.filter((source) => isUsersFile(pathOf(source), game)));

  function declare({ name }: Identifier, value: AnyNode, ancestors: readonly AnyNode[]): void {
    const scope = ancestors.findLast(({ type }) => /^(Program|Block|For|Switch)/.test(type)) as AnyNode;
    declared.set(name, [...(declared.get(name) ?? []), { scope, value }]);
  }

  fullAncestor(parse(code, { ecmaVersion: "latest", locations: true }), (node, _, ancestors) => {
    parents.set(node, ancestors.at(-2) as AnyNode);
    if (node.type === "FunctionDeclaration" && node.id) declare(node.id, node, ancestors);
    if (node.type === "VariableDeclarator" && node.id.type === "Identifier" && node.init) {
      declare(node.id, node.init, ancestors);
    }
    if (node.type === "AssignmentExpression" && node.left.type === "Identifier") assigned.add(node.left.name);
  });

  const nodes = [...parents.keys()];
  const originOf = ({ loc }: AnyNode) => originalPositionFor(map, loc?.start as Position);
  const isUsers = (node: AnyNode): boolean => usersSources.has(originOf(node).source ?? "");
  const usersNodes = nodes.filter(isUsers);
  const declarationOf = (node: Identifier) => declared.get(node.name)?.find(({ scope }) => isInside(node, scope));

  function follow(expression: AnyNode, seen: readonly AnyNode[] = []): AnyNode {
    const node = unwrapped(expression);
    if (node.type !== "Identifier" || assigned.has(node.name) || seen.includes(node)) return node;
    const value = declarationOf(node)?.value;
    return value ? follow(value, [...seen, node]) : node;
  }

  function functionOf(node: AnyNode): AnyNode | undefined {
    const parent = parents.get(node);
    return !parent || /Function/.test(parent.type) ? parent : functionOf(parent);
  }

  return {
    nodes,
    usersNodes,
    isUsers,
    parentOf: (node) => parents.get(node) as AnyNode,
    functionOf,
    meaningOf: (node) => follow(node),
    usesOf: (variable) =>
      usersNodes.filter(
        (node): node is Identifier =>
          node.type === "Identifier" &&
          node !== variable &&
          node.name === variable.name &&
          declarationOf(node) === declarationOf(variable),
      ),
    nameOf: (identifier) => originOf(identifier).name ?? identifier.name,
    mistakeAt(node, text) {
      const { source, line, column } = originOf(node);
      if (source === null) return { text };
      const lineText = sourceContentFor(map, source)?.split(/\r\n?|\n/)[line - 1] ?? "";
      return { text, location: { file: pathOf(source), line, column, lineText } };
    },
  };
}
