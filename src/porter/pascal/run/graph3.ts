// Binds Graph3, the graphics and the turtle of version 3, to the PC.
import {
  back,
  charge,
  clearScreen,
  colorTable,
  draw,
  fillPattern,
  fillScreen,
  fillShape,
  forwd,
  getDotColor,
  getPic,
  graph3Arc,
  graph3Circle,
  graphBackground,
  graphColorMode,
  graphMode,
  graphWindow,
  heading,
  hideTurtle,
  hiRes,
  hiResColor,
  home,
  noWrap,
  palette,
  pattern,
  penDown,
  penUp,
  plot,
  putPic,
  setHeading,
  setPenColor,
  setPosition,
  showTurtle,
  turnLeft,
  turnRight,
  turtleDelay,
  turtleThere,
  turtleWindow,
  wrap,
  xCor,
  yCor,
} from "../../../machines/pc/index.ts";
import { DATA, SHARED } from "../layout.ts";
import { MODE_INSTRUCTIONS, type PcRoutine, withCrtVariables } from "./crt.ts";
import { type Machine, mapNatives, type Natives } from "./machine.ts";

const DRAWING: Record<string, PcRoutine> = {
  colorTable,
  draw,
  fillPattern,
  fillScreen,
  fillShape,
  getDotColor,
  graph3Arc,
  graph3Circle,
  graphBackground,
  graphWindow,
  hiResColor,
  palette,
  plot,
};

const TURTLE: Record<string, PcRoutine> = {
  turtleBack: back,
  clearScreen,
  forwd,
  heading,
  hideTurtle,
  home,
  noWrap,
  penDown,
  penUp,
  setHeading,
  setPenColor,
  setPosition,
  showTurtle,
  turnLeft,
  turnRight,
  turtleDelay,
  turtleThere,
  turtleWindow,
  wrap,
  xCor,
  yCor,
};

export function createGraph3(machine: Machine): Natives {
  const { pc, bytes } = machine;
  const enter = (mode: PcRoutine) =>
    machine.acting(() => {
      // Text must go through the BIOS to be seen in these modes.
      bytes[DATA + SHARED.directVideo] = 0;
      charge(pc, MODE_INSTRUCTIONS);
      withCrtVariables(machine, mode)(pc);
    });

  return {
    ...mapNatives({ ...DRAWING, ...TURTLE }, (routine) => machine.acting((...given: never[]) => routine(pc, ...given))),
    ...mapNatives({ graphColorMode, graphMode, hiRes }, enter),
    pattern: (at: number) => pattern(pc, bytes.slice(at, at + 8)),
    getPic: machine.acting((at: number, left: number, top: number, right: number, bottom: number) =>
      bytes.set(getPic(pc, left, top, right, bottom).subarray(0, Math.min(0x10000, bytes.length - at)), at),
    ),
    putPic: machine.acting((at: number, x: number, y: number) => putPic(pc, bytes.subarray(at), x, y)),
  };
}
