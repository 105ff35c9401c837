import { isRecord, isWhole } from "./save.ts";

/** For a replay or a save file, in bytes. */
export const LARGEST_FILE = 16 * 2 ** 20;

/**
 * Reads one of our JSON files, which begin by naming their format. Throws an error whose message is for the player.
 * `what` names the kind of file for them.
 */
export function readFileHeader(text: string, format: string, newest: number, what: string): Record<string, unknown> {
  if (text.length > LARGEST_FILE) throw new Error(`This ${what} is over the limit of 16 MiB.`);
  if (!text.includes(`"${format}"`)) throw new Error(`This is not a ${format}.`);
  let file: unknown;
  try {
    // Whatever was pasted round it, such as a title, is not part of it.
    file = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    // Reported below.
  }
  if (!isRecord(file) || file.format !== format || !isWhole(file.version, 1, Infinity)) {
    throw new Error(`This ${what} is damaged or cut short.`);
  }
  if (file.version > newest) throw new Error(`This ${what} is from a newer version of the arcade.`);
  return file;
}
