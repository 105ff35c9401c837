// Builds the script of a ported program's page, with a switch on each optional part for the packer to throw.
import { build } from "esbuild";

const LEFT_OUT = "leftOut";

/** Functions and constants, each with the part that it belongs to and what stands in for it without that part. */
const OPTIONAL: readonly (readonly [part: string, standIn: string, names: string])[] = [
  ["teletext", LEFT_OUT, "createTeletextDisplay"],
  ["shapes", LEFT_OUT, "drawShape fillLine"],
  ["chips", LEFT_OUT, "createChipClock innerCall"],
  ["chips", "() => false", "runInterruptTrap isSidewaysRam reachChip"],
  ["workspace", "(_, work) => work()", "keepingWorkspace"],
  ["files", LEFT_OUT, "fileCall starCommand"],
  ["errors", LEFT_OUT, "handleBreak raiseError lastError"],
  ["events", "() => false", "raiseEvent"],
  ["OSRDCH", LEFT_OUT, "readCharacter"],
  ["decimal", '""', "ADJUST_LOW ADJUST_HIGH ADJUST_DIFFERENCE"],
  ["undocumented", '"- - - - - - - - -\\n".repeat(8)', "UNDOCUMENTED"],
];

/** Tables in which each entry is a part, and what goes before an entry's key to name it. */
const TABLES: Readonly<Record<string, string>> = {
  CALLS: "OSBYTE ",
  WORD_CALLS: "OSWORD ",
  READS: "",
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
  return edit(script, new RegExp(`^var ${table} = \\{\\n(.*?)\\n\\};`, "ms"), (_, body) => {
    const entries = body.replace(/^ *\/\/.*\n/gm, "").split(/,\n(?= {2}\w+[:(])/);
    const switched = entries.map((entry) => `...(HAS("${prefix}${/\w+/.exec(entry)}") ? {${entry}} : {})`);
    return `var ${table} = {${switched.join(",\n")}};`;
  });
}

export async function portRuntime(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["src/standalone/port.ts"],
    bundle: true,
    format: "esm",
    write: false,
  });
  let script = edit(outputFiles[0].text, /^export \{[^}]*\};/m, () => "");
  for (const [part, standIn, names] of OPTIONAL) {
    for (const name of names.split(" ")) script = switchDeclaration(script, name, part, standIn);
  }
  for (const [table, prefix] of Object.entries(TABLES)) script = switchEntries(script, table, prefix);
  return `${script}\nfunction ${LEFT_OUT}() { throw "Port this again with --full."; }`;
}
