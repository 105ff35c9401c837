// The mouse driver's functions. Positions run to 639 across even where the screen is 320 wide.
import { type Box, type CgaPc, type Point, startMouse, surfaceOf } from "../pc.ts";
import { widthOf } from "../surface.ts";
import { toInteger } from "../system.ts";

/** The bits that tell a program's handler what happened. The right button's are two places higher. */
const MOVED = 1;
const PRESSED = 2;
const RELEASED = 4;

/** The screen's size in the driver's units. */
export const mouseScreenOf = ({ page, cga }: CgaPc): Point => ({
  x: Math.max(page?.width ?? 0, 640),
  y: page?.height ?? 8 * (cga.text?.rows ?? 25),
});

/** Function 0. Centres the pointer and gives the number of buttons. */
export function resetMouse(pc: CgaPc): number {
  const { x, y } = mouseScreenOf(pc);
  pc.mouse = startMouse(x, y);
  return 2;
}

/** Function 1. The pointer starts hidden. */
export function showMouse({ mouse }: CgaPc): void {
  mouse.hidden = Math.max(0, mouse.hidden - 1);
}

/** Function 2. Each call needs a `showMouse` to undo it. */
export function hideMouse({ mouse }: CgaPc): void {
  mouse.hidden++;
}

/** Function 3. */
export const readMouse = ({ mouse }: CgaPc): Point & { buttons: number } => ({
  x: Math.floor(mouse.x),
  y: Math.floor(mouse.y),
  buttons: mouse.buttons,
});

/** Function 4. It adds no motion. */
export function setMousePosition({ mouse }: CgaPc, x: number, y: number): void {
  mouse.x = Math.min(Math.max(x, mouse.range.left), mouse.range.right);
  mouse.y = Math.min(Math.max(y, mouse.range.top), mouse.range.bottom);
}

/** Function 5: how often a button, 0 for the left, has gone down since the last call. */
export const readMousePresses = ({ mouse }: CgaPc, button: number): number => mouse.presses.splice(button, 1, 0)[0];

/** Function 6: the same for coming up. */
export const readMouseReleases = ({ mouse }: CgaPc, button: number): number => mouse.releases.splice(button, 1, 0)[0];

/** Functions 7 and 8. */
export function setMouseRange(pc: CgaPc, range: Box): void {
  pc.mouse.range = { ...range };
  setMousePosition(pc, pc.mouse.x, pc.mouse.y);
}

/** Function 11: counts since the last call, which the screen's edges do not limit. */
export function readMouseMotion({ mouse }: CgaPc): Point {
  const { x, y } = mouse.motion;
  mouse.motion = { x: 0, y: 0 };
  return { x: toInteger(x), y: toInteger(y) };
}

/** What the player's hand did: the counts moved, and the buttons now down. */
export function moveMouse(pc: CgaPc, dx: number, dy: number, buttons: number): void {
  const { mouse } = pc;
  mouse.motion.x += dx;
  mouse.motion.y += dy;
  // Where the rows are twice as tall as the units across are wide, a row takes two counts.
  setMousePosition(pc, mouse.x + dx, mouse.y + (mouseScreenOf(pc).y > 240 ? dy : dy / 2));
  let events = dx || dy ? MOVED : 0;
  for (const button of [0, 1]) {
    if (!(((buttons ^ mouse.buttons) >> button) & 1)) continue;
    const isDown = (buttons >> button) & 1;
    const places = isDown ? mouse.pressedAt : mouse.releasedAt;
    (isDown ? mouse.presses : mouse.releases)[button]++;
    if (places) places[button] = readMouse(pc);
    events |= (isDown ? PRESSED : RELEASED) << (2 * button);
  }
  mouse.buttons = buttons;
  if (mouse.handler) mouse.handler.events |= events & mouse.handler.mask;
}

/** The driver's units across the screen. A program that draws its own pointer on 320 pixels often counts in those. */
export function unitsAcross(pc: CgaPc): number {
  const { hidden, range } = pc.mouse;
  return hidden > 0 && range.right <= 320 && widthOf(surfaceOf(pc)) === 320 ? 320 : mouseScreenOf(pc).x;
}

/** The counts that would take the pointer to a place on the screen, which is given from 0 to 1 each way. */
export function motionTo(pc: CgaPc, across: number, down: number): { dx: number; dy: number } {
  const { mouse } = pc;
  const screen = mouseScreenOf(pc);
  const dy = Math.floor(down * screen.y) - mouse.y;
  return { dx: Math.floor(across * unitsAcross(pc)) - mouse.x, dy: screen.y > 240 ? dy : dy * 2 };
}
