import { SCRIPT_END } from "../../packer/contents.ts";
import { notice } from "./notice.ts";

/** Runs the script from an element, through which it finds its own text and its data. See page-script.ts. */
export function runContents(contents: Uint8Array): void {
  const scriptEnd = contents.indexOf(SCRIPT_END);
  const script = Object.assign(document.createElement("script"), {
    text: new TextDecoder().decode(contents.slice(0, scriptEnd)),
    data: contents.slice(scriptEnd + 1),
  });
  notice().hidden = true;
  document.body.append(script);
  // A copy saved from the browser would otherwise run it twice.
  script.remove();
}
