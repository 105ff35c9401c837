import { heldRoles, isDirection, type PadLayouts, type PadRole, pollPads } from "./gamepads.ts";

const SCROLL_PIXELS = 120;
/** In polls of the pad. A held direction repeats after about 0.4 s, 17 times a second. */
const REPEAT_AFTER = 14;
const REPEAT_EVERY = 2;

function act(role: PadRole, menu: Element): void {
  const controls = [
    ...menu.querySelectorAll<HTMLInputElement>("a:not([tabindex]),:enabled:is(button,input,select)"),
  ].filter((control) => control.getClientRects().length);
  const at = controls.indexOf(document.activeElement as HTMLInputElement);
  const focused: HTMLInputElement | undefined = controls[at];
  const across = +(role === "right") - +(role === "left");
  const step = across + +(role === "down") - +(role === "up");

  if (across && /^(range|select)/.test(focused?.type)) {
    if (focused instanceof HTMLSelectElement)
      focused.selectedIndex = (focused.selectedIndex + across + focused.length) % focused.length;
    else focused.stepUp(across);
    for (const type of ["input", "change"]) focused.dispatchEvent(new Event(type));
  } else if (role === "1") {
    if (menu instanceof HTMLDialogElement) menu.close();
    else menu.querySelector<HTMLElement>("[data-back]")?.click();
  } else if (step && focused && controls.length === 1) scrollBy(0, step * SCROLL_PIXELS);
  else if (step || !focused) controls.at(focused ? (at + step) % controls.length : 0)?.focus({ focusVisible: true });
  else if (role === "0") focused.click();
}

/**
 * Lets a pad work the topmost open dialog, or else an element marked `data-pad`: the stick moves the focus, the first
 * button chooses and the second closes it or clicks its `data-back`.
 * One marked `data-pad="listening"` reads the pad for itself.
 */
export function navigateMenus(layouts: () => PadLayouts, signal?: AbortSignal): void {
  let before: PadRole[] = [];
  let heldPolls = 0;
  let menuBefore: Element | undefined;
  pollPads(() => {
    const menu = [...document.querySelectorAll<HTMLElement>("[data-pad],dialog[open]")].pop();
    const roles = menu ? heldRoles(layouts()) : [];
    // What was already down when a menu opened was meant for whatever came before.
    if (menu && menu === menuBefore && menu.dataset.pad !== "listening") {
      const repeats = ++heldPolls > REPEAT_AFTER && heldPolls % REPEAT_EVERY === 0;
      for (const role of roles) if (!before.includes(role) || (repeats && isDirection(role))) act(role, menu);
    }
    if (`${roles}` !== `${before}` || menu !== menuBefore) heldPolls = 0;
    before = roles;
    menuBefore = menu;
  }, signal);
}
