// The page's side of playing offline. It moves to a new build only at the cabinet, and so never in the middle of a game.
import { hasUnsaved } from "./storage/persistence.ts";

let isReplaced = false;

/** True once a newer build has been installed, whose unhashed files may not suit this page's code. */
export const isOutOfDate = (): boolean => isReplaced;

/** Calls back once the whole site is in the offline copy, if it ever is. */
export function whenOffline(callback: (cause?: unknown) => void): void {
  if (navigator.serviceWorker?.controller) callback();
  else navigator.serviceWorker?.addEventListener("controllerchange", callback, { once: true });
}

export async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  let hadBuild = serviceWorker.controller !== null;

  /** An installed app may stay open for weeks. Offline, the look fails and the build in hand goes on. */
  function update(): void {
    if (!/^#?\/?$/.test(location.hash) || hasUnsaved()) return;
    if (isReplaced) location.reload();
    else if (!document.hidden) serviceWorker.ready.then((registration) => registration.update()).catch(() => undefined);
  }

  await serviceWorker.register("service-worker.js");
  serviceWorker.addEventListener("controllerchange", () => {
    isReplaced = hadBuild;
    hadBuild = true;
    if (isReplaced) update();
  });
  addEventListener("hashchange", update);
  document.addEventListener("visibilitychange", update);
}
