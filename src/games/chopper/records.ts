import type { SaveFormat } from "../../core/index.ts";
import { fields, flag, oneOf, parserOf } from "../../core/schema.ts";
import { CAREERS, ROSTER, type Roster, type RosterEvent } from "./rules/career/roster.ts";
import { NEXT_SOUND, PACES, startSettings } from "./rules/flight/settings.ts";
import type { Settings } from "./rules/flight/state.ts";

/** The mouse is not among them: a pointer that is captured unasked would be a surprise. */
export const KEPT_SETTINGS = ["autoEject", "sound", "speed"] as const;

type KeptSettings = Pick<Settings, (typeof KEPT_SETTINGS)[number]>;

/** What is kept between visits. */
export interface Records {
  readonly roster: Roster;
  readonly settings: KeptSettings;
}

export type RecordEvent = RosterEvent | { readonly kind: "settings"; readonly changes: Partial<KeptSettings> };

export const KEPT_FIELDS = {
  autoEject: flag(),
  sound: oneOf(Object.keys(NEXT_SOUND) as Settings["sound"][]),
  speed: oneOf(Object.keys(PACES) as Settings["speed"][]),
};

const SETTINGS = fields<KeptSettings>(KEPT_FIELDS);

const parse = parserOf(fields<Records>({ roster: CAREERS, settings: SETTINGS }));

export const RECORDS: SaveFormat<Records, RecordEvent> = {
  version: 2,
  fresh: () => ({ roster: ROSTER.fresh(), settings: SETTINGS(startSettings()) }),
  // Version 1 was the roster alone.
  parse: (data, version) => parse(version === 1 ? { roster: data, settings: startSettings() } : data),
  record({ roster, settings }, event) {
    if (event.kind === "settings") Object.assign(settings, event.changes);
    else ROSTER.record(roster, event);
  },
};
