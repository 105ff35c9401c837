import type { Painter } from "../../../core/index.ts";
import type { Sprite, VectorFrame } from "../../../core/vector-frame.ts";
import type { Button, DisplayState } from "../state.ts";
import { offscreenPose } from "./characters.ts";
import { fieldSprites } from "./field.ts";
import { type Instant, instantOf, vectorFrameOf } from "./instant.ts";
import { cardSprites, clearedSprites, failedSprites } from "./screens/cards.ts";
import { mapSprites } from "./screens/map.ts";
import { questionSprites } from "./screens/question.ts";
import { dyingCry, lessonSprites, readySprites, scores, statusBar, warning } from "./screens/status.ts";
import { storySprites } from "./screens/story.ts";
import { titleSprites } from "./screens/title.ts";
import { WORLDS } from "./worlds/all.ts";

function overField(instant: Instant): Sprite[] {
  const { scene, attempt, asking } = instant.state;
  if (asking) return questionSprites(instant, asking);
  if (scene.name === "card") return [...cardSprites(instant, scene.menu, scene.best), offscreenPose(instant)];
  if (scene.name === "cleared") return clearedSprites(instant, scene);
  if (scene.name === "failed") return failedSprites(instant, scene.menu);
  if (scene.name === "dying") return [dyingCry(instant, scene.cause)];
  if (scene.name === "ready") return [...readySprites(instant), offscreenPose(instant)];
  return attempt.lesson ? lessonSprites(instant, attempt.lesson) : warning(instant);
}

function spritesOf(instant: Instant): Sprite[] {
  const { scene, attempt } = instant.state;
  if (scene.name === "title") return titleSprites(instant, scene.menu);
  if (scene.name === "story") return storySprites(instant, scene.story, scene.page);
  if (scene.name === "map") return mapSprites(instant, scene.stops, scene.at, scene.from);
  return [
    ...fieldSprites(WORLDS[attempt.level.world], instant),
    ...scores(instant),
    ...statusBar(instant),
    ...overField(instant),
  ];
}

export const createDeluxePainter = (): Painter<DisplayState, Button, VectorFrame> => (state, view, progress) =>
  vectorFrameOf(spritesOf(instantOf(state, view, progress)));
