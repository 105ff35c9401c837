// The mouse driver's functions. Positions run to 639 and 199 in either mode.
import { type Box, type Pc, type Point, startMouse } from "./pc.ts";
import { toInteger } from "./system.ts";

const COUNTS_PER_ROW = 2;

/** Function 0. Centres the pointer and gives the number of buttons. */
export function resetMouse(pc: Pc): number {
  pc.mouse = startMouse();
  return 2;
}

/** Function 1. The pointer starts hidden. */
export function showMouse({ mouse }: Pc): void {
  mouse.hidden = Math.max(0, mouse.hidden - 1);
}

/** Function 2. Each call needs a `showMouse` to undo it. */
export function hideMouse({ mouse }: Pc): void {
  mouse.hidden++;
}

/** Function 3. */
export const readMouse = ({ mouse }: Pc): Point & { buttons: number } => ({
  x: Math.floor(mouse.x),
  y: Math.floor(mouse.y),
  buttons: mouse.buttons,
});

/** Function 4. It adds no motion. */
export function setMousePosition({ mouse }: Pc, x: number, y: number): void {
  mouse.x = Math.min(Math.max(x, mouse.range.left), mouse.range.right);
  mouse.y = Math.min(Math.max(y, mouse.range.top), mouse.range.bottom);
}

/** Function 5: how often a button, 0 for the left, has gone down since the last call. */
export const readMousePresses = ({ mouse }: Pc, button: number): number => mouse.presses.splice(button, 1, 0)[0];

/** Function 6: the same for coming up. */
export const readMouseReleases = ({ mouse }: Pc, button: number): number => mouse.releases.splice(button, 1, 0)[0];

/** Functions 7 and 8. */
export function setMouseRange(pc: Pc, range: Box): void {
  pc.mouse.range = { ...range };
  setMousePosition(pc, pc.mouse.x, pc.mouse.y);
}

/** Function 11: counts since the last call, which the screen's edges do not limit. */
export function readMouseMotion({ mouse }: Pc): Point {
  const { x, y } = mouse.motion;
  mouse.motion = { x: 0, y: 0 };
  return { x: toInteger(x), y: toInteger(y) };
}

/** What the player's hand did: the counts moved, and the buttons now down. */
export function moveMouse(pc: Pc, dx: number, dy: number, buttons: number): void {
  const { mouse } = pc;
  mouse.motion.x += dx;
  mouse.motion.y += dy;
  for (const button of [0, 1]) {
    mouse.presses[button] += ((buttons & ~mouse.buttons) >> button) & 1;
    mouse.releases[button] += ((mouse.buttons & ~buttons) >> button) & 1;
  }
  mouse.buttons = buttons;
  setMousePosition(pc, mouse.x + dx, mouse.y + dy / COUNTS_PER_ROW);
}
