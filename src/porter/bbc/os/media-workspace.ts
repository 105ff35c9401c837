// What a filing system leaves in memory when it finds a file. Loaders look there.
import { PortError } from "../../problems.ts";
import type { Machine } from "../machine.ts";
import type { BbcFile } from "../media/medium.ts";
import { BLOCK_FIELDS } from "../media/tape.ts";
import { findFile, type Path, parseName } from "./files.ts";
import { catalogueOf } from "./sectors.ts";

const CATALOGUE = 0xe00;
const BLOCK_NAME = 0x3b2;
const BLOCK_HEADER = 0x3be;

export function showCatalogue({ bbc, filing }: Machine, drive = filing.drive): void {
  if (filing.sectors && !filing.isTapeSelected) bbc.memory.set(catalogueOf(filing, drive), CATALOGUE);
}

function windPast({ bbc: { memory }, filing: { tape } }: Machine, { name, lastBlock }: BbcFile): void {
  if (!tape || !lastBlock) return;
  const fields = lastBlock.header + name.length + 1;
  memory.set(tape.bytes.subarray(lastBlock.header, fields), BLOCK_NAME);
  memory.set(tape.bytes.subarray(fields, fields + BLOCK_FIELDS + 2), BLOCK_HEADER);
  tape.position = lastBlock.end;
}

/** Finds a file as a program's call does, and gives its place in `files`, or -1. */
export function seekFile(machine: Machine, typed: string, within?: Omit<Path, "name">): number {
  const { filing } = machine;
  const place = findFile(filing, typed, within);
  const { name, drive } = parseName(filing, typed, within);
  showCatalogue(machine, drive);
  if (place >= 0) windPast(machine, filing.files[place]);
  // The real machine would search for ever.
  else if (filing.tape) {
    const wanted = name ? `a file called ${JSON.stringify(name)}` : "another file";
    throw new PortError(`The program is searching for ${wanted}, and the tape has none in the usual format.`);
  }
  return place;
}
