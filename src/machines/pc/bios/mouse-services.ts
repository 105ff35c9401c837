// The mouse driver's interrupt 33h.
import {
  hideMouse,
  readMouse,
  readMouseMotion,
  readMousePresses,
  readMouseReleases,
  resetMouse,
  setMousePosition,
  setMouseRange,
  showMouse,
} from "../input/mouse.ts";
import type { Pc, Point } from "../pc.ts";
import { widthOf } from "../surface.ts";
import { toInteger, toWord } from "../system.ts";
import { createRegisters, type Registers } from "./registers.ts";
import { farPointer, linear, readWord } from "./words.ts";

/** The driver reports the corner of the pixel or the character that the pointer is on. */
function report(pc: Pc, { x, y }: Point): { cx: number; dx: number } {
  const across = (widthOf(pc.page ?? pc.cga) === 320 ? 2 : 1) * (pc.cga.text ? 8 : 1);
  return { cx: toWord(x & -across), dx: toWord(pc.cga.text ? y & -8 : y) };
}

/** The call of the program's handler for what has happened since its last. */
export function takeMouseCall(pc: Pc): { address: number; registers: Registers } | undefined {
  const { handler, buttons, motion } = pc.mouse;
  if (!handler?.events) return undefined;
  const counts = { si: toWord(motion.x), di: toWord(motion.y) };
  const registers = createRegisters({ ax: handler.events, bx: buttons, ...report(pc, readMouse(pc)), ...counts });
  handler.events = 0;
  return { address: handler.address, registers };
}

export function mouseService(pc: Pc, registers: Registers): void {
  const { ax, bx, cx, dx, es } = registers;
  if (ax === 0 || ax === 0x21) Object.assign(registers, { ax: 0xffff, bx: resetMouse(pc) });
  const { mouse } = pc;
  const [least, most] = [cx, dx].map(toInteger).sort((a, b) => a - b);
  mouse.used = true;
  mouse.pressedAt ??= [];
  mouse.releasedAt ??= [];
  switch (ax) {
    case 1:
      showMouse(pc);
      break;
    case 2:
      hideMouse(pc);
      break;
    case 3:
      Object.assign(registers, { bx: mouse.buttons }, report(pc, readMouse(pc)));
      break;
    case 4:
      setMousePosition(pc, toInteger(cx), toInteger(dx));
      break;
    case 5:
    case 6: {
      const count = bx > 1 ? 0 : (ax === 5 ? readMousePresses : readMouseReleases)(pc, bx);
      const place = (ax === 5 ? mouse.pressedAt : mouse.releasedAt)[bx] ?? { x: 0, y: 0 };
      Object.assign(registers, { ax: mouse.buttons, bx: count }, report(pc, place));
      break;
    }
    case 7:
      setMouseRange(pc, { ...mouse.range, left: least, right: most });
      break;
    case 8:
      setMouseRange(pc, { ...mouse.range, top: least, bottom: most });
      break;
    case 9: {
      const masks = Array.from({ length: 32 }, (_, row) => readWord(pc, linear(es, dx + 2 * row)));
      mouse.shape = { hotSpot: { x: toInteger(bx), y: toInteger(cx) }, masks };
      break;
    }
    case 0x0a:
      if (bx === 0) mouse.textMasks = [cx, dx];
      break;
    case 0x0b: {
      const { x, y } = readMouseMotion(pc);
      Object.assign(registers, { cx: toWord(x), dx: toWord(y) });
      break;
    }
    case 0x0c:
    case 0x14: {
      const { address = 0, mask = 0 } = mouse.handler ?? {};
      mouse.handler = { address: farPointer(es, dx), mask: es ? cx : 0, events: 0 };
      if (ax === 0x14) Object.assign(registers, { cx: mask, es: address >>> 16, dx: toWord(address) });
      break;
    }
    case 0x24:
      // Version 6.26, on the PS/2 port.
      Object.assign(registers, { bx: 0x0626, cx: 0x0400 });
  }
}
