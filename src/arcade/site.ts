// Whose arcade this is, and so which games it has.
import { GAMES as OUR_GAMES } from "../games/list.ts";
import type { GameManifest } from "../games/manifest.ts";
import type { OwnScriptElement } from "../standalone/own/script.ts";
import type { SiteList } from "./site-list.ts";

/** There is none in our own arcade. */
export const SITE: SiteList | null = JSON.parse(globalThis.document?.getElementById("site")?.textContent ?? "null");

/** A script that has failed leaves no manifest, and says why itself. */
export const GAMES: readonly GameManifest[] = SITE
  ? [...document.scripts].flatMap((script: OwnScriptElement) => script.manifest ?? [])
  : OUR_GAMES;

/** The address of the one game that is being served. */
export const servedPage = ({ discs: [disc] }: SiteList): string =>
  disc ? `#/port/${disc.id}` : `#/${GAMES[0]?.id ?? ""}`;

/** How a game's replays are raced, if it has ghosts. */
export const racingOf = (game: string): GameManifest["loadRacing"] => GAMES.find(({ id }) => id === game)?.loadRacing;
