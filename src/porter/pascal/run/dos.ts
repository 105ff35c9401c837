// Binds the Dos unit, and the little of System that concerns the operating system, to the PC and the virtual disk.
import { getDate, getIntVec, getTime, randomize, setDate, setIntVec, setTime } from "../../../machines/pc/index.ts";
import { DATA, SHARED } from "../layout.ts";
import { baseName, fitsMask, folderOf, shortName } from "../paths.ts";
import { DISK_BYTES, type Disk } from "./disk.ts";
import type { Machine, Natives } from "./machine.ts";

const SEARCH_INSTRUCTIONS = 4000;

export function createDos(machine: Machine, disk: Disk): Natives {
  const { pc, view, cpu, state, program, parameters } = machine;

  function putEach(places: readonly number[], words: readonly number[]): void {
    for (const [index, at] of places.entries()) view.setUint16(at, words[index], true);
  }

  /** The files in the folder that a mask names. If that folder is not there, those of any folder. */
  function matching(mask: string): string[] {
    const wanted = disk.pathOf(mask);
    const all = disk
      .paths()
      .filter((path) => fitsMask(baseName(path), baseName(wanted)))
      .sort();
    const hasFolder = !folderOf(wanted) || disk.paths().some((path) => folderOf(path) === folderOf(wanted));
    cpu.left -= SEARCH_INSTRUCTIONS;
    return all.filter((path) => !hasFolder || folderOf(path) === folderOf(wanted));
  }

  return {
    getTime: machine.polling((...places: number[]) => {
      const { hour, minute, second, hundredths } = getTime(pc);
      putEach(places, [hour, minute, second, hundredths]);
    }),
    getDate: machine.polling((...places: number[]) => {
      const { year, month, day, dayOfWeek } = getDate(pc);
      putEach(places, [year, month, day, dayOfWeek]);
    }),
    setTime: machine.acting((hour: number, minute: number, second: number, hundredths: number) =>
      setTime(pc, hour, minute, second, hundredths),
    ),
    setDate: machine.acting((year: number, month: number, day: number) => setDate(pc, year, month, day)),
    randomize: machine.polling(() => {
      randomize(pc);
      view.setUint32(DATA + SHARED.randSeed, pc.randSeed, true);
    }),
    getIntVec: (vector: number, at: number) => view.setUint32(at, getIntVec(pc, vector), true),
    setIntVec: (vector: number, address: number) => setIntVec(pc, vector, address >>> 0),
    paramCount: () => parameters.length,
    paramStr: (index: number) =>
      index ? (parameters[index - 1] ?? "") : `C:\\${shortName(program.name.toUpperCase())}.EXE`,
    /** The name of the file that is so far down the list of those that fit, or nothing. */
    matchingName: (mask: string, index: number) => shortName(baseName(matching(mask)[index] ?? "")),
    matchingSize: (mask: string, index: number) => disk.read(matching(mask)[index] ?? "").length,
    fileExists(name: string): number {
      cpu.left -= SEARCH_INSTRUCTIONS;
      return Number(disk.find(name) !== undefined);
    },
    fExpand: (name: string) => `C:\\${disk.pathOf(name)}`,
    diskSize: () => DISK_BYTES,
    diskFree: () => DISK_BYTES - disk.usedBytes(),
    sPtr: () => cpu.sp,
    finish: machine.acting(() => {
      state.hasEnded = true;
      machine.sleep();
    }),
  };
}
