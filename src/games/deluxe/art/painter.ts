import type { Collage, Painter, Piece } from "../../../core/index.ts";
import type { Button, Show } from "../state.ts";
import { rehearsal } from "./cast.ts";
import { fieldPieces } from "./field.ts";
import { cardPieces, clearedPieces, failedPieces } from "./screens/cards.ts";
import { mapPieces } from "./screens/map.ts";
import { dyingCry, lessonPieces, readyPieces, scores, statusBar, warning } from "./screens/status.ts";
import { storyPieces } from "./screens/story.ts";
import { titlePieces } from "./screens/title.ts";
import { collageOf, type Shot, shotOf } from "./shot.ts";
import { WORLDS } from "./worlds/all.ts";

function overField(shot: Shot): Piece[] {
  const { scene, attempt } = shot.show;
  if (scene.name === "card") return [...cardPieces(shot, scene.menu, scene.best), rehearsal(shot)];
  if (scene.name === "cleared") return clearedPieces(shot, scene);
  if (scene.name === "failed") return failedPieces(shot, scene.menu);
  if (scene.name === "dying") return [dyingCry(shot, scene.cause)];
  if (scene.name === "ready") return [...readyPieces(shot), rehearsal(shot)];
  return attempt.lesson ? lessonPieces(shot, attempt.lesson) : warning(shot);
}

function piecesOf(shot: Shot): Piece[] {
  const { scene, attempt } = shot.show;
  if (scene.name === "title") return titlePieces(shot, scene.menu);
  if (scene.name === "story") return storyPieces(shot, scene.story, scene.page);
  if (scene.name === "map") return mapPieces(shot, scene.stops, scene.at, scene.from);
  return [...fieldPieces(WORLDS[attempt.level.world], shot), ...scores(shot), ...statusBar(shot), ...overField(shot)];
}

export const createDeluxePainter = (): Painter<Show, Button, Collage> => (show, view, progress) =>
  collageOf(piecesOf(shotOf(show, view, progress)));
