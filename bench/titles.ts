// The games that the porter's speed is measured on. None is ours to ship, so the user names a folder that has them.

export interface Title {
  readonly name: string;
  /** The name of its image, anywhere under the folder. */
  readonly file: string;
  /** Keys that lead from power-on into play, at a real disc's speed. */
  readonly start: string;
  /** Keys that are then repeated. */
  readonly play: string;
}

const MOVES = "Z:1s SPACE X:1s RETURN";
const BASIC_START = "8s SPACE 2s RETURN 2s SPACE 2s 1 RETURN 2s N RETURN 2s SPACE 2s";

const title = (name: string, file: string, start: string, play = MOVES): Title => ({ name, file, start, play });

export const CHUCKIE_EGG = title(
  "Chuckie Egg",
  "ChuckieEgg.ssd",
  `25s SPACE ${"S:1s 1:1s ".repeat(4)}5s`,
  ",:1s SPACE .:1s S:1s 1 RETURN",
);

export const MACHINE_CODE_GAMES: readonly Title[] = [
  CHUCKIE_EGG,
  title("Hyper Viper", "HyperViper1.1 DFS.zip", "7s SPACE 3s"),
  title("Dare Devil Dennis", "Games.ssd", "5s 2 RETURN 6s SPACE 3s A 3s", "SHIFT:1s SPACE A RETURN"),
  title("Jungle Journey", "JungleJourney-1.1.5.zip", "12s SPACE 5s"),
  title("Aviator", "aviator-bbcmicro-co-uk.ssd", `5s ${"SPACE 2s ".repeat(11)}8s SPACE 3s`, "T W:1s S:1s SPACE"),
  title("Mixed Grill March", "MixedGrillMarch v1.01-ssd.zip", "7s SPACE 9s"),
  title("Snapper", "Snapper-v1-alt.ssd", "7s SPACE 6s SPACE 6s SPACE 7s"),
  title("Grime 6502", "Grime6502-disc_new.ssd", "7s SPACE 3s"),
  title("Hard Hat Harry", "HardHatHarry-Disc.zip", "7s SPACE 5s"),
  title("Zalaga", "Games.ssd", "5s 3 RETURN 6s SPACE 5s RETURN 3s", "CAPSLOCK:1s SPACE CTRL:1s RETURN"),
  title("Sparse Invaders", "SparseInvaders 1 1.zip", "7s RETURN 3s"),
  title("Repton", "Repton.ssd", "14s SPACE 7s", "Z:1s SPACE X:1s"),
  title("Frogman", "frogman.ssd", "7s 1 10s SPACE 10s SPACE 3s"),
  title("Thrust", "thrust.ssd", "7s SPACE 3s", "CAPSLOCK:1s SPACE SHIFT:1s RETURN"),
  title("Bomberman", "bbm.ssd", `5s ${"SPACE 1s ".repeat(5)}12s RETURN 5s RETURN 3s`),
];

export const BASIC_GAMES: readonly Title[] = [
  // At the end of a game, any key but Y resets the machine.
  title("Dodgems", "Disc113-Dodgems.ssd", BASIC_START, "Y 1s"),
  title("Bomber", "Disc130-Bomber.ssd", BASIC_START),
  title("Formula 1", "Disc062-Formula1.ssd", BASIC_START, `Y ${MOVES}`),
  title("Helicopter Rescue", "Disc073-HelicopterRescue.ssd", BASIC_START),
  title("Armoured Toms", "Disc049-ArmouredToms.ssd", BASIC_START),
];
