import { type Bbc, createBbc, vdu } from "../../../../machines/bbc/index.ts";
import { parseListing } from "../../../../porter/bbc/basic/listing.ts";
import { BYTEV, WRCHV } from "../../../../porter/bbc/os/addresses.ts";
import { PortError } from "../../../../porter/problems.ts";
import { runBasic } from "../listing/basic.ts";
import type { Fault } from "../listing/fault.ts";

export interface DrawnListing {
  readonly bbc: Bbc;
  /** The calls of the library that make the same picture. */
  readonly code: readonly string[];
  readonly faults: readonly Fault[];
}

/** The machine starts in mode 7, which has no graphics to play with. */
const FIRST_MODE = 1;
const LONGEST_MS = 300_000;
const MOST_CODES = 200_000;
const TOO_LONG = "This takes too long, and was stopped.";
/** Between PAGE and the largest screen, less a little for variables. */
const ROOM_BELOW_SCREEN = 0x3000 - 0x1900 - 256;
const READ_SCREEN_BASE = 133;
const SMALLEST_MODE = 7;
const SCREEN_END = 0x8000;
const POKES_IN_A_LINE = 12;
const LONGEST_LINE = 60;

// VDU codes.
const COLOUR = 17;
const GCOL = 18;
const MODE = 22;
const PLOT = 25;

const signedWord = (low: number, high: number): number => ((high << 24) >> 16) | low;

/** The call for a VDU code and its parameters, if it has a line to itself. */
function callFor([code, ...rest]: readonly number[]): string | undefined {
  if (code === COLOUR) return `setTextColour(screen, ${rest[0]});`;
  if (code === GCOL) return `setGraphicsColour(screen, ${rest.join(", ")});`;
  if (code === PLOT)
    return `plot(screen, ${rest[0]}, ${signedWord(rest[1], rest[2])}, ${signedWord(rest[3], rest[4])});`;
  return rest.length ? `vdu(bbc, ${code}, ${rest.join(", ")});` : undefined;
}

function codeFor(sequences: readonly (readonly number[])[]): string[] {
  const lines: (string | (string | number)[])[] = [];
  for (const sequence of sequences) {
    const call = callFor(sequence);
    const [byte] = sequence;
    const item = byte >= 32 && byte < 127 ? String.fromCharCode(byte) : byte;
    const items = lines.at(-1);
    if (call) lines.push(call);
    else if (!Array.isArray(items) || `${items}`.length >= LONGEST_LINE || items.at(-1) === 13) lines.push([item]);
    else if (typeof item === "string" && typeof items.at(-1) === "string") items.push(items.pop() + item);
    else items.push(item);
  }
  return lines.map((line) =>
    Array.isArray(line) ? `vdu(bbc, ${line.map((item) => JSON.stringify(item)).join(", ")});` : line,
  );
}

/** Copies what the listing has put straight into the screen's memory, and gives the code that does the same. */
function copyPokes(from: Uint8Array, { memory, screen }: Bbc): string[] {
  const code: string[] = [];
  for (let at = screen.mode.base; at < SCREEN_END; at++) {
    if (memory[at] === from[at]) continue;
    let end = at;
    while (end < at + POKES_IN_A_LINE && end < SCREEN_END && memory[end] !== from[end]) end++;
    memory.set(from.subarray(at, end), at);
    code.push(`screen.memory.set([${from.subarray(at, end).join(", ")}], 0x${at.toString(16)});`);
  }
  return code;
}

/** Runs a listing, and sends what that sent to the screen to one of the library's. */
export function draw(text: string): DrawnListing {
  const bbc = createBbc();
  let sequences: number[][] = [];
  let sent = 0;
  // A long listing has the memory of the machine's own screen, which stays in mode 7 and is sent nothing.
  const isLong = parseListing(text).bytes.length > ROOM_BELOW_SCREEN;

  function send(byte: number): void {
    if (bbc.screen.pending.length) sequences.at(-1)?.push(byte);
    else sequences.push([byte]);
    vdu(bbc, byte);
  }

  const { machine, faults } = runBasic(text, {
    mode: FIRST_MODE,
    longestMs: LONGEST_MS,
    tooLong: TOO_LONG,
    onCall({ cpu }, vector) {
      if (isLong && vector === BYTEV && cpu.a === READ_SCREEN_BASE) cpu.x = SMALLEST_MODE;
      if (vector !== WRCHV) return;
      if (!bbc.screen.pending.length && ++sent > MOST_CODES) throw new PortError(TOO_LONG);
      send(cpu.a);
      if (isLong) cpu.a = 0;
    },
  });
  if (!machine) for (const byte of [MODE, FIRST_MODE]) send(byte);
  if (sequences[1]?.[0] === MODE && sequences[1].length > 1) sequences = sequences.slice(1);

  const [unfinished] = bbc.screen.pending;
  const code = codeFor(unfinished === undefined ? sequences : sequences.slice(0, -1));
  const hanging = {
    line: text.trimEnd().split("\n").length,
    message: `VDU ${unfinished} is still waiting for more bytes.`,
  };
  return {
    bbc,
    code: machine && !isLong ? [...code, ...copyPokes(machine.bbc.memory, bbc)] : code,
    faults: unfinished === undefined || faults.length ? faults : [hanging],
  };
}
