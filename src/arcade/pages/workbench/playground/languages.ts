// All that differs between the two playgrounds.
import type { StreamParser } from "@codemirror/language";
import { strToU8 } from "fflate";
import type { PortState } from "../../../../porter/bbc/game.ts";
import type { PascalState } from "../../../../porter/pascal/run/state.ts";
import type { Disc } from "../../../storage/disc-store.ts";
import { basicFault, type Fault, pascalFault } from "../listing/fault.ts";
import { BASIC_GAMES } from "./basic-games.ts";
import { BASIC_WORDS, PASCAL_WORDS } from "./highlighting.ts";
import { PASCAL_GAMES } from "./pascal-games.ts";

export interface Language {
  readonly games: Readonly<Record<string, string>>;
  /** What "New" starts with. */
  readonly blank: string;
  readonly words: StreamParser<unknown>;
  readonly check: "checkBasic" | "checkPascal";
  readonly hint: string;
  /** The same as if the text had been dropped on the porter as a file. */
  discOf(text: string): Disc;
  /** The error that has stopped the program, if one has. */
  faultIn(state: unknown, text: string): Fault | undefined;
}

function discWith(title: string, extension: string, text: string): Disc {
  const name = `${title}.${extension}`;
  return { title, files: [{ name, bytes: strToU8(text) }], medium: name, hasOriginals: false };
}

export const LANGUAGES: Readonly<Record<string, Language>> = {
  basic: {
    games: BASIC_GAMES,
    blank: '10 REM My program\n20 PRINT "HELLO"\n',
    words: BASIC_WORDS,
    check: "checkBasic",
    hint: "Line numbers may be left out. A REM on the first line names the program.",
    discOf(text) {
      const title = /^[\s\d]{0,20}REM[^\w\n]{0,40}(\w[\w '-]{0,29})/i.exec(text)?.[1].trim();
      return discWith(title ?? "My program", "bas", text);
    },
    faultIn: (state, text) => basicFault((state as PortState).machine.basic?.failure, text),
  },
  pascal: {
    games: PASCAL_GAMES,
    blank: "program Hello;\nuses Crt;\nbegin\n  Writeln('Hello');\nend.\n",
    words: PASCAL_WORDS,
    check: "checkPascal",
    hint: "Crt, Graph and Dos are all here. The program's heading names it.",
    discOf: (text) => ({ ...discWith(/^ *program +(\w{1,30})/im.exec(text)?.[1] ?? "Main", "pas", text), pascal: {} }),
    faultIn: (state) => pascalFault(state as PascalState),
  },
};
