// All that users may import from bedroom-arcade/audio. docs/programmers/music.md describes it.

export { type Kit, type Line, type Player, readTune, type Section, type Tune } from "./notation.ts";
export { renderSound } from "./render.ts";
export {
  type Effect,
  type Instrument,
  type Layer,
  type Piece,
  type Score,
  type ScoreNote,
  STEREO_REGISTERS,
  type StereoChip,
  type Track,
} from "./score.ts";
export { renderStereo } from "./stereo.ts";
