// What hosts, editors and mail do to a page on its way to a player.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { packPage } from "../../src/packer/page.ts";
import { packTinyPage } from "../../src/packer/tiny-page.ts";
import { expect, test } from "./support/arcade.ts";
import { command } from "./support/command.ts";

const part = (name) => readFileSync(`dist/site/parts/${name}.js`, "utf8");
const CONTENTS = {
  title: "Test",
  script: 'document.body.append("Got " + String.raw`█\\n</script>` + document.currentScript.data)',
  data: Uint8Array.of(0, 13, 255),
};
const GOT = "Got █\\n</script>0,13,255";
const SNIPPET = '<div>Free hosting</div><script>onload = () => {}; var text = "1,2";</script>';

/** Pages are handled here with a character for each byte. */
const asText = (bytes) => Buffer.from(bytes).toString("latin1");
const plain = () => asText(packPage(CONTENTS, part("unpack")));
const tiny = () =>
  asText(
    packTinyPage(CONTENTS, { inflate: part("inflate"), expand: part("expand"), expandProgram: part("expand-program") }),
  );

function open(page, text, encoding = "latin1") {
  const file = test.info().outputPath("page.html");
  writeFileSync(file, text, encoding);
  return page.goto(`${pathToFileURL(file)}`);
}

const serve = (page, text, contentType) =>
  page.route("**/*", (route) => route.fulfill({ contentType, body: Buffer.from(text, "latin1") }));

test("a page survives additions, other line ends, indenting, wrapping and other encodings", async ({ page }) => {
  const text = plain();
  for (const [changed, encoding] of [
    [`${SNIPPET}${text}\n${SNIPPET}`],
    [text.replace("</body>", `${SNIPPET}</body>`)],
    [text.replaceAll("\n", "\r\n\t")],
    [text.replace(/^[^<\s]+$/gm, (line) => line.replace(/.{20}/g, "$&\n"))],
    [`\ufeff${text}`, "utf8"],
    [`\ufeff${text}`, "utf16le"],
  ]) {
    await open(page, changed, encoding);
    await expect(page.locator("body")).toContainText(GOT);
    await expect(page.locator("#packed-notice")).toBeHidden();
  }
});

test("a page never fetches itself, whatever a server calls it", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await serve(page, plain(), "text/html; charset=shift_jis");
  await page.goto("page.html");
  await expect(page.locator("body")).toContainText(GOT);
  expect(requests).toHaveLength(1);
});

test("a tiny page survives additions at either end, from a file or from a server that calls it UTF-8", async ({
  page,
}) => {
  const text = `<!-- Saved. -->${SNIPPET}\n${tiny()}\r\n${SNIPPET}`;
  await open(page, text);
  await expect(page.locator("body")).toContainText(GOT);
  await serve(page, text, "text/html; charset=utf-8");
  await page.goto("page.html");
  await expect(page.locator("body")).toContainText(GOT);
});

test("a spoiled page says so", async ({ page }) => {
  const resaved = asText(Buffer.from(Buffer.from(tiny(), "latin1").toString("utf8")));
  for (const text of [plain().replace(/(data-lengths="\d+">\n.{20})../, "$1zz"), tiny().slice(0, -9), resaved]) {
    await open(page, text);
    await expect(page.getByText("has been spoiled")).toBeVisible();
  }
  await open(page, plain().split("</script>")[0].slice(0, -9));
  await expect(page.getByText("cut short")).toBeVisible();
});

test("a game that is saved from the browser in mid-play opens as it first did", async ({ page }) => {
  await open(page, readFileSync("dist/site/pages/egg.html"));
  await expect(page.locator("canvas")).toBeVisible();
  await open(page, await page.content(), "utf8");
  await page.keyboard.press("Shift");
  await expect(async () => {
    await page.getByRole("button", { name: "Pause" }).click({ timeout: 500 });
    await expect(page.getByRole("dialog")).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(page.locator("canvas")).toHaveCount(1);
});

for (const flags of [[], ["--tiny"]]) {
  test(`${["pack", ...flags].join(" ")} leaves a program's text, names and strictness alone`, async ({ page }) => {
    const file = test.info().outputPath("game.ts");
    writeFileSync(
      file,
      `class Bat {}
      const play = () => {};
      const isStrict = (function () { return this === undefined; })();
      export const title = [String.raw\`█\\d\0\`.length, /é/.source, "{const a=1}", Bat.name, play.name, isStrict].join();
      export { default } from ${JSON.stringify(`${process.cwd()}/examples/pogo.ts`)};`,
    );
    expect(command(["pack", file, "-o", `${file}.html`, ...flags]).stderr).toBe("");
    await page.goto(`${pathToFileURL(`${file}.html`)}`);
    await expect(page).toHaveTitle("4,é,{const a=1},Bat,play,true");
  });
}
