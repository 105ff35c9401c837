#!/usr/bin/env bash
# Installs the package in an empty folder as a user would, and uses it. The argument is what to give `npm install`,
# such as git+file://$PWD; without one it is a fresh `npm pack`.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'kill -- "-${server:-}" 2>/dev/null || true; wait 2>/dev/null; rm -rf "$folder"' EXIT

source=${1:-$folder/$(cd "$checkout" && npm pack --silent --pack-destination "$folder" | tail -n 1)}
[ $# -gt 0 ] || "$checkout/node_modules/.bin/publint" --strict "$source"

cd "$folder"
echo '{ "type": "module" }' >package.json
npm install --no-audit --no-fund --loglevel=error "$source"
package=node_modules/bedroom-arcade

node "$checkout/scripts/check-links.js" "$package"

# Every library must load in Node, and must have types: under --strict an untyped import is an error.
node -e '
  const { name, exports } = require("bedroom-arcade/package.json");
  const libraries = Object.keys(exports).filter((path) => exports[path].types);
  for (const [at, path] of libraries.entries()) console.log(`export * as library${at} from "${name}${path.slice(1)}";`);
' >use.ts
cat >>use.ts <<'TS'
import { createBbc, point, vdu } from "bedroom-arcade/bbc";
const bbc = createBbc();
vdu(bbc, 22, 2, 25, 69, 0, 0, 0, 0);
if (point(bbc.screen, 0, 0) !== 7) throw new Error("The BBC library did not plot.");
import { createScreen, encodeScr, plot } from "bedroom-arcade/spectrum";
const screen = createScreen();
plot(screen, 0, 1);
if (encodeScr(screen)[256] !== 0x80) throw new Error("The Spectrum library did not plot.");
// @ts-expect-error A wrong argument is caught.
export const mistake = () => point(bbc, 0, 0);
import { createPc, getPixel, line } from "bedroom-arcade/pc";
const pc = createPc();
line(pc, 0, 0, 9, 9);
if (getPixel(pc, 5, 5) !== 3) throw new Error("The PC library did not draw.");
TS

# Each sample in the users' manual becomes a module, named for its page and line. It may take a page's chosen `file`, its
# `stage` and a typed `text` as given, and may read a file in Node.
mkdir samples
echo 'declare global { const file: File, stage: HTMLElement, text: string; } export {};' >samples/given.d.ts
echo 'declare module "node:fs" { function readFileSync(path: string): Uint8Array; }' >samples/node.d.ts
for page in "$package"/README.md "$package"/docs/{players,programmers}/*.md; do
  awk -v name="samples/$(basename "$page")" '
    /^ *```/ { file = /```(ts|typescript)\r?$/ ? name "-" NR ".ts" : ""; next }
    file { print >file }' "$page"
done
cp -r "$package/examples" "$checkout/test/released" .
"$checkout/node_modules/.bin/tsc" --strict --module nodenext use.ts samples/*.ts examples/*.ts released/*/*.ts
node use.js

grep -l '^export default' samples/*.ts examples/*.ts released/*/*.ts |
  xargs -P 3 -I GAME node_modules/.bin/bedroom-arcade pack GAME -o GAME.html
node_modules/.bin/bedroom-arcade pack egg --tiny

set -m
npx bedroom-arcade --port 0 --no-open >served.txt &
server=$!
set +m
for _ in $(seq 100); do grep -q http served.txt && break || sleep 0.2; done
node --input-type=module -e '
  const address = process.argv[1];
  const page = await (await fetch(address)).text();
  const script = await fetch(new URL(/type="module"[^>]*src="([^"]+)"/.exec(page)[1], address));
  if (!script.ok) throw new Error("The installed arcade does not serve its script.");
' "$(grep -o 'http[^ ]*' served.txt)"

cd "$checkout"
ARCADE_COMMAND="$folder/$package/dist/cli/main.js" node_modules/.bin/playwright test site.spec -g installed
echo "The installed package serves the arcade, has its manual, packs the examples, old and new, and writes a site."
