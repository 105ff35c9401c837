export * from "./puzzle.ts";
export * from "./solve.ts";
