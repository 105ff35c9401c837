import { switchOn } from "./player.ts";

/** A player at the first state of a run, who keeps the best progress towards each achievement. */
export function beginRun({ game, replaySupport }, setup, { saved = game.save.fresh(), ...options } = {}) {
  const player = switchOn(game, { saved, ...options });
  const { tick } = player;
  const best = {};
  return Object.assign(player, {
    state: replaySupport.begin(saved, replaySupport.parseSetup(JSON.parse(JSON.stringify(setup)))),
    runStatus: () => replaySupport.runStatus(player.state),
    earned: () => replaySupport.achievements.filter(({ id, goal }) => best[id] >= goal).map(({ id }) => id),
    tick(parts) {
      const ticked = tick(parts);
      for (const { id, progress } of replaySupport.achievements)
        best[id] = Math.max(best[id] ?? 0, progress(player.state));
      return ticked;
    },
  });
}

/** What a screen reader is told. */
export const spoken = (game, { state, view }) =>
  game.notes(state, view).flatMap((note) => (note.spoken ? note.text : []));

export const bytesOf = ({ pixels }) => Buffer.from(pixels.buffer);

/** Whether a fine picture is a coarse one, enlarged. */
export function isEnlargement(fine, coarse) {
  const [across, down] = [fine.width / coarse.width, fine.height / coarse.height];
  const row = new Uint32Array(fine.width);
  for (let y = 0; y < fine.height; y++) {
    if (y % down === 0)
      for (let x = 0; x < row.length; x++) row[x] = coarse.pixels[(y / down) * coarse.width + Math.floor(x / across)];
    if (
      !bytesOf(fine)
        .subarray(y * row.byteLength, (y + 1) * row.byteLength)
        .equals(Buffer.from(row.buffer))
    )
      return false;
  }
  return true;
}

/** Like a monitor, it takes only the part of each picture that is marked as changed. */
export function createCopier() {
  let pixels = new Uint32Array();
  return (picture) => {
    const { width, changedTop, changedBottom, changedLeft = 0, changedRight = width } = picture;
    if (!pixels.length) pixels = picture.pixels.slice();
    for (let start = changedTop * width; start < changedBottom * width; start += width) {
      pixels.set(picture.pixels.subarray(start + changedLeft, start + changedRight), start + changedLeft);
    }
    return { ...picture, pixels };
  };
}
