// From a user's own game to a script that can say which of their lines went wrong.
import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { eachMapping, TraceMap } from "@jridgewell/trace-mapping";
import { transform } from "esbuild";
import type { Places, Stretch } from "../../standalone/own/script.ts";
import { bundleOwnGame, nameOf, type Runner } from "./bundle.ts";
import { forgottenYields } from "./forgotten-yields.ts";
import { calledChips, outsideChance, wrongKeys } from "./game-slips.ts";
import { asLine, CompileError } from "./mistake.ts";
import { isUsersFile, pathOf, type Syntax, syntaxOf } from "./syntax.ts";

export interface Compiled {
  /** A classic script, whose value is its `ownScript`. */
  readonly script: string;
  readonly places: Places;
  /** The files that went into it. */
  readonly inputs: readonly string[];
  readonly warnings: readonly string[];
}

const LOOPS = ["WhileStatement", "DoWhileStatement", "ForStatement"];

const mapComment = (sourceMap: string): string =>
  `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(sourceMap).toString("base64")}\n`;

/** Has each of the user's loops report its turns. No line is added, so that the source map still holds. */
function withLoopsWatched(code: string, { usersNodes }: Syntax): string {
  const insertions = usersNodes
    .flatMap((node) => (LOOPS.includes(node.type) && "body" in node ? [node.body as typeof node] : []))
    .flatMap(({ type, start, end }): [at: number, text: string][] =>
      type === "BlockStatement"
        ? [[start + 1, "ownScript.turn();"]]
        : [
            [start, "{ownScript.turn();"],
            [end, "}"],
          ],
    )
    .sort(([one], [other]) => one - other);
  const pieces = insertions.map(([at, text], index) => code.slice(insertions[index - 1]?.[0] ?? 0, at) + text);
  return pieces.join("") + code.slice(insertions.at(-1)?.[0] ?? 0);
}

/** Files are named from the game's own folder, so that a page tells nothing of the computer that made it. */
function placesIn(sourceMap: string, game: string): Places {
  const shown = (path: string): string => relative(dirname(game), path).replaceAll(sep, "/");
  const map = new TraceMap(sourceMap);
  const usersSources = map.resolvedSources.filter((source) => isUsersFile(pathOf(source), game));
  const files = [...new Set([game, ...usersSources.map(pathOf)].map(shown))];
  const fileNumbers = new Map(usersSources.map((source) => [source, files.indexOf(shown(pathOf(source)))]));
  const stretches: Stretch[] = [];
  eachMapping(map, ({ generatedLine, generatedColumn, source, originalLine }) => {
    const file = fileNumbers.get(source ?? "");
    const line = file === undefined ? undefined : (originalLine as number);
    const [, , lastFile, lastLine] = stretches.at(-1) ?? [];
    if (file === lastFile && line === lastLine) return;
    stretches.push(
      file === undefined ? [generatedLine, generatedColumn] : [generatedLine, generatedColumn, file, line],
    );
  });
  return { files, stretches };
}

/** With `isForDebugging` the script keeps its names, and carries its source for the browser's debugger. */
export async function compileOwnGame(file: string, runner: Runner, isForDebugging = false): Promise<Compiled> {
  const bundle = await bundleOwnGame(file, runner);
  const game = realpathSync(file);
  const syntax = syntaxOf(bundle, game);
  const slips = [forgottenYields, wrongKeys, calledChips].flatMap((find) => find(syntax));
  if (slips.length) throw new CompileError(slips);

  const { code, map } = await transform(withLoopsWatched(bundle.code, syntax) + mapComment(bundle.sourceMap), {
    minify: !isForDebugging,
    target: "es2022",
    charset: "utf8",
    sourcemap: "external",
    banner: '"use strict";((ownScript) => {',
  });
  const places = placesIn(map, game);
  const build = createHash("sha256").update(code).digest("hex").slice(0, 16);
  const ownScript = JSON.stringify({ name: nameOf(file), build, ...places });
  return {
    script: `${code}return ownScript})(${ownScript});${isForDebugging ? mapComment(map) : ""}`,
    places,
    inputs: bundle.inputs,
    warnings: [...bundle.warnings, ...outsideChance(syntax)].map(asLine),
  };
}
