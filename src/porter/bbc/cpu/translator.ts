// Translates the code that runs most, and interprets the rest. All of this is a cache: it changes neither what a program
// does nor where it stops.
import { calleeOf, decode, fallsThrough, type Instruction, labelsOf, targetOf } from "./decode.ts";
import { sharedInterpreter } from "./interpret.ts";
import { type Core, type Engine, isRunning } from "./processor.ts";
import { cyclesOf, hasStatements, namesChip, storedBy } from "./statements.ts";
import { type Translation, translate, WORKSPACE_END } from "./translate-region.ts";

/** How often an instruction runs before a translation starts there. Less would not pay for optimising the result. */
const HOT = 80_000;

/** A translation takes in the code around it that has run at least this share as often. */
const WARM_SHARE = 1 / 16;

/** In instructions. JavaScript engines take too long to optimise more, and a label's number must fit in a byte. */
const LARGEST = 100;

/** A translation that is no larger is copied into those that lead to it, which saves leaving them for a subroutine. */
const SMALL = 40;

/** So are this many instructions at its start, whatever has them, so that no short loop is split between two. */
const NEARBY = 12;

/** A store here changes what code there is above RAM. */
const PAGING = 0xfe30;

const ADDRESSES = 0x10000;
const STACK_END = 0x200;
const OPERATING_SYSTEM = 0xc000;

interface Region {
  readonly run: Translation;
  readonly code: readonly Instruction[];
  readonly labels: readonly number[];
  /** The bytes that the translation takes for granted, each as its address times 256 plus its value. */
  readonly bytes: Int32Array;
  /** The count of doubts when those were last found to be in memory. */
  checked: number;
}

/** `hot` is for tests, which can have everything translated at once. */
export function createTranslator(core: Core, hot = HOT): Engine {
  const { cpu, memory, bus, watched, step } = core;
  const interpret = sharedInterpreter(cpu);
  const warm = Math.ceil(hot * WARM_SHARE);
  const hotLevel = Math.ceil(hot / warm);
  /** An address has its `heat` raised each time that it has run `warm` times more. A label has no passes. */
  const passes = new Int32Array(ADDRESSES).fill(warm);
  const heat = new Uint16Array(ADDRESSES);
  const rewritten = new Uint8Array(ADDRESSES).fill(1, 0, WORKSPACE_END);
  /** For each label, its region's place in `regions` times 256, plus its own number. The first place is never used. */
  const entries = new Int32Array(ADDRESSES);
  const regions: (Region | undefined)[] = [undefined];
  let doubts = 0;

  // Translations store only where nothing is watched.
  watched.fill(1, bus.ramEnd);

  function canTranslate(instruction: Instruction): boolean {
    const { address, name } = instruction;
    // A call in the stack's page can push over its own operand.
    if (!hasStatements(instruction) || name === "SED" || (name === "JSR" && address < STACK_END)) return false;
    if (!namesChip(instruction)) return (storedBy(instruction) ?? 0) < bus.ramEnd;
    const isOneAccess = instruction.mode === "abs" && cyclesOf(instruction) === 4;
    return isOneAccess && (Number(instruction.operand) & ~15) !== PAGING;
  }

  const instructionAt = (address: number): Instruction | undefined =>
    address < OPERATING_SYSTEM && !(address >= bus.ramEnd && bus.isTrap(address)) ? decode(memory, address) : undefined;

  const isInLargeRegion = (address: number): boolean => (regions[entries[address] >> 8]?.code.length ?? 0) > SMALL;

  /** The warm code that can be reached from `start`, through calls too, in order of address. */
  function gather(start: number): Instruction[] {
    const code: Instruction[] = [];
    const reached = new Set([start]);
    for (const address of reached) {
      const isWanted = code.length < LARGEST && heat[address] && (code.length < NEARBY || !isInLargeRegion(address));
      const instruction = isWanted && instructionAt(address);
      if (!instruction) continue;
      if (canTranslate(instruction)) code.push(instruction);
      else if (address === start) break;
      if (fallsThrough(instruction)) reached.add(instruction.next);
      reached.add(targetOf(instruction) ?? calleeOf(instruction) ?? start);
    }
    return code.sort((first, second) => first.address - second.address);
  }

  /** Its code has to grow hot again, which bounds the time that any program can make us spend on translating. */
  function discard(place: number): void {
    const { code, labels } = regions[place] as Region;
    regions[place] = undefined;
    for (const label of labels) if (entries[label] >> 8 === place) entries[label] = 0;
    for (const { address } of code) heat[address] = 0;
  }

  /** From now on the byte is read afresh each time that it is run. */
  function onChange(address: number): void {
    rewritten[address] = 1;
    if (!watched[address]) return;
    if (address < bus.ramEnd) watched[address] = 0;
    for (const [place, region] of regions.entries()) {
      if (region?.bytes.some((byte) => byte >> 8 === address)) discard(place);
    }
  }

  /** Watches the bytes of an instruction that are not known to change, and gives them as a region keeps them. */
  function watch({ address, next }: Instruction): number[] {
    const bytes: number[] = [];
    for (let at = address; at < next; at++) {
      if (rewritten[at]) continue;
      watched[at] = 1;
      bytes.push((at << 8) | memory[at]);
    }
    return bytes;
  }

  function translateFrom(start: number): void {
    const code = gather(start);
    if (!code.length) return;
    for (const instruction of code) if (!namesChip(instruction)) onChange(storedBy(instruction) ?? 0);
    const labels = labelsOf(code, [start, ...code.filter(namesChip).map(({ next }) => next)]);
    const free = regions.indexOf(undefined, 1);
    const place = free < 0 ? regions.length : free;
    const run = translate({ code, labels, entries, firstEntry: place << 8, rewritten }, core);
    regions[place] = { run, code, labels, bytes: Int32Array.from(code.flatMap(watch)), checked: doubts };
    // The interpreter still runs some of this, on either side of each stop, and that should seldom start another.
    for (const { address } of code) heat[address] = hotLevel + 1;
    for (const [number, label] of labels.entries()) {
      entries[label] = (place << 8) | number;
      passes[label] = 0;
    }
  }

  /** Code is watched from when it is warm, so that most of its rewriting is known before it is translated. */
  function warmUp(address: number): void {
    const level = ++heat[address];
    const instruction = level === 1 && instructionAt(address);
    passes[address] = warm;
    if (instruction) watch(instruction);
    if (level === hotLevel) translateFrom(address);
  }

  function isIntact(region: Region): boolean {
    const { bytes } = region;
    for (let at = 0; at < bytes.length; at++) if (memory[bytes[at] >> 8] !== (bytes[at] & 255)) return false;
    region.checked = doubts;
    return true;
  }

  /** Says whether it got anywhere. */
  function runQuickly(entry: number): boolean {
    const { cycles } = cpu;
    const region = regions[entry >> 8];
    if (region && (region.checked === doubts || isIntact(region))) region.run(entry & 255);
    else if (region) discard(entry >> 8);
    if (cpu.cycles === cycles && cpu.pc < bus.ramEnd) interpret(cpu, memory, watched, passes, bus.ramEnd);
    return cpu.cycles !== cycles;
  }

  return {
    onChange(address) {
      if (!rewritten[address]) onChange(address);
    },
    distrust() {
      doubts = (doubts + 1) | 0;
    },
    run() {
      while (isRunning(cpu)) {
        const { pc } = cpu;
        if (!entries[pc] && --passes[pc] <= 0) warmUp(pc);
        else if (!cpu.d && cpu.irq <= cpu.i && runQuickly(entries[pc])) continue;
        if (step()) return;
      }
    },
  };
}
