import { openSettings } from "../browser/settings.ts";

/** For pages with no game running. Trouble with the settings is reported in a game, where they can all be changed. */
export const settings = openSettings(() => undefined);
