// A minifier cannot tell what becomes of an object's fields. In a port's script it is plain: nothing outside sees them.
import { type Node, rewrite } from "./tree.ts";

interface Uses {
  reads: number;
  /** Everything that is stored in it. A change such as `++` is a node of its own kind. */
  readonly values: Node[];
}

const fieldOf = (node: Node): string =>
  (!node.computed && (node.type === "Property" ? node.key : node.type === "MemberExpression" && node.property)?.name) ||
  "";

const isChanged = (node: Node, parent: Node): boolean =>
  parent.type === "UpdateExpression" || (parent.type === "AssignmentExpression" && parent.left === node);

/** A field that is read only to work out its own value is as good as unread. */
function readsIn(value: Node, field: string): number {
  let reads = 0;
  if (field)
    rewrite(value, (node, parent) => {
      reads += +(node.type === "MemberExpression" && fieldOf(node) === field && !isChanged(node, parent));
      return node;
    });
  return reads;
}

function usesIn(tree: Node): Map<string, Uses> {
  const uses = new Map<string, Uses>();
  rewrite(tree, (node, parent) => {
    const field = fieldOf(node);
    const use = uses.get(field) ?? { reads: 0, values: [] };
    uses.set(field, use);
    if (parent.type === "ArrayPattern") use.values.push(parent);
    else if (parent.type === "ObjectExpression") {
      use.values.push(node.value);
      if (node.value?.params) use.reads -= readsIn(node.value, field);
    } else if (isChanged(node, parent)) {
      use.values.push(parent.operator === "=" ? parent.right : parent);
      // Inside another expression, `++` or `+=` gives the value back.
      if (!parent.isStatement) use.reads += +(parent.operator !== "=");
      else if (parent.right && !hasCall(parent.right)) use.reads -= readsIn(parent.right, field);
    } else use.reads++;
    return node;
  });
  return uses;
}

const UNDEFINED: Node = { type: "Identifier", name: "undefined" };

/** Of a constant. The minifier writes true as `!0`. */
const spellingOf = ({ type, value, operator, argument }: Node): string | undefined =>
  type === "Literal"
    ? JSON.stringify(value)
    : type === "UnaryExpression" && argument.type === "Literal"
      ? operator + argument.value
      : undefined;

/** Whether working something out may change anything. */
const hasCall = (node: Node): boolean =>
  /"(Call|Assignment|Update)Expression"/.test(
    JSON.stringify(node.callee?.property?.name === "includes" ? node.arguments : node),
  );

/**
 * Puts the value of each field that never changes where it is read, and drops each field that is never read. `ours` are the
 * script's own names, and `state` those that are in every object that could have them.
 */
export function foldFields(tree: Node, ours: ReadonlySet<string>, state: ReadonlySet<string>): void {
  rewrite(tree, (node, parent) => {
    const isFollowed = parent.type === "SequenceExpression" && parent.expressions.at(-1) !== node;
    return Object.assign(node, { isStatement: isFollowed || parent.type === "ExpressionStatement" });
  });
  const uses = usesIn(tree);

  function constantOf(node: Node): Node | undefined {
    const field = fieldOf(node);
    const values = ours.has(field) ? uses.get(field)?.values : undefined;
    if (!values?.length) return values && UNDEFINED;
    const isFixed = values.every(
      (value) => spellingOf(value) !== undefined && spellingOf(value) === spellingOf(values[0]),
    );
    return isFixed && state.has(field) ? values[0] : undefined;
  }
  const isUnread = (node: Node): boolean => ours.has(fieldOf(node)) && !uses.get(fieldOf(node))?.reads;

  /** Takes constant fields out of a pattern, and declares their variables. */
  function declarationsFrom(pattern: Node): Node[] {
    if (pattern.type === "AssignmentPattern") return declarationsFrom(pattern.left);
    if (pattern.type !== "ObjectPattern") return [];
    return [...pattern.properties].flatMap((property) => {
      const [constant, { value }] = [constantOf(property), property];
      const id = value?.left ?? value;
      if (!constant || id.type !== "Identifier") return value ? declarationsFrom(value) : [];
      pattern.properties.splice(pattern.properties.indexOf(property), 1);
      return [{ type: "VariableDeclarator", id, init: constant === UNDEFINED ? (value.right ?? constant) : constant }];
    });
  }

  rewrite(tree, (node, parent) => {
    if (node.type === "MemberExpression" && !isChanged(node, parent) && parent.type !== "ArrayPattern") {
      return (!hasCall(node.object) && constantOf(node)) || node;
    }
    if (node.type === "AssignmentExpression" && isUnread(node.left))
      return node.isStatement && !hasCall(node.right) ? UNDEFINED : node.right;
    if (node.type === "UpdateExpression" && isUnread(node.argument)) return UNDEFINED;
    if (node.type === "ObjectExpression") {
      const isInert = ({ value }: Node): boolean => /Function/.test(value.type) || !hasCall(value);
      node.properties = node.properties
        .flatMap((property: Node) => property.argument?.properties ?? property)
        .filter((property: Node) => !(isUnread(property) && isInert(property)));
    } else if (node.type === "VariableDeclaration" && !/^For(Of|In)/.test(parent.type)) {
      node.declarations = node.declarations.flatMap((declarator: Node) => [
        ...declarationsFrom(declarator.id),
        declarator,
      ]);
    } else if (node.params) {
      const declarations = node.params.flatMap(declarationsFrom);
      const body =
        node.body.type === "BlockStatement" ? node.body.body : [{ type: "ReturnStatement", argument: node.body }];
      if (declarations.length) {
        node.body = {
          type: "BlockStatement",
          body: [{ type: "VariableDeclaration", kind: "const", declarations }, ...body],
        };
      }
    }
    return node;
  });
}
