// All that users may import from bedroom-arcade/bbc. docs/programmers/bbc.md describes it.

export type { Disk } from "../../core/program/disk.ts";
export type { Waiting } from "../../core/program/waiting.ts";
export { inkey, type LineLimits, osasci, osrdch, oswrch, readLine } from "./os/console.ts";
export { escapeIsPending, isKeyDown, setKeysDown, typeCharacter } from "./os/keyboard.ts";
export { keyAt, keyLegend, keyNumber } from "./os/keys.ts";
export { type Bbc, BbcError, createBbc, type Keyboard, type OsEvent } from "./os/machine.ts";
export { type CallResult, osbyte } from "./os/osbyte.ts";
export { type OtherCommands, oscli } from "./os/oscli.ts";
export { osword } from "./os/osword.ts";
export { centisecond, passTime, verticalSync } from "./os/time.ts";
export { print, printTab, write } from "./program/print.ts";
export { type Program, type ProgramOptions, type ProgramState, programGame } from "./program/program.ts";
export { rnd } from "./program/random.ts";
export { delay, get, getWithin, input, sound, vsync } from "./program/waits.ts";
export { defineEnvelope } from "./sound/envelope.ts";
export { pitchDivider, takeSoundWrites, writeSoundChip } from "./sound/output.ts";
export { freeQueueBytes, playSound, ringBell, stopChannel } from "./sound/queue.ts";
export { createSn76489 } from "./sound/sn76489.ts";
export { createSound, type Sound } from "./sound/state.ts";
export { runSound, tickSound } from "./sound/tick.ts";
export { defineCharacter } from "./vdu/characters.ts";
export { setGraphicsColour, setPalette, setTextColour } from "./vdu/colours.ts";
export { vdu } from "./vdu/driver.ts";
export { plotCharacter, sendTextToGraphics } from "./vdu/graphics-text.ts";
export type { Mode } from "./vdu/modes.ts";
export { pixelAddress, pixelMask, readPixel, solidByte } from "./vdu/pixels.ts";
export { plot, point } from "./vdu/plot.ts";
export { createScreen, setMode } from "./vdu/screen.ts";
export type { Ink, Point, Screen, Window } from "./vdu/state.ts";
export { clearText, cursorIsShown, showCursor } from "./vdu/text.ts";
export {
  clearGraphics,
  moveToPixel,
  resetWindows,
  setGraphicsWindow,
  setOrigin,
  setTextWindow,
} from "./vdu/windows.ts";
export { BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW } from "./video/colours.ts";
export { createBitmapDisplay, createDisplay, type Display } from "./video/display.ts";
export type { Video } from "./video/registers.ts";
