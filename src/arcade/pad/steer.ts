import { connectedPads, heldRoles, type PadLayouts, type PadRole, pollPads } from "../../browser/gamepads.ts";

const CONTROLS = "a[href]:not([tabindex]), button, input";

/** The part of the page that a pad moves round: the topmost dialog, or the cabinet. In play it is the game's. */
const menu = (): Element | undefined => [...document.querySelectorAll(".cabinet, dialog[open]")].at(-1);

function act(role: PadRole, within: Element): void {
  const controls = [...within.querySelectorAll<HTMLElement>(CONTROLS)];
  const focused = controls.find((control) => control === document.activeElement);
  const step = +(role === "down" || role === "right") - +(role === "up" || role === "left");

  if (focused instanceof HTMLInputElement && focused.type === "range" && (role === "left" || role === "right")) {
    focused.stepUp(step);
    focused.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (role === "1" && within instanceof HTMLDialogElement) within.close();
  else if (!focused) controls[0]?.focus({ focusVisible: true });
  else if (step) controls.at((controls.indexOf(focused) + step) % controls.length)?.focus({ focusVisible: true });
  else if (role === "0") focused.click();
}

/** Lets a pad work every menu: the stick moves the focus, the first button chooses and the second goes back. */
export function steerMenus(layouts: () => PadLayouts, signal: AbortSignal): void {
  let before: PadRole[] = [];
  let menuBefore: Element | undefined;
  pollPads(() => {
    const within = menu();
    const roles = within && connectedPads().length ? heldRoles(layouts()) : [];
    // What was already down when a menu opened was meant for whatever came before.
    if (within && within === menuBefore && !within.matches(".pad-setup")) {
      for (const role of new Set(roles)) if (!before.includes(role)) act(role, within);
    }
    [before, menuBefore] = [roles, within];
  }, signal);
}
