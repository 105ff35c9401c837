import type { PartName, PascalProgram } from "../porter/pascal/compiled.ts";
import type { PascalLaunch } from "../porter/pascal/launch.ts";

/** What the page of a Pascal program carries. */
export interface PascalPageValue {
  /** The name under which the program's saved files are kept. */
  readonly id: string;
  readonly launch: PascalLaunch;
}

/** The run times that the build packs, the smallest first. The last has every part. */
export const PASCAL_RUNTIMES: readonly { readonly name: string; readonly parts: readonly PartName[] }[] = [
  { name: "pascal-text", parts: [] },
  { name: "pascal-hardware", parts: ["hardware"] },
  { name: "pascal-graph", parts: ["graph"] },
  { name: "pascal-graph3-hardware", parts: ["graph3", "hardware"] },
  { name: "pascal-graph-hardware", parts: ["graph", "hardware"] },
  { name: "pascal", parts: ["graph", "graph3", "hardware"] },
];

export const runtimeFor = (program: PascalProgram): string =>
  PASCAL_RUNTIMES.filter(({ parts }) => program.parts.every((part) => parts.includes(part)))[0].name;
