// The two machines at each checkpoint, in words.
import { hex } from "../../src/porter/problems.ts";
import { textOf } from "./differences.ts";
import type { Checkpoint, Recording } from "./recording.ts";

const PAGE = 256;

const registersOf = ({ cpu, videoControl, crtc, sounds }: Checkpoint): string =>
  `PC ${hex(cpu.pc)} S ${hex(cpu.s, 2)} ULA ${hex(videoControl, 2)} CRTC ${crtc.subarray(0, 14).join()} sounds ${sounds}`;

/** Each page of RAM that differs, with how many of its bytes do. */
function differingPages(first: Uint8Array, second: Uint8Array): string {
  return Array.from({ length: first.length / PAGE }, (_, page) => {
    const { length } = first
      .subarray(page * PAGE, (page + 1) * PAGE)
      .filter((byte, at) => byte !== second[page * PAGE + at]);
    return length ? ` ${hex(page, 2)}:${length}` : "";
  }).join("");
}

export function explain(ours: Recording, theirs?: Recording): string {
  const stages = ours.checkpoints.map((own, stage) => {
    const other = theirs?.checkpoints[stage];
    const ourText = textOf(own, ours.font);
    const lines = [`Stage ${stage + 1}`, `porter: ${registersOf(own)}`];
    if (!theirs || !other) return [...lines, ...ourText.filter((row) => row.trim())];
    const theirText = textOf(other, theirs.font);
    const rows = ourText.flatMap((row, y) => (row === theirText[y] ? [] : `${row} | ${theirText[y] ?? ""}`));
    return [...lines, `jsbeeb: ${registersOf(other)}`, `pages:${differingPages(own.ram, other.ram)}`, ...rows];
  });
  return stages.map((lines) => `${lines.join("\n")}\n\n`).join("");
}
