import { decodeSave, encodeSave, isRecord, type SaveFormat } from "../../core/index.ts";
import { linkTo, textInLink } from "../link.ts";
import type { Panel } from "./panel.ts";

const formatOf = (panel: Panel): SaveFormat<object, never> => ({
  version: 1,
  fresh: () => panel.initial,
  parse: (data) => (isRecord(data) && panel.accepts(data) ? data : undefined),
  record() {},
});

export const linkFor = (panel: Panel, settings: object): string =>
  linkTo(`lab/${panel.id}`, encodeSave(formatOf(panel), settings));

/** The settings at the end of a panel's link. Throws an error whose message is for the reader. */
export function settingsIn(packed: string, panel: Panel): object {
  const opened = decodeSave(formatOf(panel), textInLink(packed));
  if ("saved" in opened) return opened.saved;
  throw new Error(
    opened.problem === "newer"
      ? "This link is from a newer version of the arcade."
      : "This link is damaged or cut short.",
  );
}
