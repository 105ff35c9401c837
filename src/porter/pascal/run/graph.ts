// Binds the Graph unit to the PC. A `var` parameter arrives as an index into memory.
import {
  arc,
  bar,
  bar3D,
  type Corner,
  charge,
  circle,
  clearDevice,
  clearViewPort,
  closeGraph,
  drawPoly,
  ellipse,
  fillEllipse,
  fillPoly,
  floodFill,
  getBkColor,
  getColor,
  getDriverName,
  getGraphMode,
  getImage,
  getMaxColor,
  getMaxMode,
  getMaxX,
  getMaxY,
  getModeName,
  getPaletteSize,
  getPixel,
  getX,
  getY,
  graphDefaults,
  graphErrorMsg,
  graphResult,
  imageSize,
  initGraph,
  installUserDriver,
  installUserFont,
  line,
  lineRel,
  lineTo,
  moveRel,
  moveTo,
  outText,
  outTextXY,
  pieSlice,
  putImage,
  putPixel,
  rectangle,
  restoreCrtMode,
  sector,
  setActivePage,
  setAllPalette,
  setAspectRatio,
  setBkColor,
  setColor,
  setFillPattern,
  setFillStyle,
  setGraphMode,
  setLineStyle,
  setPalette,
  setRGBPalette,
  setTextJustify,
  setTextStyle,
  setUserCharSize,
  setViewPort,
  setVisualPage,
  setWriteMode,
  textHeight,
  textWidth,
} from "../../../machines/pc/index.ts";
import { MODE_INSTRUCTIONS, type PcRoutine, withCrtVariables } from "./crt.ts";
import { NO_GRAPHICS, runError } from "./errors.ts";
import { createReports } from "./graph-reports.ts";
import { type Machine, mapNatives, type Natives } from "./machine.ts";
import { codesOf } from "./values.ts";

const DRAWING: Record<string, PcRoutine> = {
  arc,
  bar,
  bar3D,
  circle,
  clearDevice,
  clearViewPort,
  ellipse,
  fillEllipse,
  floodFill,
  line,
  lineRel,
  lineTo,
  pieSlice,
  putPixel,
  rectangle,
  sector,
};

const MODES: Record<string, PcRoutine> = { closeGraph, restoreCrtMode, setGraphMode };

const SETTINGS: Record<string, PcRoutine> = {
  graphDefaults,
  graphResult,
  moveRel,
  moveTo,
  setActivePage,
  setAspectRatio,
  setBkColor,
  setColor,
  setFillStyle,
  setLineStyle,
  setPalette,
  setRGBPalette,
  setTextJustify,
  setTextStyle,
  setUserCharSize,
  setViewPort,
  setVisualPage,
  setWriteMode,
};

const QUESTIONS: Record<string, PcRoutine> = {
  getBkColor,
  getColor,
  getDriverName,
  getGraphMode,
  getMaxColor,
  getMaxMode,
  getMaxX,
  getMaxY,
  getModeName,
  getPaletteSize,
  getPixel,
  getX,
  getY,
  imageSize,
  installUserFont,
  userDriverNumber: installUserDriver,
};

export function createGraph(machine: Machine): Natives {
  const { pc, view, bytes } = machine;
  const bound =
    (routine: PcRoutine) =>
    (...given: never[]) =>
      routine(pc, ...given);
  const drawing = (routine: PcRoutine) =>
    machine.acting((...given: never[]) => (pc.driver ? routine(pc, ...given) : runError(NO_GRAPHICS)));
  const changingMode = (routine: PcRoutine) =>
    machine.acting(
      withCrtVariables(machine, (...given: never[]) => {
        charge(pc, MODE_INSTRUCTIONS);
        routine(pc, ...given);
      }),
    );
  const cornersAt = (at: number, count: number): Corner[] =>
    Array.from({ length: Math.min(count, 0x3fff) }, (_, index) => [
      view.getInt16(at + index * 4, true),
      view.getInt16(at + index * 4 + 2, true),
    ]);

  return {
    ...mapNatives(DRAWING, drawing),
    ...mapNatives(MODES, changingMode),
    ...mapNatives(SETTINGS, (routine) => machine.acting(bound(routine))),
    ...mapNatives(QUESTIONS, (routine) => machine.polling(bound(routine))),
    ...createReports(machine),
    startGraph: changingMode((_, driverAt: number, modeAt: number) => {
      const { driver, mode } = initGraph(pc, view.getInt16(driverAt, true), view.getInt16(modeAt, true));
      view.setInt16(driverAt, driver, true);
      view.setInt16(modeAt, mode, true);
    }),
    graphErrorMsg,
    registerBGIDriver: () => 0,
    registerBGIFont: () => 0,
    drawPoly: drawing((_, count: number, at: number) => drawPoly(pc, cornersAt(at, count))),
    fillPoly: drawing((_, count: number, at: number) => fillPoly(pc, cornersAt(at, count))),
    outText: drawing((_, text: string) => outText(pc, codesOf(text))),
    outTextXY: drawing((_, x: number, y: number, text: string) => outTextXY(pc, x, y, codesOf(text))),
    textWidth: (text: string) => textWidth(pc, codesOf(text)),
    textHeight: () => textHeight(pc),
    getImage: drawing((_, left: number, top: number, right: number, bottom: number, at: number) => {
      const image = getImage(pc, left, top, right, bottom);
      bytes.set(image.subarray(0, Math.min(0x10000, bytes.length - at)), at);
    }),
    putImage: drawing((_, x: number, y: number, at: number, operator: number) =>
      putImage(pc, x, y, bytes.subarray(at), operator),
    ),
    useFillPattern: machine.acting((at: number, colour: number) => setFillPattern(pc, bytes.slice(at, at + 8), colour)),
    setAllPalette: machine.acting((at: number) =>
      setAllPalette(
        pc,
        Array.from({ length: Math.min(bytes[at], 16) }, (_, index) => view.getInt8(at + 1 + index)),
      ),
    ),
  };
}
