export * from "./edges.ts";
export * from "./notation.ts";
export * from "./render.ts";
export * from "./room.ts";
export * from "./score.ts";
export * from "./stereo.ts";
export * from "./synthesiser.ts";
export * from "./voices.ts";
