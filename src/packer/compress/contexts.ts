// Turns the bytes so far into contexts. A page is a script, a mark, and then perhaps some data.
import { SCRIPT_END } from "../contents.ts";
import { FOLLOWER, type Follow, SCRAMBLE } from "./clues.ts";
import { followScript } from "./script-clues.ts";

/** Gives a function that takes the byte at a place into `clues`, and returns a hash of each context for the next. */
export function followContexts(clues: Int32Array, bytes: Uint8Array, followData?: Follow): (at: number) => number[] {
  const followers = new Map<number, number>();
  let lastFour = 0;
  let take = followScript(clues, bytes);

  return (at) => {
    const byte = bytes[at];
    if (followData && byte === SCRIPT_END) take = followData(clues, bytes);
    const contexts = take(byte, at);
    clues.copyWithin(1, 0, 7)[0] = byte;
    followers.set(lastFour, byte);
    lastFour = (lastFour << 8) | byte;
    clues[FOLLOWER] = followers.get(lastFour) ?? 0;
    return contexts.map(
      (context, index) =>
        context.reduce((hash, clue) => Math.imul(hash + clues[clue], SCRAMBLE), index * SCRAMBLE) >>> 7,
    );
  };
}
