// What the model knows of the bytes so far is a list of numbers, its clues. Places 0 to 7 hold the last eight bytes, the
// newest first. Scripts and programs each have their own uses for the other places.

/** The place of the byte that came next when the last four were last seen. */
export const FOLLOWER = 9;

export const CLUE_COUNT = 19;
/** Each kind of bytes has this many contexts. */
export const CONTEXT_COUNT = 17;

/** An odd number to multiply a hash by. */
export const SCRAMBLE = 0x2f0b4c47;

/** Takes in a byte and its place. It gives the contexts that predict the next byte, each a list of places of clues. */
export type TakeByte = (byte: number, at: number) => readonly (readonly number[])[];

/** Keeps up the clues for one kind of bytes. */
export type Follow = (clues: Int32Array, bytes: Uint8Array) => TakeByte;
