/** In the order of the map. */
export const WORLD_IDS = ["yard", "farmyard", "orchard", "windmill", "factory", "castle", "mountain"] as const;

export type WorldId = (typeof WORLD_IDS)[number];

export const WORLD_NAMES: Readonly<Record<WorldId, string>> = {
  yard: "Harry's Yard",
  farmyard: "Farmyard",
  orchard: "Orchard",
  windmill: "Windmill",
  factory: "Egg Factory",
  castle: "Moonlit Castle",
  mountain: "Mountain",
};
