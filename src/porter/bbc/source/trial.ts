// Plays a program blindly, to find its code wherever that is moved or unpacked to.
import { NO_INPUT } from "../../../core/index.ts";
import { ROM_END } from "../basic/rom.ts";
import { decode, type Instruction } from "../cpu/decode.ts";
import type { Core, Engine } from "../cpu/processor.ts";
import { createPortGame } from "../game.ts";
import { RAM_END } from "../machine.ts";
import type { Program } from "../program.ts";

export interface Trial {
  /** As it was at the end. */
  readonly memory: Uint8Array;
  /** The instruction that was last run at each address, in the order in which they were first reached. */
  readonly run: ReadonlyMap<number, Instruction>;
  /** Where its returns and its computed jumps went. */
  readonly arrivals: ReadonlySet<number>;
  /** The bytes of code that changed between one run and the next. */
  readonly rewritten: ReadonlySet<number>;
  /** True if BASIC ran in the last round of keys, or no machine code ever did. */
  readonly endsInBasic: boolean;
}

/** Keys that start most games, and then move in them. */
const KEYS = "SPACE RETURN S 1 A Y SPACE Z X : / , . RETURN SPACE".split(" ");
const MOST_ROUNDS = 6;
const FRAMES_EACH = 100;
const FRAMES_HELD = 40;

/** An opcode that changes once has only been loaded over. */
const HABIT = 2;

/** The entry points jump through vectors, which may lead to the program. */
const JMP_INDIRECT = 0x6c;

/** It goes round the keys until a round finds no more code, for three minutes of the machine's time at most. */
export function playTrial(program: Program): Trial {
  const run = new Map<number, Instruction>();
  const arrivals = new Set<number>();
  const rewritten = new Set<number>();
  /** The three bytes at each address when it was last run, under a bit that says that it has been. */
  const seen = new Int32Array(RAM_END);
  const mayLeadAnywhere = new Uint8Array(RAM_END);
  const opcodeChanges = new Uint8Array(RAM_END);

  let endsInBasic = false;

  function note(memory: Uint8Array, address: number): void {
    const bytes = memory[address] | (memory[address + 1] << 8) | (memory[address + 2] << 16) | (1 << 24);
    const changed = bytes ^ seen[address];
    const instruction = changed && decode(memory, address);
    if (!instruction) return;
    if (changed & 255 || !seen[address]) {
      if (seen[address] && ++opcodeChanges[address] >= HABIT) rewritten.add(address);
    } else {
      for (let at = address + 1; at < instruction.next; at++)
        if ((changed >> (8 * (at - address))) & 255) rewritten.add(at);
    }
    const { name, mode } = instruction;
    const isPatchedJump =
      (name[0] === "J" || mode === "rel") && (rewritten.has(address + 1) || rewritten.has(address + 2));
    mayLeadAnywhere[address] = +(name === "RTS" || mode === "(abs)" || isPatchedJump);
    seen[address] = bytes;
    run.set(address, instruction);
  }

  const record = ({ cpu, memory, step }: Core): Engine => ({
    step() {
      const { pc } = cpu;
      if (pc < RAM_END) note(memory, pc);
      else endsInBasic ||= pc < ROM_END;
      const isTrap = step();
      if (pc < RAM_END ? mayLeadAnywhere[pc] : memory[pc] === JMP_INDIRECT) arrivals.add(cpu.pc);
      return isTrap;
    },
  });

  const game = createPortGame(program, record);
  const state = game.start([], 0);
  for (let round = 0, known = -1; round < MOST_ROUNDS && (known < run.size || !known); round++) {
    known = run.size;
    endsInBasic = false;
    for (const key of KEYS) {
      for (let frame = FRAMES_EACH; frame > 0; frame--)
        game.tick(state, { ...NO_INPUT, held: frame > FRAMES_HELD ? [] : [key] });
    }
  }
  return { memory: state.machine.bbc.memory, run, arrivals, rewritten, endsInBasic: endsInBasic || !run.size };
}
