import type { Mood } from "../rules/career/missions.ts";

/** How likely it is beside the others of its mood, and its lines. Each line starts with its speaker. */
type Scene = readonly [weight: number, ...lines: string[]];

export const SCENES: Readonly<Record<Mood, readonly Scene[]>> = {
  pleased: [
    [
      1,
      "General: Splendid! Have a biscuit.",
      "You: Thank you, sir.",
      "General: Not that one.",
      "General: Not that one either.",
      "General: Perhaps a medal instead.",
    ],
    [
      1,
      "General: Reminds me of '61. Outnumbered, no ammunition, up to my neck in a swamp.",
      "You: How did the battle end, sir?",
      "General: Battle? It was my honeymoon.",
    ],
    [
      1,
      "General: Magnificent! I always said you were not as useless as you look.",
      "You: Thank you, sir.",
      "General: Nobody could be.",
    ],
    [
      1,
      "You: Nothing to it, sir. I could do it with my eyes shut.",
      "General: I have seen your landings. I assumed that you did.",
    ],
    [
      1,
      "General: Such courage! Such skill! It will all go in my memoirs.",
      "You: Shall I spell my name, sir?",
      "General: What for?",
    ],
    [
      1,
      "General: You're back! Alive!",
      "You: You seem surprised, sir.",
      "General: Not at all. Corporal, give the pilot those boots back.",
    ],
    [
      1,
      "General: You have earned a holiday. How do mountains and sea air sound?",
      "You: Wonderful, sir!",
      "General: Good. Same again tomorrow.",
    ],
  ],
  disappointed: [
    [
      1,
      "General: I am not angry. I am just disappointed.",
      "You: Yes, sir.",
      "General: Angry is booked for half past three. Don't be late for that too.",
    ],
    [
      1,
      "General: I think of you as my own child, you know.",
      "You: That's very kind, sir.",
      "General: We don't speak.",
    ],
  ],
  furious: [
    [
      1,
      "General: I HAVE SEEN BETTER FLYING FROM A WARDROBE!",
      "You: Sir, I can expl-",
      "General: AND THE WARDROBE HIT SOMETHING! GET OUT!",
      "General: THAT IS THE CUPBOARD!",
    ],
  ],
  callous: [
    [5, "Corporal: We've lost another pilot, sir.", "General: Oh dear. Is there any more of that cake?"],
    [3, "Corporal: Shall I take the name off the locker, sir?", "General: Just rub it out. That is why we use chalk."],
    [
      1,
      "General: Madam, I have terrible news.",
      "Widow: I heard. Could you be quick? The band is paid by the hour, and Raoul has the engine running.",
    ],
    [
      1,
      "General: So young. So full of promise. Only forty hours on the clock.",
      "Corporal: And the pilot, sir.",
      "General: Was there one in it?",
    ],
    [
      1,
      "Corporal: Dead, sir. At eleven minutes past.",
      "General: NO! It's so unfair! Why? WHY?",
      "Corporal: Sir, I had no idea you-",
      "General: I had TWELVE minutes past!",
    ],
    [
      1,
      "General: That pilot owed me five dollars.",
      "Corporal: I'm afraid it's too late, sir.",
      "General: Some people will do anything.",
    ],
    [
      1,
      "General: We shall have a minute's silence.",
      "Corporal: We're rather behind, sir. That makes nine today.",
      "General: Then run them all at once.",
    ],
  ],
  silent: [[1, ". . . . . . . . . . . . . . . . . ."]],
};

export const REFUSALS = {
  dead: "is dead, and has a note.",
  missing: "is missing. We did look.",
  contaminated: "glows too much to fly.",
  retired: "has retired to the roses.",
};

export const PROMOTION_REASONS = {
  scores: "It is for your remarkable scores, which are making the rest of us look bad.",
  service: "It is for long service. Everybody who was ahead of you has hit something.",
  merit: "It is for general merit. The pay is the same, but the hat is larger.",
};

export const RETIREMENT =
  "Generals do not fly, so you are retired. A word between equals: look beyond the mountains east of the East Base.";

export const PROMOTION_HINT = "Keep this up and there may be a larger hat in it for you.";
