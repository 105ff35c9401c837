import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { downloadFrom, expect, test } from "./support/arcade.ts";

const RECORD = `
  import { parseRun } from "./dist/core/input-script.js";
  import { encodeReplay } from "./dist/core/replay/replay-file.js";
  import { makeReplay } from "./dist/core/replay/verify.js";
  import { loadGame } from "./dist/games/tally/load.js";
  console.log(encodeReplay(makeReplay(loadGame(), {}, parseRun("1:count 1: 1:count", ["count"]))));`;

/** A copy of the project with one more folder in games/, and that game's entry in the list. */
function copyWithFifthGame(cwd) {
  for (const name of readdirSync(".").filter((name) => /^(src|scripts|.*\.json|vite\.config\.ts)$/.test(name))) {
    cpSync(name, join(cwd, name), { recursive: true });
  }
  symlinkSync(realpathSync("node_modules"), join(cwd, "node_modules"), "junction");
  cpSync("test/browser/fifth-game", join(cwd, "src/games/tally"), { recursive: true });
  const list = readFileSync("src/games/list.ts", "utf8").replace(/,?\s*\];/, ", TALLY];");
  writeFileSync(join(cwd, "src/games/list.ts"), `import { TALLY } from "./tally/manifest.ts";\n${list}`);
}

test("a game that is added by its folder and the list is in the cabinet, pack, verify and the help", async ({
  page,
}) => {
  const cwd = mkdtempSync(join(tmpdir(), "fifth-"));
  const shell = (line) => execSync(line, { cwd, encoding: "utf8" });
  const count = async () => {
    await expect(page.getByText("Counted 0")).toBeVisible();
    await page.keyboard.press("Space");
    await expect(page.getByText("Counted 1")).toBeVisible();
  };
  let server: ReturnType<typeof spawn> | undefined;
  try {
    copyWithFifthGame(cwd);
    shell("npm run --silent build");
    expect(shell("node dist/cli/main.js --help")).toContain("tally");

    writeFileSync(join(cwd, "record.js"), RECORD);
    shell("node record.js > run.replay");
    expect(shell("node dist/cli/main.js verify run.replay")).toBe("tally: 3 ticks, score 3\n");

    shell("node dist/cli/main.js pack tally");
    await page.goto(`${pathToFileURL(join(cwd, "tally.html"))}`);
    await count();

    server = spawn(process.execPath, ["dist/cli/main.js", "--port", "0", "--no-open"], { cwd });
    await page.goto(/http\S+/.exec(await once(server.stdout, "data"))[0]);
    const { bytes } = await downloadFrom(page.getByRole("button", { name: "Download as one page: Tally" }));
    expect(bytes.equals(readFileSync(join(cwd, "tally.html")))).toBe(true);
    await page.getByRole("link", { name: "Play Tally" }).click();
    await count();
  } finally {
    server?.kill();
    rmSync(cwd, { recursive: true });
  }
});
