export * from "./demo.ts";
export * from "./game.ts";
export * from "./input.ts";
export * from "./picture.ts";
export * from "./run.ts";
export * from "./save.ts";
export * from "./sheet.ts";
export * from "./sound.ts";
