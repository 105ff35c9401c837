import { parser } from "valibot";
import { decodeSave, encodeSave, type Reader } from "../../../core/save.ts";
import { readerOf } from "../../storage/declare.ts";
import { linkTo, textInLink } from "../../ui/link.ts";
import type { PanelFormat } from "./panel.ts";

const formatOf = ({ schema, initial, migrations }: PanelFormat): Reader<object> => ({
  ...readerOf({ schema: parser(schema), migrations }),
  fresh: () => initial,
});

/** A panel's settings, as a link or a draft holds them. */
export const writeSettings = (settings: object, panel: PanelFormat): string =>
  encodeSave(formatOf(panel), { ...panel.initial, ...settings });

/** Throws an error whose message is for the reader. */
export function readSettings(text: string, panel: PanelFormat): object {
  const opened = decodeSave(formatOf(panel), text);
  if ("saved" in opened) return opened.saved;
  throw new Error(
    opened.problem === "newer"
      ? "This link is from a newer version of the arcade."
      : "This link is damaged or cut short.",
  );
}

export const linkFor = (panel: PanelFormat, settings: object): string =>
  linkTo(`lab/${panel.id}`, writeSettings(settings, panel));

/** The settings at the end of a panel's link. */
export const settingsIn = (packed: string, panel: PanelFormat): object => readSettings(textInLink(packed), panel);
