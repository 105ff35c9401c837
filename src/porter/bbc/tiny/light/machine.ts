// The machine of the smallest pages: the processor, and those calls of the operating system that it is given. It has no
// chips, so its interrupts happen between slices of its time, and it keeps none of the system's workspace up to date.
import type { Picture, SoundWrite } from "../../../../core/index.ts";
import { osrdch, readLineTo } from "../../../../machines/bbc/os/console.ts";
import { setKeysDown } from "../../../../machines/bbc/os/keyboard.ts";
import { type CallResult, type OSBYTES, osbyteBy } from "../../../../machines/bbc/os/osbyte.ts";
import { type OSWORDS, oswordBy } from "../../../../machines/bbc/os/osword.ts";
import { passTime } from "../../../../machines/bbc/os/time.ts";
import { type Action, sendByteBy } from "../../../../machines/bbc/vdu/driver.ts";
import type { Screen } from "../../../../machines/bbc/vdu/state.ts";
import { hex } from "../../../problems.ts";
import { CYCLES_PER_CENTISECOND } from "../../clock.ts";
import { createProcessor } from "../../cpu/processor.ts";
import { returnFromSubroutine, wordAt } from "../../cpu/registers.ts";
import type { InstructionSet } from "../../cpu/table.ts";
import { type Machine, RAM_END } from "../../machine.ts";
import * as os from "../../os/addresses.ts";
import { shareEnvelopes } from "../../os/workspace.ts";
import { leftOut } from "../left-out.ts";

export type LightMachine = Pick<Machine, "bbc" | "cpu">;

/** Some rows of a table. One that is `undefined` has nothing to do, and one that is absent has been left out. */
type Rows<Row> = Readonly<Record<number, Row | undefined>>;

export interface LightParts {
  readonly instructions: InstructionSet;
  readonly osbytes: Rows<(typeof OSBYTES)[number]>;
  /** Row 0 is never called, since its echo needs the whole VDU driver. */
  readonly oswords: Rows<(typeof OSWORDS)[number]>;
  /** What each VDU code does under VDU 4, and under VDU 5. */
  readonly textCodes: Rows<Action>;
  readonly graphicsCodes: Rows<Action>;
  /** Makes a call, and takes its time from the processor. */
  charge(machine: LightMachine, vector: number, call: () => boolean): boolean;
  paint(screen: Screen): Picture;
}

const ESCAPE = 27;

function rowOf<Row>(rows: Rows<Row>, table: string, number: number): Row | undefined {
  if (number in rows) return rows[number];
  throw leftOut(`${table} ${number}`);
}

/** Gives a function that runs a frame with some keys down, and returns its sound. */
export function runLight(machine: LightMachine, parts: LightParts): (keys: readonly number[]) => SoundWrite[] {
  const { bbc, cpu } = machine;
  const { memory } = bbc;

  const findAction = (screen: Screen, code: number): Action | undefined =>
    rowOf(screen.textAtGraphics ? parts.graphicsCodes : parts.textCodes, "VDU", code);

  const print = (byte: number): void => sendByteBy(findAction, bbc, byte);

  function answer(result?: Omit<CallResult, "known">): boolean {
    if (result) Object.assign(cpu, { x: result.x, n: result.x, z: result.x, y: result.y, c: +result.carry, v: 0 });
    return result !== undefined;
  }

  function wordCall(): boolean {
    const { a, x, y } = cpu;
    const block = x | (y << 8);
    const call = rowOf(parts.oswords, "OSWORD", a);
    shareEnvelopes(bbc, a, block);
    if (a) return answer(oswordBy(call, bbc, block));
    const [longest, lowestCode, highestCode] = memory.subarray(block + 2);
    const line = readLineTo(print, bbc, { address: wordAt(memory, block), longest, lowestCode, highestCode });
    if (line) Object.assign(cpu, { y: line.length, c: +line.escaped, v: 0 });
    return line !== undefined;
  }

  function readCharacter(): boolean {
    const key = osrdch(bbc);
    if (key === undefined) return false;
    cpu.c = +(key === "escape");
    cpu.n = cpu.z = cpu.a = key === "escape" ? ESCAPE : key;
    return true;
  }

  function writeCharacter(): boolean {
    cpu.n = cpu.z = cpu.a;
    print(cpu.a);
    return true;
  }

  const byteCall = (): boolean => answer(osbyteBy(rowOf(parts.osbytes, "OSBYTE", cpu.a), bbc, cpu.a, cpu.x, cpu.y));

  /** By entry point. Each returns false to wait. */
  const routines: Readonly<Record<number, readonly [vector: number, call: () => boolean]>> = {
    [os.OSRDCH]: [os.RDCHV, readCharacter],
    [os.OSWRCH]: [os.WRCHV, writeCharacter],
    [os.OSWORD]: [os.WORDV, wordCall],
    [os.OSBYTE]: [os.BYTEV, byteCall],
  };

  function trap(): void {
    if (!routines[cpu.pc]) throw leftOut(`the routine at ${hex(cpu.pc)}`);
    if (parts.charge(machine, ...routines[cpu.pc])) returnFromSubroutine(cpu, memory);
    else cpu.cycles = 0;
  }

  const bus = {
    ramEnd: RAM_END,
    readAbove: (address: number) => memory[address],
    writeAbove: () => false,
    catchUp() {},
    // OSASCI and OSNEWL are real code, which leads to OSWRCH.
    isTrap: (address: number) => address < os.OSASCI || address >= os.OSWRCH,
    trap,
  };
  const processor = createProcessor(cpu, memory, bus, parts.instructions);

  return (keys) => {
    setKeysDown(bbc, keys);
    return [0, 10].flatMap((ms) => {
      const sound = passTime(bbc, 1);
      try {
        for (cpu.cycles += CYCLES_PER_CENTISECOND; cpu.cycles > 0; ) processor.run();
      } catch (error) {
        // The processor names what it lacks as the cause.
        const { cause } = error as Error;
        throw cause ? leftOut(`${cause}`) : error;
      }
      return sound.map((write) => ({ ...write, ms }));
    });
  };
}
