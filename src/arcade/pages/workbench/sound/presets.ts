import { readTune } from "../../../../games/egg/content/tune.ts";
import type { Edition } from "../../../../games/egg/edition.ts";
import { EGG, GRAIN } from "../../../../games/egg/rules/grid.ts";
import type { Turn } from "../../../../games/egg/rules/turn.ts";
import { BONUS_SOUND, createEggSound, type SoundCall, tuneSounds, turnSounds } from "../../../../games/egg/sounds.ts";

/** Harry makes a sound on every other tick. */
const STEP_CENTISECONDS = 6;

/** The game's own calls as a listing, with a wait after each if one is given. */
function listingOf(calls: readonly SoundCall[], centiseconds = 0): string {
  const [[, number]] = calls;
  const figures = createEggSound().envelopes[number - 1].map((byte) => (byte << 24) >> 24);
  const wait = centiseconds ? `:T=INKEY(${centiseconds})` : "";
  const lines = calls.map(([channel, ...rest]) => `SOUND &${channel.toString(16)},${rest}${wait}`);
  return [`ENVELOPE ${number},${figures}`, ...lines].join("\n");
}

const steps = (state: string, count: number): string =>
  listingOf(
    Array.from({ length: count }).flatMap((_, step) =>
      turnSounds({ harry: { state, airtime: 2 * step + 1, dx: 1, dy: 0 }, ticks: 1 } as Turn),
    ),
    STEP_CENTISECONDS,
  );

const pickUp = (pickedUp: number): string => listingOf(turnSounds({ harry: { dx: 0, dy: 0 }, pickedUp } as Turn));

export const eggSounds = (): Record<string, string> => ({
  Walk: steps("walk", 6),
  Jump: steps("jump", 11),
  Fall: steps("fall", 12),
  Egg: pickUp(EGG),
  Grain: pickUp(GRAIN),
  Bonus: listingOf(Array(8).fill(BONUS_SOUND), STEP_CENTISECONDS),
  Tune: listingOf(tuneSounds({ tune: readTune() } as Edition)),
});

export const SOUNDS: Readonly<Record<string, string>> = {
  "Flying saucer": "ENVELOPE 1,1,6,-6,1,8,8,12,4,-1,0,-2,126,90\nSOUND 1,1,110,30",
  Laser: "ENVELOPE 1,129,-9,-3,-1,8,14,40,126,-2,-2,-6,126,70\nSOUND 1,1,220,8",
  Coin: "ENVELOPE 1,129,0,20,0,7,1,1,126,-2,-2,-2,126,0\nSOUND 1,1,148,10",
  Explosion: `REM Noise 7 takes its pitch from channel 1
ENVELOPE 1,3,0,0,0,0,0,0,126,-2,-2,-2,126,0
ENVELOPE 2,130,-2,0,0,90,0,0,0,0,0,-1,0,0
SOUND 0,1,7,36
SOUND 1,2,200,36`,
  Chords: `REM &2xx waits for two more channels
ENVELOPE 1,2,0,0,0,0,0,0,40,-3,-1,-6,126,90
FOR P=52 TO 100 STEP 16
  SOUND &201,1,P,8
  SOUND &202,1,P+16,8
  SOUND &203,1,P+28,8
NEXT`,
  "Thinking computer": "FOR N=1 TO 30\n  SOUND 1,-12,100+4*RND(30),1\nNEXT",
};
