// DOS paths, in the project and on the virtual disk alike. Their drives and folders often no longer exist.

/** In capitals, with "\", and without a drive. ".." cannot climb above the top. */
export function tidyPath(path: string, from = ""): string {
  const [, drive, rest] =
    /^([A-Z]:)?(.*)$/s.exec(path.trim().replace(/[a-z]+/g, (letters) => letters.toUpperCase())) ?? [];
  const parts: string[] = [];
  for (const part of (drive || /^[\\/]/.test(rest) ? rest : `${from}\\${rest}`).split(/[\\/]/)) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part.replace(/\.$/, ""));
  }
  return parts.join("\\");
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf("\\") + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("\\"), 0));

/** DOS cut a name to eight characters, and its ending to three. */
export const shortName = (name: string): string => name.replace(/^([^.]{0,8})[^.]*(\..{0,3})?.*$/s, "$1$2");

function countShared(first: readonly string[], second: readonly string[]): number {
  const index = first.findIndex((part, place) => part !== second[place]);
  return index < 0 ? first.length : index;
}

/** The file with this name whose folders are most like those asked for: first at their end, then at their start. */
export function findPath(paths: readonly string[], wanted: string): string | undefined {
  if (paths.includes(wanted)) return wanted;
  const parts = wanted.split("\\");
  const likeness = (path: string): number => {
    const other = path.split("\\");
    return (
      countShared(parts.toReversed(), other.toReversed()) * 10_000 + countShared(parts, other) * 100 - other.length
    );
  };
  const name = shortName(baseName(wanted));
  return paths
    .filter((path) => shortName(baseName(path)) === name)
    .sort((first, second) => likeness(second) - likeness(first))[0];
}

/** Whether a name fits a mask such as "LEVEL?.*". */
export function fitsMask(name: string, mask: string): boolean {
  const padded = (text: string): string => {
    const [stem, ending = ""] = text.split(".");
    return [
      stem.replace(/\*.*/s, "????????").padEnd(8).slice(0, 8),
      ending.replace(/\*.*/s, "???").padEnd(3).slice(0, 3),
    ].join("");
  };
  const letters = padded(name);
  return [...padded(mask)].every((letter, index) => letter === "?" || letter === letters[index]);
}
