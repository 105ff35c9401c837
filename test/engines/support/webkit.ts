// WebKitGTK's MiniBrowser on a display of its own, over classic WebDriver. It has no updates and no telemetry.
import { once } from "node:events";
import { expect } from "@playwright/test";
import { type Driver, WINDOW } from "./driver.ts";
import { findProgram, openDeadEnd, start, stop } from "./programs.ts";

/** As root, WebKit gives some threads real-time priority, and on two cores they starve everything else. */
const NO_REAL_TIME = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-sys_nice", "--inh-caps=-sys_nice"] : [];

/** WebKitWebDriver can choose a port, but does not say which. */
async function freePort(): Promise<number> {
  const { server, port } = await openDeadEnd();
  await once(server.close(), "close");
  return port;
}

export async function openWebKit(env: NodeJS.ProcessEnv): Promise<Driver> {
  const display = start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]);
  const [displayNumber] = await once(display.stdout, "data");
  const port = await freePort();
  const [name, ...words] = [...NO_REAL_TIME, findProgram("WebKitWebDriver"), "--host=127.0.0.1", `--port=${port}`];
  const webDriver = start(name, words, {
    ...env,
    DISPLAY: `:${Number(displayNumber)}`,
    GDK_BACKEND: "x11",
    // There is no graphics card to composite with.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await expect(() => send("GET", "/status"), "WebKitWebDriver starts").toPass({ timeout: 60_000 });
  const { sessionId } = await send("POST", "/session", {
    capabilities: { alwaysMatch: { timeouts: { script: null } } },
  });
  const session = `/session/${sessionId}`;
  await send("POST", `${session}/window/rect`, WINDOW);

  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    reload: () => send("POST", `${session}/refresh`, {}),
    evaluate: (script, given) =>
      send("POST", `${session}/execute/sync`, {
        script: `return (${script})(...arguments)`,
        args: given === undefined ? [] : [given],
      }),
    hold(value, ms) {
      const actions = [
        { type: "keyDown", value },
        { type: "pause", duration: ms },
        { type: "keyUp", value },
      ];
      return send("POST", `${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => send("DELETE", session).finally(() => Promise.all([webDriver, display].map(stop))),
  };
}
