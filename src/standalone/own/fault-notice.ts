// Comes before a user's own game in its bundle, so that even a fault while the game loads is shown in the page.
import { describeFault, framesOf } from "./places.ts";

const ID = "game-fault";
const NOT_PLAIN = "The state must be plain data, with no function in it, so that it can be rewound.";

const script = framesOf(new Error())[0]?.script;

function show(error: Error): void {
  // An arcade copies the state in its own code.
  const isOfCopying = error?.name === "DataCloneError";
  if (!isOfCopying && !framesOf(error).some((frame) => frame.script === script)) return;
  const notice = document.getElementById(ID) ?? document.body.appendChild(document.createElement("p"));
  Object.assign(notice, { id: ID, role: "alert" });
  notice.style.cssText =
    "position:fixed;z-index:9;inset:auto 0 0;margin:0;padding:1em;font:16px sans-serif;color:#221a00;background:#ffe9a3";
  const text = `The game went wrong. ${isOfCopying ? NOT_PLAIN : describeFault(error, script, ownScript)}`;
  if (notice.textContent !== text) notice.textContent = text;
}

export const removeFaultNotice = (): void => globalThis.document?.getElementById(ID)?.remove();

// The bundle is loaded on the audio thread too, and by commands, which have no page.
if (globalThis.document) {
  addEventListener("error", ({ error }) => show(error));
  addEventListener("unhandledrejection", ({ reason }) => show(reason));
  addEventListener("hashchange", removeFaultNotice);
}
