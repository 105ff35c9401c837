export * from "./failure.ts";
export * from "./puzzle.ts";
export * from "./solve.ts";
