// The page's side of playing offline. A new build waits until the player is at the cabinet, and so never ends a game.

const isAtCabinet = (): boolean => /^#?\/?$/.test(location.hash);

export async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("service-worker.js");
  let hadBuild = serviceWorker.controller !== null;
  let isStale = false;

  function updateIfIdle(): void {
    if (!isAtCabinet()) return;
    if (isStale) location.reload();
    else registration.waiting?.postMessage("take over");
  }

  /** An installed app may stay open for weeks. Offline, this fails, and the build in hand goes on. */
  function lookForBuild(): void {
    if (isStale || registration.waiting) updateIfIdle();
    else if (isAtCabinet() && !document.hidden) registration.update().catch(() => undefined);
  }

  const followInstall = (): void => registration.installing?.addEventListener("statechange", updateIfIdle);

  serviceWorker.addEventListener("controllerchange", () => {
    [isStale, hadBuild] = [hadBuild, true];
    updateIfIdle();
  });
  registration.addEventListener("updatefound", followInstall);
  addEventListener("hashchange", lookForBuild);
  document.addEventListener("visibilitychange", lookForBuild);
  followInstall();
  updateIfIdle();
}
