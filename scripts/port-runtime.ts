// Builds the script of a ported program's page, with a switch on each optional part for the packer to throw.
import { build } from "esbuild";
import { rewrite, transformTree } from "../src/packer/tree.ts";

const LEFT_OUT = "leftOut";
const NOTHING = "() => {}";

/**
 * Functions and constants, each with the part that it belongs to and what stands in for it without that part. The
 * porter never asks for "doubt" by name: those are kept when everything is.
 */
const OPTIONAL: readonly (readonly [part: string, standIn: string, names: string])[] = [
  ["teletext", LEFT_OUT, "createTeletextDisplay"],
  ["teletext", "() => createBitmapDisplay()", "createDisplay"],
  ["shapes", "(screen, code, to) => moveTo(screen, to)", "plotAt"],
  ["OSRDCH", LEFT_OUT, "readCharacter"],
  ["INKEY", LEFT_OUT, "awaitKey"],
  ["decimal", '""', "ADJUST_LOW ADJUST_HIGH ADJUST_DIFFERENCE"],
  ["cursor", "() => false", "cursorIsLit"],
  ["cursor", NOTHING, "placeCursor"],
  ["chords", NOTHING, "cancelSync joinChord"],
  ["chords", "() => false", "takeChord"],
  ["chords", "() => 0", "syncOf holdOf"],
  ["function keys", NOTHING, "startExpansion"],
  ["function keys", "(bbc) => nextKey(bbc)", "nextCharacter"],
  ["flashing", NOTHING, "flashColours"],
  ["flashing", "({ palette }) => palette", "shownColours"],
  ["OSBYTE 20", "() => false", "hasOwnRoom"],
  ["workspace", NOTHING, "shareEnvelopes"],
  ["VDU 7", NOTHING, "ringBell"],
  ["doubt", LEFT_OUT, "createChipClock leaveProgram otherCall"],
  ["doubt", NOTHING, "raiseEvent spreadDelay noteRegister"],
  ["doubt", "() => false", "runInterruptTrap isSidewaysRam reachChip askHook"],
  ["doubt", "(cpu) => { cpu.v = 0; }", "refuseUnknown"],
  ["doubt", "() => true", "isRoutine"],
  ["doubt", "(address) => address - DEFAULT_ROUTINES", "vectorAt"],
  ["doubt", "({ sound }) => tickSound(sound)", "tickSoundAndEvents"],
  ["doubt", '""', "UNDOCUMENTED"],
  ["doubt", '() => ""', "interruptCheck"],
  ["doubt", "() => FROM_MEMORY", "fetchValue"],
  ["doubt", '(statement) => statement + ";"', "timed"],
  ["doubt", NOTHING, "rewrittenOperand"],
  ["doubt", "(cpu, memory, bus) => createSimpleProcessor(cpu, memory, bus)", "createProcessor"],
];

/** Functions that stand round a call, which is simply made without their part. */
const WRAPPERS: Readonly<Record<string, string>> = { keepingWorkspace: "workspace", raisingErrors: "doubt" };

/** Tables and lists in which each entry is a part, and what goes before an entry's key to name it. */
const TABLES: Readonly<Record<string, string>> = {
  CALLS: "OSBYTE ",
  WITHOUT_EFFECT: "OSBYTE ",
  CLEAR_CARRY: "OSBYTE ",
  WORD_CALLS: "OSWORD ",
  PARAMETER_BYTES: "VDU ",
  ACTIONS: "VDU ",
  TEXT_ACTIONS: "VDU ",
  GRAPHICS_ACTIONS: "VDU ",
  CONTROLS: "",
  READS: "",
  STORES: "",
  CHANGES: "",
  PAIRS: "",
  BRANCHES: "",
};

function edit(script: string, pattern: RegExp, change: (...found: string[]) => string): string {
  if (!pattern.test(script)) throw new Error(`The ported page's script has nothing that matches ${pattern}.`);
  return script.replace(pattern, change);
}

