// Slips in the object that describes a game, found in its source so that their lines can be named.
import type { AnyNode, CallExpression, Property } from "acorn";
import { objectionToKey } from "../../core/key-codes.ts";
import type { Mistake } from "./mistake.ts";
import type { Syntax } from "./syntax.ts";

const CHIP_WAS_CALLED = "The game's chip must be passed, not called: take the brackets away.";

const propertiesOf = (node: AnyNode): Property[] =>
  node.type === "ObjectExpression" ? node.properties.filter((property) => property.type === "Property") : [];

const memberOf = (object: AnyNode, name: string): AnyNode | undefined =>
  propertiesOf(object).find(({ key }) => (key.type === "Identifier" ? key.name : "value" in key && key.value) === name)
    ?.value;

const gamesIn = ({ usersNodes }: Syntax): AnyNode[] =>
  usersNodes.filter((node) => ["tick", "createPainter", "chip"].filter((name) => memberOf(node, name)).length > 1);

/** The bundler may have numbered the name. */
export const isProgramGame = (node: AnyNode): node is CallExpression =>
  node.type === "CallExpression" && node.callee.type === "Identifier" && /^programGame\d*$/.test(node.callee.name);

const programOptionsIn = ({ usersNodes, meaningOf }: Syntax): AnyNode[] =>
  usersNodes.flatMap((node) => (isProgramGame(node) ? node.arguments.slice(2).map(meaningOf) : []));

export function wrongKeys(syntax: Syntax): Mistake[] {
  const { meaningOf } = syntax;
  const tables = [
    ...gamesIn(syntax).map((game) => memberOf(game, "keys")),
    ...programOptionsIn(syntax).flatMap((options) => [memberOf(options, "actions"), memberOf(options, "stick")]),
  ];
  return tables
    .flatMap((table) => (table ? propertiesOf(meaningOf(table)) : []))
    .map(({ value }) => meaningOf(value))
    .flatMap((keys) =>
      keys.type === "ArrayExpression" ? keys.elements.flatMap((key) => (key ? meaningOf(key) : [])) : keys,
    )
    .flatMap((key) => {
      const objection = key.type === "Literal" && objectionToKey(`${key.value}`);
      return objection ? syntax.mistakeAt(key, objection) : [];
    });
}

/** A function that makes a chip's maker may be called. One that gives an object is the maker itself. */
export function calledChips(syntax: Syntax): Mistake[] {
  const { nodes, meaningOf, functionOf } = syntax;

  function givesObject(maker: AnyNode): boolean {
    if (maker.type === "ArrowFunctionExpression" && maker.body.type === "ObjectExpression") return true;
    return nodes.some(
      (node) =>
        node.type === "ReturnStatement" && node.argument?.type === "ObjectExpression" && functionOf(node) === maker,
    );
  }

  return gamesIn(syntax).flatMap((game) => {
    const chip = meaningOf(memberOf(game, "chip") ?? game);
    const isCalled = chip.type === "CallExpression" && givesObject(meaningOf(chip.callee));
    return isCalled ? syntax.mistakeAt(chip, CHIP_WAS_CALLED) : [];
  });
}

/** These are only warned of: a painter may use them freely. */
export const outsideChance = (syntax: Syntax): Mistake[] =>
  syntax.usersNodes.flatMap((node) => {
    if (node.type !== "MemberExpression" || !("name" in node.object && "name" in node.property)) return [];
    const name = `${node.object.name}.${node.property.name}`;
    if (!["Math.random", "Date.now", "performance.now"].includes(name)) return [];
    return syntax.mistakeAt(node, `${name} gives another number each time, which spoils rewinding and replays.`);
  });
