// Cursor editing: the arrow keys move a second cursor, from which COPY reads.
import type { Screen } from "./state.ts";
import { characterAtCursor, placeCursor } from "./text.ts";

/** It goes off one side of the text window and on at the other, and never scrolls. */
export function moveCopyCursor(screen: Screen, across: number, down: number): void {
  const { left, bottom, right, top } = screen.textWindow;
  const { x, y } = screen.copyCursor ?? screen.textCursor;
  const columns = right - left + 1;
  const cells = columns * (bottom - top + 1);
  const cell = (((y - top + down) * columns + x - left + across) % cells) + cells;
  screen.copyCursor = { x: left + (cell % columns), y: top + Math.floor((cell % cells) / columns) };
  placeCursor(screen);
}

/** Gives 0 if there is no second cursor, or no character under it. */
export function copyCharacter(screen: Screen): number {
  const code = screen.copyCursor ? characterAtCursor({ ...screen, textCursor: screen.copyCursor, cursorSlip: 0 }) : 0;
  if (code) moveCopyCursor(screen, 1, 0);
  return code;
}
