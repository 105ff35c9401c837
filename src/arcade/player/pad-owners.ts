import { connectedPads, heldRoles } from "../../browser/input/gamepads.ts";

/**
 * Shares the pads out among players who take turns. A player's pad is the first that they use which is nobody else's,
 * and from then on the others cannot move them. Until then any pad can, so one can be passed round. Any pad pauses.
 */
export function sharePads(playerNow: () => number | undefined): typeof heldRoles {
  /** Each player's pad, by its index. */
  const owned = new Map<number, number>();

  return (layouts) => {
    const pads = connectedPads();
    const player = playerNow();
    const roles = heldRoles(layouts, pads);
    if (player === undefined) {
      owned.clear();
      return roles;
    }

    const own = pads.find(({ index }) => index === owned.get(player));
    if (own) {
      const ownRoles = heldRoles(layouts, [own]);
      return roles.filter((role) => role === "pause" || ownRoles.includes(role));
    }
    const taken = [...owned.values()];
    const claimed = pads.find((pad) => !taken.includes(pad.index) && heldRoles(layouts, [pad]).length > 0);
    if (claimed) owned.set(player, claimed.index);
    return roles;
  };
}
