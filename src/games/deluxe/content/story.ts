/** The big bird: Harry's arch-enemy. */
export const BIG_BIRD = "Baroness Grizelda";

/** Each page is one picture and its caption. */
export const STORIES = {
  opening: [
    // Harry in his yard at dawn, with a full basket.
    "Dawn, and Harry had every egg ready for the county fair.",
    // The big bird swoops, and snatches the basket.
    `Then ${BIG_BIRD} broke out of her cage, and snatched the lot.`,
    // She flies off towards the castle, spilling eggs. Ostriches run after her, and Harry after them.
    "She spilt them all the way to her castle, and left her ostriches on guard. After her, Harry!",
  ],
  ending: [
    // Night at the castle: the big bird sulks in her cage, and Harry holds the basket high.
    `The last egg was his, and the door clanged shut on ${BIG_BIRD}.`,
    // The fair: bunting, a rosette, and ostriches cheering.
    "Harry took first prize at the fair. Even the ostriches cheered.",
    // The cage stands open, and the big bird is a speck over the mountain.
    "But by morning the cage was empty, and a trail of eggs led up the mountain...",
  ],
  summit: [
    // Sunrise on the peak: Harry and the big bird side by side, and a chick hatching between them.
    "On the summit, the last egg hatched. All she had wanted was a chick of her own.",
    // The fair again, with the big bird and her chick as guests of honour.
    "Harry built them a nest with no bars. Thank you for playing!",
  ],
} as const;

export type StoryId = keyof typeof STORIES;
