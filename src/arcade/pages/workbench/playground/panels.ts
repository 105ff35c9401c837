// The playgrounds as the workbench knows them. Their editor and player are fetched only when one is opened.
import * as v from "valibot";
import type { PanelFormat } from "../panel.ts";
import { BASIC_GAMES } from "./basic-games.ts";
import { PASCAL_GAMES } from "./pascal-games.ts";

export const LONGEST_PROGRAM = 250_000;

const schema = v.object({ text: v.pipe(v.string(), v.maxLength(LONGEST_PROGRAM)) });

export const PLAYGROUNDS: readonly PanelFormat<{ text: string }>[] = [
  { id: "basic", name: "BBC BASIC", machine: "bbc", initial: { text: BASIC_GAMES.Tower }, schema },
  { id: "pascal", name: "Turbo Pascal", machine: "pc", initial: { text: PASCAL_GAMES.Snake }, schema },
];
