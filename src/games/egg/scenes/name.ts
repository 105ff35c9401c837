import { ringBell } from "../../../machines/bbc/index.ts";
import { startName, tickName } from "../../kit/name-entry.ts";
import { NAME_LENGTH, namelessRank } from "../../kit/scores.ts";
import type { Records } from "../records.ts";
import { TICK_MS } from "../rules/turn.ts";
import { record, type Scene, type SceneContext, type SceneNamed, show } from "../state.ts";
import { FIRST_TITLE } from "./title.ts";

const NAME_RULES = { longest: NAME_LENGTH, confirm: ["jump"], extra: "£" };

/** The title, unless a score was left without its name. */
export function firstScene({ scores }: Records): Scene {
  const rank = namelessRank(scores);
  return rank < 0 ? FIRST_TITLE : { name: "lateName", rank, entry: startName() };
}

export function tickNameQuestion(context: SceneContext, { name, rank, entry }: SceneNamed<"name" | "lateName">): void {
  const { state, input } = context;
  const outcome = tickName(entry, input, TICK_MS, NAME_RULES);
  if (outcome === "full") ringBell(state.sound);
  if (outcome !== "done") return;
  record(context, { ...state.records.scores[rank], type: "name", name: entry.text.trim() || "HARRY" });
  show(state, name === "name" ? { name: "named" } : firstScene(state.records));
}
