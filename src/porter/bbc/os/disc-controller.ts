// The disc filing system's OSWORDs, by which programs give commands to the 8271.
import type { Processor } from "../cpu/processor.ts";
import { wordAt } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import { CYCLE, SECTOR, SECTORS_PER_TRACK, sectorCount } from "../media/catalogue.ts";
import { loadFile } from "./files.ts";
import { catalogueOf, readSector, writeSector } from "./sectors.ts";

const READ_CYCLE = 0x7d;
const READ_SIZE = 0x7e;
const COMMAND = 0x7f;

// The 8271's commands, without their two bits for the drive.
const WRITES = [0x0b, 0x0f];
const READS = [0x13, 0x17];
const READ_IDS = 0x1b;
const VERIFY = 0x1f;
const FORMAT = 0x23;
const DRIVE_STATUS = 0x2c;

const DONE = 0;
const NO_SUCH_SECTOR = 0x18;
const BOTH_READY = 0x44;
const TRACKS = 80;
const FORMATTED_BYTE = 0xe5;

/** Returns the result byte. Commands that only set the controller up or move its head have nothing to do. */
function obey({ bbc: { memory }, filing }: Machine, block: number, processor: Processor): number {
  const drive = memory[block] < 128 ? memory[block] & 3 : filing.drive;
  const address = wordAt(memory, block + 1);
  const command = memory[block + 6] & 0x3f;
  const [track, first, sizeAndCount] = memory.subarray(block + 7);
  if (command === DRIVE_STATUS) return BOTH_READY;
  if (![...WRITES, ...READS, READ_IDS, VERIFY, FORMAT].includes(command)) return DONE;
  if (track >= TRACKS) return NO_SUCH_SECTOR;

  for (let done = 0; done < (sizeAndCount & 31); done++) {
    const sector = command === READ_IDS || command === FORMAT ? done % SECTORS_PER_TRACK : first + done;
    if (sector >= SECTORS_PER_TRACK) return NO_SUCH_SECTOR;
    const number = track * SECTORS_PER_TRACK + sector;
    const at = address + done * SECTOR;
    if (command === READ_IDS) loadFile({ bytes: Uint8Array.of(track, 0, sector, 1) }, address + 4 * done, processor);
    else if (command === FORMAT)
      writeSector(filing, drive, number, new Uint8Array(SECTOR).fill(number < 2 ? 0 : FORMATTED_BYTE));
    else if (READS.includes(command)) loadFile({ bytes: readSector(filing, drive, number) }, at, processor);
    else if (WRITES.includes(command))
      writeSector(filing, drive, number, memory.subarray(at & 0x7fff).subarray(0, SECTOR));
  }
  return DONE;
}

/** Says whether the OSWORD was one of these. */
export function discCall(machine: Machine, block: number, processor: Processor): boolean {
  const { bbc, cpu, filing } = machine;
  const reply = (at: number, ...bytes: number[]): void => loadFile({ bytes: Uint8Array.from(bytes) }, at, processor);
  if (filing.tape || cpu.a < READ_CYCLE || cpu.a > COMMAND) return false;
  const catalogue = catalogueOf(filing, filing.drive);
  if (cpu.a === READ_CYCLE) reply(block, catalogue[CYCLE]);
  else if (cpu.a === READ_SIZE) reply(block, 0, sectorCount(catalogue), sectorCount(catalogue) >> 8);
  else reply(block + 7 + bbc.memory[block + 5], obey(machine, block, processor));
  return true;
}
