import { spawnSync } from "node:child_process";

/** Runs a TypeScript program to its end. */
export const runSource = (file, ...words) =>
  spawnSync(process.execPath, ["--import", "tsx", file, ...words], { encoding: "utf8", timeout: 50_000 });

export const command = (...words) => runSource("src/cli/main.ts", ...words);
