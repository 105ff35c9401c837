// Runs two public test suites through the processor and the translator. They are not ours to ship, so this takes their folder.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { decode, EVERY_INSTRUCTION, type Instruction } from "../src/porter/bbc/cpu/decode.ts";
import { type Bus, type CreateEngine, createProcessor } from "../src/porter/bbc/cpu/processor.ts";
import { type Cpu, createCpu, statusOf } from "../src/porter/bbc/cpu/registers.ts";
import { createTranslator } from "../src/porter/bbc/cpu/translator.ts";
import { hex } from "../src/porter/problems.ts";

const USAGE = `Usage: npm run suites -- DIR
Runs Klaus Dormann's 6502_functional_test.bin, and the single-instruction cases 6502/00.bin to 6502/ff.bin of
ProcessorTestsBinaries, wherever they are under DIR.`;

const ALL_RAM = 0x10000;
const [DORMANN_START, DORMANN_SUCCESS] = [0x400, 0x3469];

function processorFor(cpu: Cpu, memory: Uint8Array, engine?: CreateEngine) {
  const bus: Bus = {
    ramEnd: ALL_RAM,
    readAbove: (address) => memory[address],
    writeAbove: () => true,
    catchUp() {},
    isTrap: () => false,
    trap() {},
  };
  return createProcessor(cpu, memory, bus, EVERY_INSTRUCTION, engine);
}

/** Without the translator, with it as it usually is, and with everything translated at once. */
const ENGINES: readonly (CreateEngine | undefined)[] = [
  undefined,
  createTranslator,
  (core) => createTranslator(core, 1),
];

const runDormann = (file: string): string | undefined =>
  ENGINES.map((engine) => runDormannWith(file, engine)).find(Boolean);

function runDormannWith(file: string, engine?: CreateEngine): string | undefined {
  const cpu = { ...createCpu(), pc: DORMANN_START };
  const memory = new Uint8Array(readFileSync(file));
  const processor = processorFor(cpu, memory, engine);
  // It ends, well or badly, in a jump to itself.
  for (let before = -1; before !== cpu.pc; processor.step()) {
    cpu.cycles = 1_000_000;
    processor.run();
    before = cpu.pc;
  }
  return cpu.pc === DORMANN_SUCCESS ? undefined : `stopped at ${hex(cpu.pc)}`;
}

interface Snapshot {
  readonly cpu: Cpu;
  readonly ram: readonly (readonly [address: number, value: number])[];
}

function* casesIn(file: Buffer): Generator<{ name: string; before: Snapshot; after: Snapshot; cycles: number }> {
  for (let at = 0; at < file.length; ) {
    const name = file.toString("latin1", at, at + 8);
    at += 10;
    const [before, after] = [0, 1].map((): Snapshot => {
      const [s, a, x, y, p, count] = file.subarray(at + 2, at + 8);
      const flags = { n: p, v: (p >> 6) & 1, d: (p >> 3) & 1, i: (p >> 2) & 1, z: ~p & 2, c: p & 1 };
      const cpu = { ...createCpu(), pc: file.readUInt16BE(at), s, a, x, y, ...flags };
      const ram = Array.from(
        { length: count },
        (_, n) => [file.readUInt16BE(at + 8 + 3 * n), file[at + 10 + 3 * n]] as const,
      );
      at += 8 + 3 * count;
      return { cpu, ram };
    });
    yield { name, before, after, cycles: file[at] };
    at += 1 + 4 * file[at];
  }
}

/**
 * In the binary cases, the undocumented NOPs with an absolute address take 3 cycles, or 4 if it is indexed, whatever
 * the page. A real processor takes as long as for LDA, and so do we; all but their cycles is checked.
 */
const isMistimed = (instruction?: Instruction): boolean =>
  instruction?.name === "NOP" && instruction.mode.startsWith("abs");

/** When the index carries, a real SHA, SHX, SHY or TAS stores to the wrong page, and so do we. The binary cases do not. */
function isMisplaced(instruction: Instruction | undefined, { x, y }: Cpu): boolean {
  if (!instruction || !/SH.|TAS/.test(instruction.name)) return false;
  const { mode, operand } = instruction;
  return (mode === "(zp),Y" ? memory[Number(operand)] : Number(operand) & 255) + (mode === "abs,X" ? x : y) > 255;
}

const memory = new Uint8Array(ALL_RAM);
const cpu = createCpu();
const processor = processorFor(cpu, memory);

const describe = (cpu: Cpu, cycles: number, ram: readonly number[]): string =>
  `pc ${cpu.pc} a ${cpu.a} x ${cpu.x} y ${cpu.y} s ${cpu.s} p ${statusOf(cpu)} cycles ${cycles} ram ${ram}`;

function runOpcode(file: string): string | undefined {
  for (const { name, before, after, cycles } of casesIn(readFileSync(file))) {
    for (const [address, value] of before.ram) memory[address] = value;
    Object.assign(cpu, before.cpu);
    const instruction = decode(memory, cpu.pc);
    if (isMisplaced(instruction, cpu)) continue;
    processor.step();
    const found = describe(
      cpu,
      -cpu.cycles,
      after.ram.map(([address]) => memory[address]),
    );
    const wanted = describe(
      after.cpu,
      isMistimed(instruction) ? -cpu.cycles : cycles,
      after.ram.map(([, value]) => value),
    );
    if (found !== wanted) return `case "${name}" gave ${found}, not ${wanted}`;
  }
  return undefined;
}

function runSuites(folder: string): void {
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((file) => join(folder, file))
    .sort();
  const dormann = files.filter((file) => basename(file) === "6502_functional_test.bin").slice(0, 1);
  const isSupported = (file: string): boolean => Boolean(decode(Uint8Array.of(Number.parseInt(basename(file), 16)), 0));
  const opcodes = files.filter((file) => /(^|[/\\])6502[/\\][\da-f]{2}\.bin$/i.test(file) && isSupported(file));
  if (!dormann.length && !opcodes.length) throw new Error(`Neither suite is under ${folder}.\n${USAGE}`);

  for (const [suite, cases, run] of [
    ["functional test", dormann, runDormann],
    ["opcodes", opcodes, runOpcode],
  ] as const) {
    const failures = cases.filter((file, at) => {
      if (at % 32 === 31) console.log(`${suite}: ${at + 1} of ${cases.length}`);
      const failure = run(file);
      if (failure) console.log(`${basename(file)}: ${failure}`);
      return failure;
    });
    console.log(
      cases.length
        ? `${suite}: ${cases.length - failures.length} passed, ${failures.length} failed`
        : `${suite}: not found`,
    );
    if (failures.length) process.exitCode = 1;
  }
}

try {
  const [folder] = process.argv.slice(2);
  if (!folder || folder.startsWith("-")) console.log(USAGE);
  else runSuites(resolve(process.env.INIT_CWD ?? ".", folder));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
