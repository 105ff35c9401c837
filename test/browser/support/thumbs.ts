import { runFrames } from "./arcade.ts";

/** From the next page load on, there is one pad: `window.pad`. Its triggers rest at one end of their axes. */
export const plugInPad = (page, mapping = "") =>
  page.addInitScript((mapping) => {
    const [axes, buttons] = mapping ? [[0, 0, 0, 0], 17] : [[0, 0, -1, 0, 0, -1, 0, 0], 11];
    window.pad = {
      id: "Test pad",
      mapping,
      axes,
      buttons: Array.from({ length: buttons }, () => ({ pressed: false })),
    };
    window.padReads = 0;
    navigator.getGamepads = () => {
      window.padReads++;
      return [null, window.pad];
    };
  }, mapping);

/** Pushes or lets go of a button ("b3") or one way along an axis ("a6-"). */
export const setPad = (page, signal, down) =>
  page.evaluate(
    ([signal, down]) => {
      const at = Number.parseInt(signal.slice(1), 10);
      if (signal[0] === "b") pad.buttons[at].pressed = down;
      else pad.axes[at] = down ? Number(`${signal.at(-1)}1`) : 0;
    },
    [signal, down],
  );

/** A push long enough for a menu to notice. */
export async function tapPad(page, signal) {
  for (const down of [true, false]) {
    await setPad(page, signal, down);
    await page.evaluate(async () => {
      for (const enough = padReads + 12; padReads < enough; ) await new Promise((done) => setTimeout(done, 20));
    });
  }
}

export const PHONES = {
  upright: { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 },
  sideways: { viewport: { width: 740, height: 340 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 },
};

/** Real touches. A finger's place is given in half-widths from the middle of an element. */
export async function fingers(page) {
  const devTools = await page.context().newCDPSession(page);
  const down = new Map();
  // A move is delivered with the next display frame.
  async function send(type, touchPoints) {
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await page.waitForTimeout(50);
  }
  return {
    async put(id, element, across = 0, downwards = 0) {
      const { x, y, width, height } = await element.boundingBox();
      const type = down.has(id) ? "touchMove" : "touchStart";
      down.set(id, { id, x: x + (width * (1 + across)) / 2, y: y + (height * (1 + downwards)) / 2 });
      await send(type, [...down.values()]);
    },
    async lift(id) {
      await send("touchEnd", [down.get(id)]);
      down.delete(id);
    },
    async cancel() {
      down.clear();
      await send("touchCancel", []);
    },
  };
}

/** Plays a stored run on the touch controls, one frame to a tick. Any button but a direction is the main action. */
export async function playRunByTouch(page, run, tickMs) {
  const devTools = await page.context().newCDPSession(page);
  const [stick, action] = await Promise.all(["i", "b"].map((tag) => page.locator(`.thumbs ${tag}`).boundingBox()));
  const on = ({ x, y, width }, across, down) => ({
    x: x + width * (0.5 + across / 3),
    y: y + width * (0.5 + down / 3),
  });
  for (const stretch of run.match(/\S+/g)) {
    const [ticks, names] = stretch.split(":");
    const has = (pattern) => +pattern.test(names);
    const touchPoints = [
      ...(has(/left|right|\bup|down/) ? [on(stick, has(/right/) - has(/left/), has(/down/) - has(/up/))] : []),
      ...(has(/jump|kick|start/) ? [on(action, 0, 0)] : []),
    ].map((point, id) => ({ ...point, id }));
    if (touchPoints.length) await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await runFrames(page, +ticks, tickMs);
    if (touchPoints.length) await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}
