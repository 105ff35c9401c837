import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

/** scripts/check-package.sh names an installed copy. */
export const CLI = resolve(process.env.ARCADE_COMMAND ?? "dist/cli/main.js");

/** Runs the built command to its end. */
export const command = (words, cwd?) => spawnSync(process.execPath, [CLI, ...words], { encoding: "utf8", cwd });

/** Runs `serve` on a file while `use` is given its address. */
export async function whileServing(file, cwd, use) {
  const server = spawn(process.execPath, [CLI, "serve", file, "--port", "0", "--no-open"], { cwd });
  try {
    await use(/http\S+/.exec(await once(server.stdout, "data"))[0]);
  } finally {
    server.kill();
  }
}
