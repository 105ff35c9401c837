import type { TextField } from "../../core/game.ts";
import type { Keystroke } from "../../core/input.ts";

const stroke = (code: string, text = ""): Keystroke => ({ code, text, repeat: false });

/**
 * A real text box, since only that brings up a phone's keyboard. It lies over the top of `stage`, unless the page gives
 * it another inset as `--text-field`. Returns a function that shows it for a field, or puts it away.
 */
export function createTextField(
  stage: HTMLElement,
  canvas: HTMLCanvasElement,
  type: (strokes: readonly Keystroke[]) => void,
  signal: AbortSignal,
): (field: TextField | undefined) => void {
  const form = document.createElement("form");
  const box = form.appendChild(document.createElement("input"));
  const done = form.appendChild(document.createElement("button"));
  form.style.cssText =
    "position:absolute;inset:var(--text-field,0 0 auto);z-index:1;display:flex;justify-content:center;gap:4px";
  // An iPhone zooms in on letters below 16 pixels.
  box.style.cssText = "font-size:18px;width:11em;height:44px;box-sizing:border-box";
  Object.assign(box, { enterKeyHint: "done", autocomplete: "off", spellcheck: false });
  done.textContent = "OK";

  // A phone's keyboard names no keys and rewrites whole words, so at each change the text is typed afresh.
  box.oninput = () =>
    type([...Array(box.maxLength).fill(stroke("Backspace")), ...box.value.split("").map((text) => stroke("", text))]);
  form.onsubmit = (event) => {
    event.preventDefault();
    type([stroke("Enter")]);
  };
  // The game would get each key twice, and the page round it would take the focus back.
  form.onkeydown = form.onpointerup = (event: Event) => event.stopPropagation();
  canvas.addEventListener("touchend", () => box.focus());
  signal.addEventListener("abort", () => form.remove());

  return (field) => {
    if (!field) return form.remove();
    if (!form.isConnected) stage.append(form);
    box.ariaLabel = box.placeholder = field.label;
    box.maxLength = field.longest;
    // The stick can spell too.
    if (document.activeElement !== box) box.value = field.text;
  };
}
