// Finds calls of a generator that lack `yield*`. Such a call does nothing, and gives an object in place of its result.
import type { AnyNode, CallExpression, YieldExpression } from "acorn";
import { isProgramGame } from "./game-slips.ts";
import type { Mistake } from "./mistake.ts";
import type { Syntax } from "./syntax.ts";

const GENERATOR_METHODS = ["next", "return", "throw"];
/** Where a generator is of no use, since what is wanted is a number, a text or a truth. */
const WANTS_PLAIN_VALUE =
  /^(Binary|Unary|Update)Expression$|^(If|While|DoWhile|For|Switch)Statement$|^TemplateLiteral$/;

const isNamed = (node: AnyNode, names: readonly string[]): boolean =>
  node.type === "Identifier" && names.includes(node.name);

export function forgottenYields(syntax: Syntax): Mistake[] {
  const { nodes, usersNodes, parentOf, functionOf, meaningOf, isUsers } = syntax;
  const calls = usersNodes.filter((node) => node.type === "CallExpression");
  const yields = usersNodes.filter((node) => node.type === "YieldExpression");
  const isProgram = nodes.some((node) => node.type === "FunctionDeclaration" && node.id?.name === "programRules");
  const members = nodes.filter((node) => node.type === "Property" || node.type === "MethodDefinition");

  /** What a call may reach. A method is known only by its name, so all with that name must agree. */
  function targetsOf({ callee }: CallExpression): AnyNode[] {
    if (callee.type !== "MemberExpression") return [meaningOf(callee)];
    const { computed, property } = callee;
    if (computed || property.type !== "Identifier") return [];
    const named = members.filter((member) => isNamed(member.key, [property.name]) && isUsers(member));
    // It may as well be a method of the language's own.
    const isCommon = [[], "", new Map(), new Set()].some((value) => property.name in Object(value));
    return isCommon || GENERATOR_METHODS.includes(property.name) ? [] : named.map(({ value }) => meaningOf(value));
  }

  /** A generator, one of the libraries' waiting routines, or an arrow that passes straight on to either. */
  function isRoutine(value: AnyNode, seen: readonly AnyNode[] = []): boolean {
    if (value.type === "CallExpression") return isNamed(value.callee, ["waits"]) && !isUsers(value);
    if (value.type !== "ArrowFunctionExpression") return "generator" in value && value.generator;
    return value.body.type === "CallExpression" && !seen.includes(value) && callsRoutine(value.body, [...seen, value]);
  }

  function callsRoutine(call: CallExpression, seen?: readonly AnyNode[]): boolean {
    const targets = targetsOf(call);
    return targets.length > 0 && targets.every((target) => isRoutine(target, seen));
  }

  /** False for a generator of values, which may well be handed to any function. */
  const onlyWaits = (routine: AnyNode): boolean =>
    !yields.some((node) => node.argument && !node.delegate && functionOf(node) === routine && !yieldsRoutine(node));

  const yieldsRoutine = ({ argument }: YieldExpression): boolean =>
    argument?.type === "CallExpression" && callsRoutine(argument);

  /** Whether this use of a call's result shows that it was meant to be run there and then. */
  function isMisused(node: AnyNode, waits: boolean): boolean {
    const parent = parentOf(node);
    switch (parent.type) {
      case "ExpressionStatement":
      case "AwaitExpression":
        return true;
      case "YieldExpression":
        return waits && !parent.delegate;
      case "ConditionalExpression":
        return parent.test === node || isMisused(parent, waits);
      case "LogicalExpression":
      case "SequenceExpression":
      case "ChainExpression":
        return isMisused(parent, waits);
      case "MemberExpression":
        return waits && (parent.property === node || !isNamed(parent.property, GENERATOR_METHODS));
      case "CallExpression":
        return waits && parent.callee.type === "Identifier" && !isUsers(meaningOf(parent.callee));
      case "ArrowFunctionExpression":
        return isGivenToForEach(parent);
      case "ReturnStatement":
        return waits && isRoutine(functionOf(parent) as AnyNode);
      case "AssignmentExpression":
        return parent.operator !== "=" || isMiskept(parent.left, waits);
      case "VariableDeclarator":
        return isMiskept(parent.id, waits);
      default:
        return WANTS_PLAIN_VALUE.test(parent.type);
    }
  }

  function isGivenToForEach(arrow: AnyNode): boolean {
    const call = parentOf(arrow);
    return call.type === "CallExpression" && "property" in call.callee && isNamed(call.callee.property, ["forEach"]);
  }

  /** A generator may be kept for later, so long as something then runs it or passes it on. */
  function isMiskept(variable: AnyNode, waits: boolean): boolean {
    if (!waits || variable.type !== "Identifier") return false;
    const isRead = (use: AnyNode): boolean => !/^(AssignmentExpression|VariableDeclarator)$/.test(parentOf(use).type);
    const isCopied = (use: AnyNode): boolean => !isRead(use) && use.start > parentOf(use).start;
    const uses = syntax.usesOf(variable);
    return !uses.some(isCopied) && uses.filter(isRead).every((use) => isMisused(use, waits));
  }

  function mistakeOf(call: CallExpression): Mistake {
    const named = call.callee.type === "MemberExpression" ? call.callee.property : call.callee;
    const name = named.type === "Identifier" ? syntax.nameOf(named) : "This routine";
    if (isProgramGame(parentOf(call))) return syntax.mistakeAt(call, `${name} must be passed, not called.`);
    const around = functionOf(call);
    const isInGenerator = around && "generator" in around && around.generator;
    const more = isInGenerator ? "" : ", and must be called from a function*";
    return syntax.mistakeAt(call, `${name} waits, so it needs yield* before it${more}.`);
  }

  return calls
    .filter((call) => callsRoutine(call) && isMisused(call, isProgram && targetsOf(call).every(onlyWaits)))
    .map(mistakeOf);
}
