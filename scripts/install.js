// Installs the dependencies if they are missing or out of date, so that one command works in a fresh clone.
// This is plain JavaScript because it runs before there is a compiler.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @type {(file: string) => number} */
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.error("Installing dependencies...");
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
