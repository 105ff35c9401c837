// Reading an address that chat or mail may have changed on the way.

/** What is left of a wrapped or quoted line, or of the sentence round a link. No route has any of it. */
const STRAY = /[^\p{L}\p{N}_/-]/gu;

/** A short name with a dash or a mark of emphasis after it. Packed text may end so by right, but is longer. */
const MARKED_NAME = /((?:^|\/)[a-z\d]{1,12})[_-]+$/i;

/** A link that is forwarded may be encoded more than once. */
function decoded(text: string, times = 8): string {
  const once = text.replace(/(%[\da-f]{2})+/gi, (escapes) => new URLSearchParams(`text=${escapes}`).get("text") ?? "");
  return once === text || times === 1 ? once : decoded(once, times - 1);
}

/** The route in an address's fragment: "watch/abc" for "#/watch/abc", and for "#%2Fwatch%2Fab%0Ac).?from=chat". */
export function routeIn(fragment: string): string {
  const [route] = decoded(fragment.replace(/^#/, "")).split(/[?&#]/);
  // A phone's keyboard makes a dash of two hyphens.
  const parts = route.replace(/[–—]/g, "--").replace(STRAY, "").split("/");
  return parts.filter(Boolean).join("/").replace(MARKED_NAME, "$1");
}

/**
 * With its "#" encoded, a link asks for a file that the site lacks. Given what follows the site's folder in an address,
 * this gives the fragment that was meant, if that has happened.
 */
export function fragmentInPath(path: string): string | undefined {
  const [, encoded] = /^(?:index\.html)?(%(?:25)*23.*)/.exec(path) ?? [];
  return encoded && `#/${routeIn(decoded(encoded))}`;
}
