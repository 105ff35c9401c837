import { heldRoles, type PadLayouts, type PadRole, pollPads } from "./gamepads.ts";

function act(role: PadRole, menu: Element): void {
  const controls = [...menu.querySelectorAll<HTMLInputElement>("a:not([tabindex]),button,input")];
  const at = controls.indexOf(document.activeElement as HTMLInputElement);
  const focused: HTMLInputElement | undefined = controls[at];
  const across = +(role === "right") - +(role === "left");
  const step = across + +(role === "down") - +(role === "up");

  if (across && focused?.type === "range") {
    focused.stepUp(across);
    focused.dispatchEvent(new Event("input"));
  } else if (role === "1") (menu as Partial<HTMLDialogElement>).close?.();
  else if (step || !focused) controls.at(focused ? (at + step) % controls.length : 0)?.focus({ focusVisible: true });
  else if (role === "0") focused.click();
}

/**
 * Lets a pad work the topmost open dialog, or else an element marked `data-pad`: the stick moves the focus, the first
 * button chooses and the second goes back. One marked `data-pad="listening"` reads the pad for itself.
 */
export function steerMenus(layouts: () => PadLayouts, signal?: AbortSignal): void {
  let before: PadRole[] = [];
  let menuBefore: Element | undefined;
  pollPads(() => {
    const menu = [...document.querySelectorAll<HTMLElement>("[data-pad],dialog[open]")].pop();
    const roles = menu ? heldRoles(layouts()) : [];
    // What was already down when a menu opened was meant for whatever came before.
    if (menu && menu === menuBefore && menu.dataset.pad !== "listening") {
      for (const role of roles) if (!before.includes(role)) act(role, menu);
    }
    [before, menuBefore] = [roles, menu];
  }, signal);
}
