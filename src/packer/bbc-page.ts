import type { Launch } from "../porter/bbc/boot/launch.ts";
import { mediumId } from "../porter/bbc/medium-id.ts";

/** What the page of a BBC Micro program carries. */
export interface BbcPageValue<Choices = undefined> {
  /** The name under which the program's saved files are kept. */
  readonly id: string;
  readonly launch: Launch;
  /** The keys that the player had chosen in the arcade. */
  readonly choices?: Choices;
}

export function bbcPageValue<Choices>(launch: Launch, choices?: Choices): BbcPageValue<Choices> {
  const { medium, title } = launch;
  // A side's sectors take far less room as an array.
  const sides = Object.entries(medium.sectors ?? {}).map(([drive, side]) => [drive, Object.assign([], side)]);
  const sectors = medium.sectors && Object.fromEntries(sides);
  // The medium's name is a path on the owner's computer.
  return {
    id: `port:${mediumId(medium)}`,
    launch: { ...launch, medium: { ...medium, name: title, sectors } },
    choices,
  };
}
