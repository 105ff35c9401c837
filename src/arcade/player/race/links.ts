// The address of a race against a replay, which is also the challenge that a player shares.
import { encodeReplay, type Replay } from "../../../core/replay/replay-file.ts";
import { linkTo } from "../../ui/link.ts";

/** A race is a page of its own, so that it survives a reload and the browser's Back leaves it. */
export const raceLink = (replay: Replay): string => linkTo("race", encodeReplay(replay));

export const openRace = (replay: Replay): void => location.assign(raceLink(replay));
