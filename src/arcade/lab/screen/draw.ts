import { type Bbc, createBbc, plot, setGraphicsColour, setTextColour, vdu } from "../../../machines/bbc/index.ts";
import { runBasic, STATEMENT_ENDS } from "../listing/basic.ts";
import { type Action, type Command, command, type Listing } from "../listing/listing.ts";
import type { Reader } from "../listing/reader.ts";
import { Mistake } from "../listing/scanner.ts";
import type { Value } from "../listing/values.ts";
import { sample } from "../sample.ts";

/** Part of a VDU or PRINT statement. */
interface Item {
  readonly code: string;
  bytes(): (number | string)[];
}

const NEW_LINE: Item = { code: "10, 13", bytes: () => [10, 13] };
const PRINT_FIELD = 10;
/** The machine starts in mode 7, which has no graphics to play with. */
const FIRST_MODE = 1;

const byte = ({ code, work }: Value): Item => ({ code, bytes: () => [work()] });

const WORD_CODE = "const word = (value: number) => [value & 255, value >> 8];";
const bytesOf = (value: number): number[] => [value & 255, value >> 8];

const word = ({ code, isFixed, work }: Value): Item => ({
  code: isFixed ? bytesOf(work()).join(", ") : `...word(${code})`,
  bytes: () => bytesOf(work()),
});

function readVdu(reader: Reader): Item[] {
  const items: Item[] = [];
  do {
    const value = reader.whole();
    const isWord = reader.take(";");
    items.push(isWord ? word(value) : byte(value));
    if (!isWord && !reader.sees(STATEMENT_ENDS)) reader.expect(",", "a comma or a semicolon");
  } while (!reader.sees(STATEMENT_ENDS));
  return items;
}

function readPrintItem(reader: Reader, field: number): Item {
  if (reader.take("'")) return NEW_LINE;
  if (reader.take("CHR\\$")) return byte(reader.operand());
  if (reader.take("TAB\\s*\\(")) {
    const column = reader.whole();
    reader.expect(",", "a comma, as in TAB(column,row)");
    const row = reader.whole();
    reader.expect("\\)", "a closing bracket");
    return { code: `31, ${column.code}, ${row.code}`, bytes: () => [31, column.work(), row.work()] };
  }
  if (reader.sees('"')) {
    const text = reader.take('("[^"\\n]*")+')?.slice(1, -1).replaceAll('""', '"');
    if (text === undefined) throw new Mistake("This text has no closing quotation mark.");
    const foreign = /[^ -~£]/u.exec(text);
    if (foreign) throw new Mistake(`The BBC Micro has no “${foreign}”.`);
    return { code: JSON.stringify(text), bytes: () => [text] };
  }
  const { code, work } = reader.value();
  return {
    code: `String(${code})${field ? `.padStart(${field})` : ""}`,
    bytes: () => [String(work()).padStart(field)],
  };
}

function readPrint(reader: Reader): Item[] {
  const items: Item[] = [];
  let field = PRINT_FIELD;
  while (!reader.sees(STATEMENT_ENDS)) {
    if (!reader.take(";")) items.push(readPrintItem(reader, field));
    else if (reader.sees(STATEMENT_ENDS)) return items;
    else field = 0;
  }
  return [...items, NEW_LINE];
}

function commandsFor(bbc: Bbc, sent: { line: number }): Command[] {
  const { screen } = bbc;
  const sending = (items: readonly Item[], line: number): Action => ({
    code: [`vdu(${["bbc", ...items.map(({ code }) => code)].join(", ")});`],
    run() {
      if (!screen.pending.length) sent.line = line;
      vdu(bbc, ...items.flatMap(({ bytes }) => bytes()));
    },
  });
  const plotting = (name: string, code: number): Command =>
    command(
      `${name} x,y`,
      (x, y) => `plot(screen, ${code}, ${x}, ${y});`,
      (x, y) => plot(screen, code, x, y),
    );
  const control = (usage: string, code: number): Command =>
    command(
      usage,
      (...rest) => `vdu(${["bbc", code, ...rest].join(", ")});`,
      (...rest) => vdu(bbc, code, ...rest),
    );
  return [
    control("MODE number", 22),
    { usage: "VDU byte,word;…", read: (reader) => sending(readVdu(reader), reader.line()) },
    { usage: 'PRINT TAB(column,row);"text"', read: (reader) => sending(readPrint(reader), reader.line()) },
    command(
      "COLOUR number",
      (colour) => `setTextColour(screen, ${colour});`,
      (colour) => setTextColour(screen, colour),
    ),
    command(
      "GCOL action,colour",
      (action, colour) => `setGraphicsColour(screen, ${action}, ${colour});`,
      (action, colour) => setGraphicsColour(screen, action, colour),
    ),
    command(
      "PLOT code,x,y",
      (code, x, y) => `plot(screen, ${code}, ${x}, ${y});`,
      (code, x, y) => plot(screen, code, x, y),
    ),
    plotting("MOVE", 4),
    plotting("DRAW", 5),
    control("CLS", 12),
    control("CLG", 16),
  ];
}

export interface Drawing extends Listing {
  readonly bbc: Bbc;
}

/** Runs a listing of screen statements on a new machine. */
export function draw(text: string): Drawing {
  const bbc = createBbc();
  const sent = { line: 1 };
  vdu(bbc, 22, FIRST_MODE);
  const { code, faults } = runBasic(text, commandsFor(bbc, sent));
  const [unfinished] = bbc.screen.pending;
  const hanging = { line: sent.line, message: `VDU ${unfinished} is still waiting for more bytes.` };
  const setsMode = code.find((line) => /\((bbc|screen)\b/.test(line))?.startsWith("vdu(bbc, 22,");
  return {
    bbc,
    code: setsMode ? code : [`vdu(bbc, 22, ${FIRST_MODE});`, ...code],
    faults: unfinished === undefined || faults.length ? faults : [hanging],
  };
}

/** `probe` is the code that looks at one pixel. */
export const drawingSample = ({ code }: Drawing, probe: readonly string[]): string =>
  sample({ bbc: "createBbc, createDisplay, pixelAddress, pixelMask, plot, setGraphicsColour, setTextColour, vdu" }, [
    "const bbc = createBbc();",
    "const { screen } = bbc;",
    ...(code.some((line) => line.includes("...word(")) ? [WORD_CODE] : []),
    ...code,
    "",
    "export const picture = createDisplay()(screen);",
    ...probe,
  ]);