function switchDeclaration(script: string, name: string, part: string, standIn: string): string {
  if (script.includes(`${name}2`)) throw new Error(`The ported page's script has two things called ${name}.`);
  return edit(script, new RegExp(`^(function|var) ${name}\\b(?: =)?`, "m"), (_, kind) =>
    kind === "var"
      ? `var ${name} = !HAS("${part}") ? ${standIn} :`
      : `var ${name} = HAS("${part}") ? ${name}Itself : ${standIn};\nfunction ${name}Itself`,
  );
}

function switchEntries(script: string, table: string, prefix: string): string {
  const pattern = new RegExp(`^var ${table} = ([{[])(?:\\n(.*?)\\n|([^\\n]*))([}\\]]);$`, "ms");
  return edit(script, pattern, (_, open, lines, line, close) => {
    const entries = line?.split(", ") ?? lines.replace(/^ *\/\/.*\n/gm, "").split(/,\n(?= {2}\w+[:(])/);
    const switched = entries.map(
      (entry) => `...(HAS("${prefix}${/\w+/.exec(entry)}") ? ${open}${entry}${close} : ${open}${close})`,
    );
    return `var ${table} = ${open}${switched.join(",\n")}${close};`;
  });
}

const switchWrapper = (script: string, name: string, part: string): string =>
  edit(
    script,
    new RegExp(`${name}\\(\\w+, \\(\\) => (\\w+\\([^()]*\\))\\)`, "g"),
    (wrapped, call) => `(HAS("${part}") ? ${wrapped} : ${call})`,
  );

const switchOpcodes = (script: string): string =>
  edit(script, /\bOPCODES ?= ?`[^`]*`/, (table) =>
    table.replace(/\b([A-Z]{3})\b(:[^\s`\\]+)?/g, (entry, name) => `\${HAS("${name}") ? "${entry}" : "-"}`),
  );

/** The variables of translated code, with a letter for each. The packer does the same for the registers' fields. */
const LETTERS: Readonly<Record<string, string>> = {
  address: "A",
  cpu: "P",
  goesOn: "O",
  guarded: "G",
  label: "L",
  low: "W",
  memory: "M",
  run: "R",
  sum: "U",
  value: "V",
};

const closedUp = (text: string): string =>
  text
    .replace(/\\n/g, " ")
    .replace(/^ (?=\w+[ =-])/, "")
    .replace(/\s*([-+=;:?&|^<>,{}()])\s*/g, "$1")
    .replace(/\w+/g, (word) => LETTERS[word] ?? word);

/** The translator holds JavaScript as text, where a minifier does not look. Only the tables of opcodes are not that. */
const closeUpText = (script: string): string =>
  edit(script, /^\/\/ src\/porter\/cpu\/(table|statements|translate|decode)\.ts\n.*?\n\n(?=\/\/ src)/gms, (module) =>
    transformTree(module, (tree) =>
      rewrite(tree, (node) => {
        if (typeof node.value === "string") return { type: "Literal", value: closedUp(node.value) };
        const text =
          node.type === "TemplateElement" && !/[A-Z]{3} /.test(node.value.raw) && closedUp(node.value.cooked);
        return text ? { ...node, value: { raw: text.replaceAll("\n", "\\n"), cooked: text } } : node;
      }),
    ),
  );

export async function portRuntime(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["src/standalone/port.ts"],
    bundle: true,
    format: "esm",
    write: false,
  });
  let script = edit(outputFiles[0].text, /^export \{[^}]*\};/m, () => "");
  for (const [table, prefix] of Object.entries(TABLES)) script = switchEntries(script, table, prefix);
  for (const [part, standIn, names] of OPTIONAL) {
    for (const name of names.split(" ")) script = switchDeclaration(script, name, part, standIn);
  }
  for (const [name, part] of Object.entries(WRAPPERS)) script = switchWrapper(script, name, part);
  return `${switchOpcodes(closeUpText(script))}\nfunction ${LEFT_OUT}() { throw "It has ended, or needs porting with --full."; }`;
}
