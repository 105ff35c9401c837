// The heap grows up from HeapOrg to HeapPtr in blocks of eight bytes. A block goes in the first gap that it fits.
import { DATA, farPointer, HEAP_END_SEGMENT, linear, SHARED } from "../layout.ts";
import { runError } from "./errors.ts";
import type { Machine } from "./machine.ts";

const HEAP_END = HEAP_END_SEGMENT * 16;

const rounded = (size: number): number => (size + 7) & ~7;
const pointerAt = (at: number): number => farPointer(at >> 4, at & 15);

export const heapBound = ({ view }: Machine, name: "heapOrg" | "heapPtr"): number =>
  Math.min(linear(view.getInt32(DATA + SHARED[name], true)), HEAP_END);

export function createHeap(machine: Machine) {
  const { state, view, cpu } = machine;
  const top = (): number => heapBound(machine, "heapPtr");
  const setTop = (at: number): void => view.setInt32(DATA + SHARED.heapPtr, pointerAt(at), true);
  const sizes = (): number[] => [HEAP_END - top(), ...state.gaps.map(({ start, end }) => end - start)];

  function freeMem(pointer: number, size: number): void {
    if (!size) return;
    const block = { start: linear(pointer), end: linear(pointer) + rounded(size) };
    if (block.start < heapBound(machine, "heapOrg") || block.start >= HEAP_END) runError(204);
    cpu.left -= state.gaps.length * 6;
    const before = state.gaps.filter(({ end }) => end < block.start);
    const after = state.gaps.filter(({ start }) => start > block.end);
    for (const gap of state.gaps.slice(before.length, state.gaps.length - after.length)) {
      block.start = Math.min(block.start, gap.start);
      block.end = Math.max(block.end, gap.end);
    }
    state.gaps = block.end < top() ? [...before, block, ...after] : before;
    if (block.end >= top()) setTop(Math.min(block.start, top()));
  }

  return {
    freeMem,
    /** Gives nil if there is no room. */
    tryToAllocate(wanted: number): number {
      const size = rounded(wanted);
      const index = state.gaps.findIndex(({ start, end }) => end - start >= size);
      const gap = state.gaps[index];
      const start = gap?.start ?? top();
      cpu.left -= 40 + (gap ? index : state.gaps.length) * 6;
      if (!size || start + size > HEAP_END) return 0;
      if (!gap) setTop(start + size);
      else if (gap.end === start + size) state.gaps.splice(index, 1);
      else gap.start += size;
      return pointerAt(start);
    },
    /** What `New` gives, once the constructor has succeeded or failed. */
    keepIf(succeeded: number, pointer: number, size: number): number {
      if (!succeeded) freeMem(pointer, size);
      return succeeded ? pointer : 0;
    },
    release(pointer: number): void {
      setTop(linear(pointer));
      state.gaps = [];
    },
    memAvail: () => sizes().reduce((sum, size) => sum + size),
    maxAvail: () => sizes().reduce((most, size) => Math.max(most, size)),
  };
}

export type Heap = ReturnType<typeof createHeap>;
