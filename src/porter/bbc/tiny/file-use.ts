// Whether a program may use files, judged by what is in its bytes.
import { textOf } from "../../host-files.ts";
import { wordAt } from "../cpu/registers.ts";
import { RAM_END } from "../machine.ts";
import * as os from "../os/addresses.ts";
import { ENTRY_POINTS } from "../os/rom.ts";

const JMP_INDIRECT = 0x6c;

/** Whether the address of one of these calls, or a jump through its vector, is anywhere in some bytes. */
function mentions(bytes: Uint8Array, isWanted: (entry: number) => boolean): boolean {
  const wanted = ENTRY_POINTS.filter(([, entry]) => isWanted(entry));
  return bytes.some((_, at) =>
    wanted.some(([, entry, vector]) => wordAt(bytes, at) === (bytes[at - 1] === JMP_INDIRECT ? vector : entry)),
  );
}

export const mayUseFiles = (memory: Uint8Array): boolean =>
  mentions(memory.subarray(os.VECTORS_END, RAM_END), (entry) => entry < os.OSRDCH || entry === os.OSCLI);

/** *SAVE, in full or cut short, and then a name. */
const SAVE_COMMAND = /(SAVE|SAV?\.|[\r*]S\.)[ "]*[!-~]/i;

/** Each of `holders` is a machine's memory or a file. */
export const maySaveFiles = (holders: readonly Uint8Array[]): boolean =>
  holders
    .map((bytes) => bytes.subarray(0, RAM_END))
    .some((bytes) => SAVE_COMMAND.test(textOf(bytes)) || mentions(bytes, (entry) => entry < os.OSRDCH));
