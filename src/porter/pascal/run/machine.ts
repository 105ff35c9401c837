import { charge, spend } from "../../../machines/pc/index.ts";
import type { PascalProgram } from "../compiled.ts";
import type { Cpu, PascalState } from "./state.ts";
import { createValues, type Values } from "./values.ts";

/** A state with what is needed to run it. All of this can be made again from the state between two ticks. */
export class Machine {
  readonly program: PascalProgram;
  readonly parameters: readonly string[];
  readonly state: PascalState;
  readonly pc: PascalState["pc"];
  readonly cpu: Cpu;
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly longs: Int32Array;
  readonly values: Values;
  /** When this tick is to end. While it `isOverrunning`, it ends as soon as the program would sleep. */
  endMs = 0;
  isOverrunning = false;
  /** When, within this tick, something next happens that the program could be waiting for. */
  wakeMs = 0;
  /** Set by whatever changes the world outside the program's own variables. */
  hasActed = false;
  /** What `cpu.left` was when the PC's clock was last brought up to date. */
  private settled = 0;

  constructor(program: PascalProgram, state: PascalState, parameters: readonly string[]) {
    this.program = program;
    this.parameters = parameters;
    this.state = state;
    this.pc = state.pc;
    this.cpu = state.cpu;
    this.bytes = state.pc.memory;
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    this.longs = new Int32Array(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length / 4);
    this.values = createValues(this.bytes);
  }

  allow(instructions: number): void {
    this.cpu.left = this.settled = instructions | 0;
  }

  /** Moves the PC's clock on by the instructions that have been run. */
  settle(): void {
    charge(this.pc, this.settled - this.cpu.left);
    this.settled = this.cpu.left;
  }

  /** Wraps a function that only looks at the PC, but may read its clock or spend its time. */
  polling<Given extends unknown[], Result>(work: (...given: Given) => Result): (...given: Given) => Result {
    const { pc, cpu } = this;
    return (...given) => {
      this.settle();
      const before = pc.spentMs;
      const { left } = cpu;
      const result = work(...given);
      this.settle();
      this.allow(pc.spentMs >= this.wakeMs ? -1 : left - Math.ceil((pc.spentMs - before) * pc.speed));
      return result;
    };
  }

  /** The same, for one that changes something. */
  acting<Given extends unknown[], Result>(work: (...given: Given) => Result): (...given: Given) => Result {
    const timed = this.polling(work);
    return (...given) => {
      this.hasActed = true;
      return timed(...given);
    };
  }

  /** Lets time pass at no cost to the host, until the next event or for `mostMs`. The clock must be settled. */
  sleep(mostMs = Infinity): void {
    if (this.isOverrunning) this.endMs = this.wakeMs = 0;
    spend(this.pc, Math.max(0, Math.min(mostMs, this.wakeMs - this.pc.spentMs)));
  }
}

// biome-ignore lint/suspicious/noExplicitAny: generated code calls these, so their parameters are checked in Pascal.
export type Natives = Record<string, (...given: any[]) => unknown>;

export const mapNatives = <From>(table: Record<string, From>, wrap: (each: From) => Natives[string]): Natives =>
  Object.fromEntries(Object.entries(table).map(([name, each]) => [name, wrap(each)]));
