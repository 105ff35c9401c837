import { openSettings } from "../../browser/storage/settings.ts";

/** For pages with no game running. Trouble with the settings is reported in a game, where they can all be changed. */
export const settings = openSettings(() => undefined);
