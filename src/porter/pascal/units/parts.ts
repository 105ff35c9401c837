import type { PartName } from "../compiled.ts";
import { GRAPH } from "./graph.ts";
import { GRAPH3 } from "./version3.ts";

/** The functions of the run time that a unit declares. */
export const nativesOf = (unit: string): string[] =>
  [...unit.matchAll(/^(?:procedure|function) (\w)(\w*).*external;$/gm)].map(
    ([, first, rest]) => first.toLowerCase() + rest,
  );

/** The parts that have these functions. A vector is of use only if the BIOS's handlers are there to be called. */
export function partsFor(names: ReadonlySet<string>): PartName[] {
  const parts: [PartName, string[]][] = [
    ["graph", nativesOf(GRAPH)],
    ["graph3", nativesOf(GRAPH3)],
    ["hardware", ["processor", "portIn", "portOut", "leaveInterrupt", "getIntVec", "setIntVec"]],
  ];
  return parts.filter(([, natives]) => natives.some((name) => names.has(name))).map(([part]) => part);
}
