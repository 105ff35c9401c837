/** A length of play, as "2:05" or "1:02:05". */
export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, at) => `${part}`.padStart(at ? 2 : 1, "0")).join(":");
}
