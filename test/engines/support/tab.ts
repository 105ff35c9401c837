import { expect } from "@playwright/test";
import { served } from "../../support/served.ts";
import { openFirefox } from "./firefox.ts";
import { withSoundDevice } from "./programs.ts";
import { openWebKit } from "./webkit.ts";

const ENGINES = { firefox: openFirefox, webkit: openWebKit };

/**
 * `ear.loudest` looks at the last two thirds of a second, and `ear.thread` says where the sound is made. The Chromium
 * tests' ear posts a message for every block of sound, which these tests have no use for.
 */
function putInEar() {
  const { connect } = AudioNode.prototype;
  const samples = new Float32Array(32_768);
  let analyser = null;
  window.ear = {
    loudest() {
      analyser?.getFloatTimeDomainData(samples);
      return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)));
    },
  };
  AudioNode.prototype.connect = function (target) {
    if (this instanceof ScriptProcessorNode) window.ear.thread = "main";
    if (this instanceof AudioWorkletNode) window.ear.thread = "audio";
    if (target instanceof AudioDestinationNode) {
      analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: samples.length }));
    }
    return connect.call(this, target);
  };
}

function collectErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
}

/** Each worker has one browser. Any error thrown in a page fails its test. */
export const test = served.extend({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    ({}, use, { project }) =>
      withSoundDevice(async (env) => {
        const driver = await ENGINES[project.name](env);
        await use(driver);
        await driver.close();
      }),
    { scope: "worker", timeout: 180_000 },
  ],
  async tab({ driver }, use) {
    const expectNoErrors = async () => expect(await driver.evaluate(() => window.errors ?? [])).toEqual([]);

    // Classic WebDriver cannot run a script before the page's own. Sound waits for a gesture, so the ear is in time.
    async function load(navigate) {
      await expectNoErrors();
      await navigate();
      await driver.evaluate(putInEar);
      await driver.evaluate(collectErrors);
    }

    await driver.goto("about:blank");
    await use({ ...driver, goto: (address) => load(() => driver.goto(address)), reload: () => load(driver.reload) });
    await expectNoErrors();
  },
});
