// The files on a tape, in the blocks that the cassette filing system writes.
import { joinBytes } from "../../../core/join-bytes.ts";
import { type HostFile, textOf } from "../../host-files.ts";
import { PortError } from "../../problems.ts";
import { wordAt } from "../cpu/registers.ts";
import type { BbcFile, Medium } from "./medium.ts";
import { readUef } from "./uef.ts";

const BLOCK_MARK = 0x2a;
const LONGEST_NAME = 10;
/** From the load address to the spare bytes. */
export const BLOCK_FIELDS = 17;
const LAST_BLOCK = 0x80;

/** An ordinary tape has a stray byte or two between its blocks. */
export const MOST_FILLER = 2048;

/** Bytes followed by their own check, high byte first, come to 0. */
export function tapeCrc(bytes: Uint8Array): number {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc;
}

interface Block extends Pick<BbcFile, "name" | "load" | "exec"> {
  readonly number: number;
  readonly isLast: boolean;
  /** Places in the recording. */
  readonly header: number;
  readonly end: number;
  /** Missing if it fails its check. */
  readonly data?: Uint8Array;
}

function* blocksIn(stream: Uint8Array): Generator<Block> {
  for (let at = stream.indexOf(BLOCK_MARK); at >= 0; at = stream.indexOf(BLOCK_MARK, at + 1)) {
    let nameEnd = at + 1;
    while (stream[nameEnd] && nameEnd <= at + LONGEST_NAME) nameEnd++;
    const fields = nameEnd + 1;
    const start = fields + BLOCK_FIELDS + 2;
    if (stream[nameEnd] !== 0 || start > stream.length || tapeCrc(stream.subarray(at + 1, start))) continue;
    const [load, exec, number, length] = [0, 4, 8, 10].map((field) => wordAt(stream, fields + field));
    // Silence has a check of 0 as well.
    if (nameEnd === at + 1 && !length) continue;
    const end = length ? start + length + 2 : start;
    const isSound = length <= 256 && end <= stream.length && !tapeCrc(stream.subarray(start, end));
    const data = isSound ? stream.subarray(start, start + length) : undefined;
    const isLast = (stream[fields + 12] & LAST_BLOCK) !== 0;
    yield { name: textOf(stream.subarray(at + 1, nameEnd)), load, exec, number, isLast, header: at + 1, end, data };
    if (isSound) at = end - 1;
  }
}

/** The machine loads a file where its first block says, and runs it from where its last says. */
function fileOf(blocks: readonly Block[]): BbcFile {
  const { name, load } = blocks[0];
  const { exec, header, end } = blocks[blocks.length - 1];
  const bytes = joinBytes(blocks.map(({ data }) => data as Uint8Array));
  return { name, directory: "$", drive: 0, load, exec, bytes, lastBlock: { header, end } };
}

/** Like the machine, it passes over any block but a good copy of the one that it wants next. */
export function readTape(image: HostFile): Medium {
  const recording = readUef(image);
  const files: BbcFile[] = [];
  const unfinished = new Map<string, string>();
  let blocks: Block[] = [];
  let outsideBlocks = recording.bytes.length;
  for (const block of blocksIn(recording.bytes)) {
    outsideBlocks -= block.end - block.header;
    const isRepeat = block.name === blocks[0]?.name && String(block.data) === String(blocks[0].data);
    if (block.number === 0 && block.data && !isRepeat) blocks = [];
    if (block.number !== blocks.length || block.name !== (blocks[0] ?? block).name) continue;
    if (block.data) blocks.push(block);
    unfinished.set(
      block.name,
      block.data ? `stops after block ${block.number}` : `fails its check in block ${block.number}`,
    );
    if (!block.data || !block.isLast) continue;
    files.push(fileOf(blocks));
    blocks = [];
  }
  for (const { name } of files) unfinished.delete(name);
  const warnings = [...unfinished].map(
    ([name, fault]) => `${image.name} is damaged or protected: its file ${JSON.stringify(name)} ${fault}.`,
  );
  if (!files.length)
    throw new PortError(warnings[0] ?? `${image.name} is a tape with no files in the BBC's usual format.`);
  if (outsideBlocks > MOST_FILLER) {
    warnings.push(`${image.name} has a loader of its own, which may take minutes, or fail if it is protected.`);
  }
  return { name: image.name, kind: "tape", files, recording, bootOption: 0, warnings };
}
