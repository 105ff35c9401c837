// Holds each library's index.ts and the programmers' manual to each other.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const PAGES = {
  core: ["core"],
  audio: ["music"],
  browser: ["browser"],
  kit: ["your-own-game"],
  porter: ["porter", "bbc-basic", "pascal"],
  bbc: ["bbc"],
  spectrum: ["spectrum"],
  pc: ["pc"],
};

const read = (path) => readFileSync(path, "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const manualPage = (name) => read(`docs/programmers/${name}.md`);

const { exports: entries } = JSON.parse(read("package.json"));
const indexOf = (library) => entries[`./${library}`].default.replace(/^\.\/dist(.*)\.js$/, "src$1.ts");

/** The names in a list such as `a, type B, c as d`, as they are known outside it. */
const namesIn = (list) => matches(list, /(\w+)\s*(?:,|$)/g);

const exportsIn = (index) => matches(index, /\{([^}]*)\}/g).flatMap(namesIn);
const exportsOf = (library) => exportsIn(read(indexOf(library)));
const valuesOf = (library) => exportsIn(read(indexOf(library)).replace(/type (\{[^}]*\}|\w+( as \w+)?)/g, ""));

/** The fields and methods of the interfaces and tables that the source exports. */
function memberNames() {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));
  const bodies = files.flatMap((path) =>
    matches(read(`src/${path}`), /^export (?:interface|const \w+ =)[^\n]*\{\n(.*?)^\}/gms),
  );
  return bodies.flatMap((body) => matches(body, /^ {2}(?:readonly )?(\w+)[?(:]/gm));
}

const OF_JAVASCRIPT = ["structuredClone"];
const KNOWN = new Set([...Object.keys(PAGES).flatMap(exportsOf), ...memberNames(), ...OF_JAVASCRIPT]);

test("every library of the package has a page", () => {
  const libraries = Object.keys(entries).filter((path) => entries[path].types);
  expect(libraries.map((path) => path.slice(2)).sort()).toEqual(Object.keys(PAGES).sort());
});

describe.each(Object.entries(PAGES))("%s", (library, pages) => {
  test("lists its exports by hand", () => {
    expect(read(indexOf(library))).not.toContain("export *");
  });

  test("has each exported value in the manual", () => {
    const code = matches(pages.map(manualPage).join(""), /(```.*?```|``.*?``|`[^`]*`)/gs).join(" ");
    const shown = new Set(code.match(/\w+/g));
    expect(valuesOf(library)).not.toEqual([]);
    expect(valuesOf(library).filter((name) => !shown.has(name))).toEqual([]);
  });
});

describe.each(readdirSync("docs/programmers"))("%s", (file) => {
  const page = read(`docs/programmers/${file}`);

  test("its samples use only what the libraries export", () => {
    const imports = page.matchAll(/import (?:type )?(?:\{([^}]*)\}|\* as (\w+)) from "bedroom-arcade\/(\w+)"/g);
    const missing = [...imports].flatMap(([, list, prefix, library]) => {
      const used = list ? namesIn(list) : matches(page, new RegExp(`\\b${prefix}\\.(\\w+)`, "g"));
      return used.filter((name) => !exportsOf(library).includes(name));
    });
    expect(missing).toEqual([]);
  });

  test("each function or constant that it names is an export, or a member of one", () => {
    // A call, or a name of several words. One plain word may as well be BASIC's, Pascal's or a parameter.
    const named = matches(page, /`([a-z]\w*(?=\()|(?:[a-z]+[A-Z]\w*|[A-Z\d]+_\w+)(?=`))/g);
    expect(named.filter((name) => !KNOWN.has(name))).toEqual([]);
  });
});
