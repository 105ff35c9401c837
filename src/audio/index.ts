export * from "./edges.ts";
export * from "./render.ts";
export * from "./synthesiser.ts";
