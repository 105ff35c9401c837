import { expect, test } from "vitest";
import { game, LEVELS, onLevel, TUTORIAL_RUN } from "./support/play.ts";

/** Lettering's key is "words", its colour, its size and its text. */
function tooSmall({ view }, state) {
  const lettered = game
    .createPainter()(state, view)
    .sprites.map(({ drawing }) => /^words \S+ (\S+) (.*)/.exec(drawing.key))
    .filter(Boolean);
  expect(lettered).not.toEqual([]);
  return lettered.filter(([, size]) => size < 7).map(([, size, text]) => `${size} ${text}`);
}

const menu = { labels: ["Play"], choice: 0 };
const best = { score: 12_345, ticks: 3000, medals: [], assisted: true };

test("every level's boards are lettered large enough for a small phone", () => {
  const small = LEVELS.flatMap(({ id, name, world }) => {
    const player = onLevel(id);
    const stops = [{ id, name, world, x: 0.5, y: 0.5, open: true, best }];
    return [player.state.scene, { name: "card", menu, best }, { name: "map", stops, at: 0, from: 0 }].flatMap((scene) =>
      tooSmall(player, { ...player.state, scene: { ...player.state.scene, ...scene } }),
    );
  });
  expect([...new Set(small)]).toEqual([]);
});

test("so are the tutorial's lessons and results", () => {
  const player = onLevel(LEVELS[0].id);
  const small = `${TUTORIAL_RUN} 60:`.match(/\S+/g).flatMap((stretch) => {
    player.play(stretch);
    return tooSmall(player, player.state);
  });
  expect(player.state.scene.name).toBe("cleared");
  expect([...new Set(small)]).toEqual([]);
});
