// Binds the Crt unit, and the clock, to the PC.
import {
  charge,
  clrEol,
  clrScr,
  delLine,
  gotoXY,
  hasKey,
  highVideo,
  insLine,
  lastMode,
  lowVideo,
  normVideo,
  noSound,
  nowMs,
  type Pc,
  setWindowCorners,
  sound,
  takeKey,
  textBackground,
  textColor,
  textMode,
  textWindow,
  whereX,
  whereY,
  windMax,
  windMin,
} from "../../../machines/pc/index.ts";
import { DATA, SHARED } from "../layout.ts";
import { type Machine, mapNatives, type Natives } from "./machine.ts";

export type PcRoutine = (pc: Pc, ...given: never[]) => unknown;

/** What the BIOS takes to set a mode and clear the screen. */
export const MODE_INSTRUCTIONS = 40_000;

const ROUNDING_MS = 1e-6;
/** A loop with such a Delay in it takes a frame or more for each turn. */
const LONG_DELAY_MS = 15;

export function showCrtVariables({ pc, bytes, view }: Machine): void {
  bytes[DATA + SHARED.textAttr] = pc.crt.attribute;
  view.setUint16(DATA + SHARED.windMin, windMin(pc), true);
  view.setUint16(DATA + SHARED.windMax, windMax(pc), true);
}

/** Programs read and write TextAttr and its fellows freely, so the PC's copies are matched around each use. */
export function withCrtVariables<Given extends unknown[], Result>(machine: Machine, work: (...given: Given) => Result) {
  const { pc, bytes, view } = machine;
  return (...given: Given): Result => {
    const min = view.getUint16(DATA + SHARED.windMin, true);
    const max = view.getUint16(DATA + SHARED.windMax, true);
    if (min !== windMin(pc) || max !== windMax(pc)) setWindowCorners(pc, min, max);
    pc.crt.attribute = bytes[DATA + SHARED.textAttr];
    pc.crt.direct = bytes[DATA + SHARED.directVideo] !== 0;
    const result = work(...given);
    showCrtVariables(machine);
    return result;
  };
}

const SCREEN: Record<string, PcRoutine> = {
  clrEol,
  clrScr,
  delLine,
  gotoXY,
  highVideo,
  insLine,
  lowVideo,
  normVideo,
  textBackground,
  textColor,
  whereX,
  whereY,
  window: textWindow,
};

export function createCrt(machine: Machine): Natives {
  const { pc, state, view } = machine;
  const onScreen = (routine: PcRoutine) =>
    machine.acting(withCrtVariables(machine, (...given: never[]) => routine(pc, ...given)));
  const noteMode = (): void => view.setUint16(DATA + SHARED.lastMode, lastMode(pc), true);

  return {
    ...mapNatives(SCREEN, onScreen),
    startCrt(): void {
      state.usesCrt = true;
      noteMode();
    },
    textMode: onScreen((_, mode: number) => {
      charge(pc, MODE_INSTRUCTIONS);
      textMode(pc, mode);
      noteMode();
    }),
    sound: machine.acting((hertz: number) => sound(pc, hertz)),
    noSound: machine.acting(() => noSound(pc)),
    keyPressed: () => Number(hasKey(pc)),
    takeKey: machine.acting(() => takeKey(pc) ?? 0),
    sleep: machine.polling(() => machine.sleep()),
    /** `deadline` is a variable of eight bytes. */
    setDeadline: machine.acting((deadline: number, ms: number) => {
      view.setFloat64(deadline, nowMs(pc) + ms, true);
      if (ms >= LONG_DELAY_MS) state.longDelayEndsMs = nowMs(pc) + ms;
    }),
    sleepsUntil: machine.acting((deadline: number) => {
      const leftMs = (): number => view.getFloat64(deadline, true) - nowMs(pc) || 0;
      machine.sleep(leftMs());
      state.delayedAtMs = nowMs(pc);
      return Number(leftMs() > ROUNDING_MS);
    }),
  };
}
