export * from "./beeper.ts";
export * from "./display.ts";
export * from "./plot.ts";
export * from "./random.ts";
export * from "./scr.ts";
export * from "./screen.ts";
export * from "./sprite.ts";
export * from "./text.ts";
