import { expect, test } from "vitest";
import { onLevel } from "./support/play.ts";

const cuesOf = ({ state }, wanted) => state.cues.filter(({ kind }) => kind === wanted);

test("a footstep comes every sixth tick", () => {
  const player = onLevel("0");
  player.play("1:start 24:right");
  expect(cuesOf(player, "step").map(({ tick }, _, [first]) => tick - first.tick)).toEqual([0, 6, 12, 18]);
});

test("an egg's cue is in the middle of the cell that held it", () => {
  const player = onLevel("0");
  player.play("1:start");
  player.until(() => cuesOf(player, "egg").length, { held: ["right"] });
  const [{ x, y }] = cuesOf(player, "egg");
  const { rows } = player.state.attempt.level.layout;
  expect(rows.at(-1 - (y - 4) / 8)[(x - 4) / 8]).toBe("o");
});

test("a snowball's cue is in its middle", () => {
  const player = onLevel("M-1");
  player.play("1:start");
  player.until(() => cuesOf(player, "snowballStarts").length);
  const [ball] = player.state.attempt.snowballs;
  expect(cuesOf(player, "snowballStarts")[0]).toMatchObject({ x: ball.x + 4, y: ball.y - 4 });
});

test("the warning to hurry comes about fifteen seconds before the time runs out", () => {
  const player = onLevel("1-3", "hard");
  player.play("1:start");
  player.until(() => cuesOf(player, "hurry").length);
  expect(player.until(({ scene }) => scene.name === "dying")).toBe(14_400);
});
