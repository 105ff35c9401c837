/** Speeds are whole numbers of this part of a pixel in a tick, and accelerations likewise. */
export const PIXEL = 64;

// Harry
export const WALK_SPEED = 96;
export const DIG_SPEED = 64;
export const pushSpeed = (things: number): number => Math.floor((4 * PIXEL) / (4 + things));
/** He leans on an apple before it moves, so that a tap can turn him to face it. */
export const LEAN_TICKS = 7;
/** A turn that cannot be made yet is tried at this many cell boundaries. */
export const TURN_BOUNDARIES = 2;
export const KICK_REACH_PIXELS = 3;
/** How long he stands on one leg. */
export const KICK_TICKS = 8;
/** A kick pressed this long before he reaches an apple still lands. */
export const EARLY_KICK_TICKS = 6;
export const TOSS_GAP_TICKS = 6;

// Apples and boxes
export const KICK_SPEED = 256;
export const TOSS_SPEED = 128;
export const GRAVITY = 8;
export const FASTEST_FALL = 256;
export const FRICTION = 4;
export const LEAST_REBOUND = 32;
/** Any faster, and an apple skims a two-cell hole. */
export const HOLING_SPEED = 128;
export const BURST_PIXELS = 8;
export const WOBBLE_TICKS = 8;
export const SPOT_PIXELS = 4;
export const RETURN_TICKS = 50;

// Points
export const GATE_POINTS = 200;
export const BURST_POINTS = 100;
export const startingBonus = (level: number): number => 1000 * Math.min(level, 9);
export const BONUS_STEP = 100;
export const BONUS_TICKS = 250;
export const SUPER_TIMES = 10;
export const SUPER_LEVELS = 4;
export const LAST_SUPER_LEVEL = 17;

// Arcade
export const LIVES = 3;
export const EXTRA_LIFE_POINTS = 10_000;
/** Doubled for each further hen that the same apple squashes before it stops. */
export const SQUASH_POINTS = 250;
export const HATCH_TICKS = 350;
/** The hens that one nest holds, which keeps a sheet from being milked for points. */
export const CLUTCH = 8;
export const mostHens = (level: number): number => Math.min(4, 1 + Math.floor(level / 6));
/** As many as there are sheets. */
export const LEVELS_IN_ROUND = 24;
/** Each time that the sheets come round the hens are faster, but never as fast as Harry. */
export const henSpeed = (round: number): number => Math.min(WALK_SPEED - 8, 42 + 14 * round);
export const FIRST_PECKING_LEVEL = 10;
export const PECK_SPEED = 10;
export const CATCH_PIXELS = 10;
export const HEN_REACH_PIXELS = 24;
export const DAZE_TICKS = 200;
