import { cutSheet } from "../../../core/text-art.ts";
import type { Bitmap, LevelPictures } from "../edition.ts";
import { DIGITS, DUCK, HARRY, HEN, LABELS, THINGS } from "./art.ts";

const bothWays = (right: readonly Bitmap[]): LevelPictures["duck"] => ({
  right,
  left: right.map((bitmap) => bitmap.map((row) => [...row].reverse().join(""))),
});

export function readLevelPictures(): LevelPictures {
  const [platform, ladder, egg, grain, lift, life] = cutSheet(THINGS);
  const [reachLeft, reachRight, onLadder, ...walking] = cutSheet(HARRY);
  const [henReaching, henOnLadder, henStanding, henStriding, ...feeding] = cutSheet(HEN);
  const [shut, open, ...flapping] = cutSheet(DUCK);
  return {
    platform,
    ladder,
    egg,
    grain,
    lift,
    life,
    harry: { ...bothWays(walking), back: [onLadder, reachLeft, reachRight] },
    henWalking: bothWays([henStanding, henStriding]),
    henClimbing: [henOnLadder, henReaching],
    henFeeding: bothWays(feeding),
    duck: bothWays(flapping),
    cage: [shut, open],
    digits: cutSheet(DIGITS),
    labels: cutSheet(LABELS),
  };
}
