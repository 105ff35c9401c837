// All that users may import from bedroom-arcade/core. docs/programmers/core.md describes it.

export type { Dial, Game, Note, Painter, PauseAction, Switch, TextField, Thumbs, Tick, View } from "./game.ts";
export { type Bindings, type Input, type KeyChoice, type Keystroke, NO_INPUT } from "./input.ts";
export { createPicture, type Picture, rgb } from "./picture.ts";
export { BEST_SCORE, type SaveFormat } from "./save.ts";
export type { ChipMaker, SoundChip, SoundWrite } from "./sound.ts";
export { clickedLine, type Target, type Targets } from "./targets.ts";
export type { Box } from "./vector-frame.ts";
