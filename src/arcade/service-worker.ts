// Keeps one whole build for playing offline. The build fills in BUILD and FILES, so any change to a file changes this one.
import { fragmentInPath } from "./route.ts";

declare const BUILD: string;
declare const FILES: readonly string[];

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

// TypeScript's types for a worker cannot be in one program with those for a page.
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): void;
  oninstall(event: Lasting): void;
  onactivate(event: Lasting): void;
  onfetch(event: { readonly request: Request; respondWith(response: Promise<Response>): void }): void;
};

// One origin may host several arcades.
const PREFIX = `bedroom-arcade ${self.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function keepBuild(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  self.skipWaiting();
}

/** The build before this one stays, for a tab that is still in a game and has yet to fetch part of it. */
async function dropOldBuilds(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { scope } = self.registration;
  const fragment = fragmentInPath(request.url.slice(scope.length));
  if (fragment) return Response.redirect(scope + fragment);
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept =
    (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(address, { ignoreVary: true }));
  return kept ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(keepBuild());
self.onactivate = (event) => event.waitUntil(dropOldBuilds());
self.onfetch = (event) => {
  if (event.request.url.startsWith(self.registration.scope)) event.respondWith(answer(event.request));
};
