import type { Collage, Painter } from "../../../core/index.ts";
import type { Button, Show } from "../state.ts";
import { fieldPieces } from "./field.ts";
import { collageOf, shotOf } from "./shot.ts";
import { WORLDS } from "./worlds/all.ts";

export const createDeluxePainter = (): Painter<Show, Button, Collage> => (show, view, progress) =>
  collageOf(fieldPieces(WORLDS[show.attempt.level.world], shotOf(show, view, progress)));
