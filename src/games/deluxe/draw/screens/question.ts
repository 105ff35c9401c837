import type { Sprite } from "../../../../core/vector-frame.ts";
import type { WayOut } from "../../state.ts";
import { type Instant, MIDDLE } from "../instant.ts";
import { sizeToFit, words } from "../lettering.ts";
import { BROWN, board, RED } from "./widgets.ts";

const OUTCOMES: Readonly<Record<WayOut, string>> = { retry: "start afresh", back: "go to the map" };

/** Over the score, so that the player can see where play will go on from. */
export function questionSprites({ state, view }: Instant, wayOut: WayOut): Sprite[] {
  const question = `Give up ${state.attempt.level.name}?`;
  const answers = `${view.keyNames[wayOut][0]} again to ${OUTCOMES[wayOut]}. Move to play on.`;
  return [
    board(300, 34, MIDDLE, 18),
    words(question, MIDDLE, 16, sizeToFit(question, 9, 280), RED),
    words(answers, MIDDLE, 28, sizeToFit(answers, 8, 280), BROWN),
  ];
}
