// What `site` and `serve FILE` put in the front page, to make this arcade somebody's own.
import type { PascalChoices } from "../porter/pascal/launch.ts";

/** A disc, a listing or a Pascal program. Its files are in a zip, which is fetched when it is played. */
export interface SiteDisc {
  readonly id: string;
  readonly archive: string;
  readonly title: string;
  readonly medium: string;
  readonly first?: string;
  readonly pascal?: PascalChoices;
}

/** It is the JSON of the element `#site`. Each TypeScript game is a script that has been run before the arcade's. */
export interface SiteList {
  readonly title: string;
  readonly discs: readonly SiteDisc[];
  /** For `serve`: it opens at its one game, and keeps no offline copy, which would hide each edit. */
  readonly isServed?: boolean;
}
