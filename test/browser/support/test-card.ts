import { expect } from "@playwright/test";

/** A game on the built library alone: one-pixel checks, a count of ticks, and a note for as long as Space is down. */
const PAGE = `<!doctype html>
<body style="margin:0;background:red">
<div style="position:absolute;inset:13.3px 7.7px"></div>
<script type="module">
  import { play } from "./browser/index.js";
  import { createPicture, rgb } from "./core/index.js";
  import { createSn76489 } from "./machines/bbc/index.js";

  const picture = createPicture(160, 256, 4 / 3);
  picture.pixels.set(picture.pixels.map((_, at) => ((at + Math.floor(at / 160)) % 2 ? rgb(255, 255, 255) : rgb(0, 0, 0))));
  window.noteTimes = [];
  window.session = play({
    id: "test-card",
    keys: { note: ["Space"] },
    switches: {},
    chip: createSn76489,
    save: { version: 1, fresh: () => ({}), parse: () => ({}), record() {} },
    start: () => ({ ticks: 0, sounding: false }),
    tick(state, { held }) {
      if (++state.ticks === 30) console.log("ticking, touched: " + navigator.userActivation.hasBeenActive);
      const changed = state.sounding !== held.includes("note");
      state.sounding = held.includes("note");
      if (changed && state.sounding) noteTimes.push(window.ear?.context.currentTime);
      // Every tick writes something, as a busy game does.
      const level = changed ? [{ ms: 0, register: 5, value: state.sounding ? 0 : 15 }] : [];
      return { ms: 30, sound: [{ ms: 0, register: 0, value: 125 }, ...level], events: [] };
    },
    createPainter: () => () => picture,
  }, document.querySelector("div"));
</script>`;

export async function routeTestCard(page) {
  await page.route("**/library/**", (route) => {
    const file = route.request().url().split("/library/")[1];
    return route.fulfill(file ? { path: `dist/${file}` } : { contentType: "text/html", body: PAGE });
  });
}

export async function openTestCard(page) {
  await routeTestCard(page);
  await page.goto("library/");
  await expect(page.locator("canvas")).toBeVisible();
}
