// BBC BASIC II, in the place of its ROM. Each statement is compiled into small steps, and the machine's state says which
// step is next, so BASIC can stop anywhere: for an interrupt, for a call that waits, or for the end of a frame.
import { BASIC_SOCKET } from "../chips/state.ts";
import type { Processor } from "../cpu/processor.ts";
import { pushByte, returnFromSubroutine, statusOf, wordAt } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import { BPUTV, DEFAULT_ROUTINES, RESTART_BASIC, WRCHV } from "../os/addresses.ts";
import { CYCLES } from "./cycles.ts";
import { SUBROUTINES, WAYS_IN } from "./entry-points.ts";
import { BasicError, type ErrorMessage, fail } from "./errors.ts";
import { enterLine, isTyped } from "./memory/program.ts";
import { ESCAPE_FLAG, pokeWord, TEXT_POINTER, textPointer } from "./memory/workspace.ts";
import { type Compiled, compile, createPieceCache } from "./pieces.ts";
import { errorAddress, RESUME, ROM_END, ROM_START } from "./rom.ts";
import type { Basic, BasicState } from "./state.ts";
import { COLON, ELSE, skipLine } from "./statements/control.ts";
import { callCode } from "./system.ts";
import { END_OF_LINE } from "./text/lines.ts";

const SPACE = 32;
const FIRST_CHIP = 0xfc00;
const BREAK_VECTOR = 0xfffe;

/** Where one of BASIC's subroutines waits while its output is sent. */
const FINISH_SUBROUTINE = ROM_END - 1;

/** Moves to the next statement and begins it, or else passes something that is no statement. */
function nextStatement(basic: Basic): void {
  const { memory, state, cpu } = basic;
  if (memory[ESCAPE_FLAG] >= 128) fail("Escape");
  cpu.s = 255;
  let at = textPointer(basic);
  if (memory[at] === END_OF_LINE) {
    if (isTyped(at) || memory[at + 1] >= 128) {
      basic.begin("prompt");
      return;
    }
    state.owed += CYCLES.newLine;
    at = enterLine(basic, at);
  } else if (memory[at] === COLON) at++;
  for (; memory[at] === SPACE; at++) state.owed += CYCLES.space;
  if (memory[at] === ELSE) skipLine(basic, at);
  else basic.begin(state.isAssembling ? "assembly" : "statement", at & 0xffff);
}

/** Hands the next byte of output to the operating system. */
function sendOutput(basic: Basic, back: number): void {
  const { state, memory } = basic;
  const { output, outputFile } = state;
  callCode(basic, wordAt(memory, outputFile < 0 ? WRCHV : BPUTV), output.shift() as number, outputFile << 8, back);
  if (!output.length) state.outputFile = -1;
}

/** Does what the BRK before an error's message would do. */
function raise({ cpu, memory }: Basic, message: ErrorMessage): void {
  const after = errorAddress(message) + 2;
  for (const byte of [after >> 8, after & 255, statusOf(cpu)]) pushByte(cpu, memory, byte);
  cpu.i = 1;
  cpu.pc = wordAt(memory, BREAK_VECTOR);
}

/** Gives a function that runs BASIC for as long as it may, if the processor has reached it, and says whether it had. */
export function createInterpreter({ basic: state, bbc, cpu, chips }: Machine, processor: Processor): () => boolean {
  if (!state) return () => false;
  const { memory } = bbc;
  const cache = createPieceCache(memory);
  let { steps } = cache.of(state.piece);

  /** Passes on to the processor as much of the time that is owed as it has left. */
  function pay(debtor: BasicState): void {
    const paid = Math.max(0, Math.min(debtor.owed, cpu.cycles));
    debtor.owed -= paid;
    cpu.cycles -= paid;
  }

  const basic: Basic = {
    state,
    cpu,
    memory,
    poke(address, byte) {
      if (address < ROM_START) memory[address] = byte;
      else processor.write(address, byte);
    },
    peek(address) {
      if (address < FIRST_CHIP) return memory[address];
      pay(state);
      return processor.read(address);
    },
    begin(kind, address = 0, text = "") {
      const compiled: Compiled = address ? cache.at(kind, address) : compile({ kind, address, text });
      steps = compiled.steps;
      state.piece = compiled.piece;
      state.step = 0;
      state.owed += compiled.cycles;
      if (kind === "statement" || kind === "assembly" || kind === "command")
        pokeWord(basic, TEXT_POINTER, compiled.end);
    },
    resume({ piece, step }) {
      steps = cache.of(piece).steps;
      state.piece = piece;
      state.step = step;
    },
  };

  /** Says whether BASIC has a routine at the address that the processor has come to. */
  function enter(): boolean {
    const wayIn = WAYS_IN.get(cpu.pc);
    const routine = wayIn ?? SUBROUTINES.get(cpu.pc);
    if (!routine) return false;
    cpu.pc = wayIn ? RESUME : FINISH_SUBROUTINE;
    if (wayIn) {
      Object.assign(cpu, { s: 255, d: 0 });
      Object.assign(basic.state, { output: [], outputFile: -1 });
    }
    routine(basic);
    return true;
  }

  function run(running: BasicState): boolean {
    if (cpu.pc !== RESUME && cpu.pc !== FINISH_SUBROUTINE && !enter()) return false;
    if (cpu.pc === FINISH_SUBROUTINE) {
      running.owed += CYCLES.statement;
      if (running.output.length) sendOutput(basic, FINISH_SUBROUTINE);
      else returnFromSubroutine(cpu, memory);
    }
    while (cpu.pc === RESUME && running.owed < cpu.cycles && cpu.irq <= cpu.i) {
      if (running.output.length) sendOutput(basic, RESUME);
      else if (running.step < steps.length) steps[running.step++](basic);
      else nextStatement(basic);
    }
    return true;
  }

  return () => {
    const isInRom = cpu.pc >= ROM_START && cpu.pc < ROM_END && chips?.socket === BASIC_SOCKET;
    if (!isInRom && cpu.pc !== DEFAULT_ROUTINES + RESTART_BASIC) return false;
    try {
      if (!run(state)) return false;
    } catch (error) {
      if (!(error instanceof BasicError)) throw error;
      raise(basic, error.message);
    }
    cpu.stored = 1;
    pay(state);
    return true;
  };
}
