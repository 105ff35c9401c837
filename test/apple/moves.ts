import { parseRun } from "../../src/core/input-script.ts";
import { PLAY_BUTTONS } from "../../src/games/apple/buttons.ts";

function wayIntoGate(was) {
  if (was.carried) return "lifted";
  if (was.speedX) return was.descent ? "flown" : "slid";
  return was.pushed && !was.descent ? "pushed" : "dropped";
}

/** Plays a run, and counts its cues and the moves that can only be told by watching the apples. */
export function playWatching(player, run) {
  const { world } = player.state;
  const { things } = world;
  const moves = {};
  const note = (move) => {
    moves[move] = (moves[move] ?? 0) + 1;
  };
  const boxes = things.filter(({ isApple }) => !isApple);
  const overBoxes = new Set();

  for (const input of parseRun(run, PLAY_BUTTONS)) {
    const before = things.map(({ x, form, speedX, speedY, descent, carried, pushed }) => ({
      x,
      form,
      speedX,
      speedY,
      descent,
      carried,
      pushed,
    }));
    player.tick(input);
    const kinds = world.cues.map(({ kind }) => kind);
    kinds.forEach(note);
    things.forEach((thing, at) => {
      const was = before[at];
      if (kinds.includes("gate") && thing.form === "gone" && was.form === "solid") note(wayIntoGate(was));
      const isKickedSideways = kinds.includes("kick") && thing.speedX && !was.speedX;
      if (isKickedSideways && was.speedY) note("volley");
      if (isKickedSideways && Math.abs(was.x - world.harry.x) > 24) note("lineKick");
      if (was.speedX * thing.speedX < 0) note("rebound");
      if (thing.isApple && boxes.some(({ bit }) => thing.stackedOn & bit)) overBoxes.add(thing);
    });
  }
  const boxesDropped = boxes.filter(({ y, home }) => y > home.y).length;
  return { ...moves, boxesDropped, applesOverBoxes: overBoxes.size };
}
