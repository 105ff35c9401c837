import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { decode } from "../../src/porter/bbc/cpu/decode.ts";
import { withoutDecimal } from "../../src/porter/bbc/cpu/table.ts";
import { createTranslator } from "../../src/porter/bbc/cpu/translator.ts";
import { bareProcessor } from "./bare-processor.ts";
import { assemble, ORIGIN } from "./support.ts";

const END = 0xe000;

/** Gives a function that runs the code, translated, to its end, and tells its cycles. */
function load(source, origin = ORIGIN) {
  const { cpu, memory, processor } = bareProcessor((core) => createTranslator(core, 1));
  memory.set(assemble(`${source} : JMP ${END}`, origin), origin);
  return (registers = {}, zeroPage = []) => {
    memory.set(zeroPage);
    Object.assign(cpu, { pc: origin, cycles: 1e6 }, registers);
    processor.run();
    return { ...cpu, cycles: 1e6 - cpu.cycles - 3, memory };
  };
}

const bcd = (value) => Number.parseInt(`${value}`, 16);

test("decimal mode adds and subtracts", () => {
  const [add, subtract] = [load("SED : ADC 0"), load("SED : SBC 0")];
  fc.assert(
    fc.property(fc.nat(99), fc.nat(99), fc.nat(1), (a, b, c) => {
      expect(add({ a: bcd(a), c }, [bcd(b)])).toMatchObject({ a: bcd((a + b + c) % 100), c: +(a + b + c > 99) });
      expect(subtract({ a: bcd(a), c }, [bcd(b)])).toMatchObject({ a: bcd((a - b + c + 99) % 100), c: +(a + c > b) });
    }),
  );
});

test("shifts and adds multiply", () => {
  const multiply = load("LDA #0 : LDX #8 : LSR 0 : .next BCC skip : CLC : ADC 1 : .skip ROR : ROR 0 : DEX : BNE next");
  fc.assert(
    fc.property(fc.nat(255), fc.nat(255), (first, second) => {
      const { a, memory } = multiply({}, [first, second]);
      expect(a * 256 + memory[0]).toBe(first * second);
    }),
  );
});

test.each([
  ["LDX #0 : LDA &30FF,X", 6],
  ["LDX #1 : LDA &30FF,X", 7],
  ["LDX #0 : STA &3000,X", 7],
  ["INC &3000,X", 7],
  ["LDX #3 : .again DEX : BNE again", 16],
  ["JSR away : JMP end : .away PHA : PLA : RTS : .end", 22],
])("%s takes %i cycles", (source, cycles) => expect(load(source)().cycles).toBe(cycles));

test("the stable undocumented opcodes work", () => {
  const { a, x, memory } = load("LAX 0 : SLO 1 : SAX 2 : ALR #&0E : DCP 3")({}, [0x11, 0x03, 0, 9]);
  expect([a, x, ...memory.subarray(1, 4)]).toEqual([3, 0x11, 6, 0x11, 8]);
});

test("the stack is real, so a subroutine can drop its caller or choose where to return", () => {
  expect(load("JSR outer : JMP end : .outer JSR inner : INX : RTS : .inner PLA : PLA : RTS : .end")().x).toBe(0);
  expect(load("LDA #>there : PHA : LDA #<there : PHA : RTS : .there INX : INY")()).toMatchObject({ x: 0, y: 1 });
});

test.each([ORIGIN, 0x80])("code at %i that rewrites operands and opcodes runs as rewritten", (origin) => {
  const source = `LDX #200 : .loop STX add+1 : LDA 0 : CLC : .add ADC #0 : STA 0
    LDA flip : EOR #&40 : STA flip : .flip INY : DEX : BNE loop`;
  const { y, memory } = load(source, origin)({ y: 7 });
  expect([memory[0], y]).toEqual([((200 * 201) / 2) & 255, 7]);
});

test.each([
  ["SED : ADC #1", /needs decimal mode/],
  ["LAX &3000", /needs the opcode &AF at &2000/],
  ["SHX &3000,Y", /needs the opcode &9E at &2000/],
])("a processor without the part for %s stops and says so", (source, message) => {
  const { cpu, memory, processor } = bareProcessor(undefined, withoutDecimal());
  memory.set(assemble(source), ORIGIN);
  Object.assign(cpu, { pc: ORIGIN, cycles: 100 });
  expect(processor.run).toThrow(message);
});

test.each([
  ["LDX #2 : LDA &FDFF,X", ["6 read fd01", "7 read fe01"]],
  ["LDX #1 : LDA &FE00,X", ["6 read fe01"]],
  ["LDX #1 : STA &FE00,X", ["6 read fe01", "7 write fe01 0"]],
  ["INC &FE00", ["4 read fe00", "5 write fe00 0", "6 write fe00 1"]],
  ["LDA #&FE : EQUB &85,1 : LDY #3 : STA (0),Y", ["12 read fe03", "13 write fe03 254"]],
])("chips see every access of %s, each in its own cycle", (source, expected) => {
  const { cpu, memory, processor, accesses } = bareProcessor();
  memory.set(assemble(`${source} : JMP ${END}`), ORIGIN);
  Object.assign(cpu, { pc: ORIGIN, cycles: 100 });
  processor.run();
  expect(accesses.map(([left, ...rest]) => [100 - left, ...rest].join(" "))).toEqual(expected);
});

test.each([
  ["CLI : INX : INX", 1],
  ["CLI : SEI : INX", 0],
  ["LDA #0 : PHA : PLP : INX : INX", 1],
  ["LDA #>on : PHA : LDA #<on : PHA : LDA #0 : PHA : RTI : .on INX", 0],
])("a waiting interrupt is taken in %s when X is %i", (source, x) =>
  expect(load(source)({ i: 1, irq: 1 })).toMatchObject({ interrupted: 1, x }),
);

/** Loops whose stores, and the patches that come from outside, land in their own code as often as not. */
const PAGES = [0x00, 0x01, 0x20, 0x20, 0x20, 0x21, 0x7f, 0xfb, 0xfe, 0xff];
const anyInstruction = fc.tuple(fc.nat(255), fc.nat(255), fc.constantFrom(...PAGES)).map(([opcode, low, page]) => {
  const { name, mode, next } = decode(Uint8Array.of(opcode), 0) ?? {};
  if (!name || /BRK|RT/.test(name)) return [0xea];
  return [opcode, mode === "rel" ? (low & 31) - 20 : low & 63, name[0] === "J" ? 0x20 : page].slice(0, next);
});

test("interpreting and translating change nothing, wherever the processor stops and whatever the program rewrites", () => {
  const slices = fc.array(fc.tuple(fc.integer({ min: 1, max: 900 }), fc.nat(63), fc.nat(255)), { minLength: 12 });
  const programs = fc.array(anyInstruction, { minLength: 8, maxLength: 30 });
  fc.assert(
    fc.property(programs, slices, fc.constantFrom(1, 3, 20, 200, undefined), (instructions, stops, hot) => {
      const [plain, translated] = [undefined, (core) => createTranslator(core, hot)].map((engine) => {
        const { cpu, memory, processor, accesses } = bareProcessor(engine);
        memory.fill(0x20, 0, 0x100).set([0, 0x20], 0xfffe);
        memory.set([...instructions.flat(), 0xd8, 0x4c, 0, 0x20], ORIGIN);
        cpu.pc = ORIGIN;
        const states = stops.map(([cycles, at, byte]) => {
          Object.assign(cpu, { cycles, interrupted: 0, irq: +(at < 8) });
          try {
            processor.run();
          } catch {
            memory[cpu.pc] = 0xea;
          }
          if (at % 4 === 0) memory[ORIGIN + at] = byte;
          processor.distrust();
          const state = { ...cpu, stored: 0 };
          if (cpu.pc >= END) cpu.pc = ORIGIN;
          return state;
        });
        return { states, accesses, memory };
      });
      expect([translated.states, translated.accesses]).toEqual([plain.states, plain.accesses]);
      expect(Buffer.compare(translated.memory, plain.memory)).toBe(0);
    }),
    { seed: 6502, numRuns: 250 },
  );
});

test("a program that keeps laying down new code cannot keep the translator busy", () => {
  const compile = vi.spyOn(globalThis, "Function");
  onTestFinished(() => compile.mockRestore());
  const { cpu, memory, processor } = bareProcessor(createTranslator);
  const source = `.again INC 0 : LDA 0 : LDX #0 : .patch STA body+1,X : INX : INX : BNE patch : JMP body
    .body ${"LDY #0 :".repeat(128)} JMP again`;
  memory.set(assemble(source), ORIGIN);
  Object.assign(cpu, { pc: ORIGIN, cycles: 20_000_000 });
  processor.run();
  expect(cpu.cycles).toBeLessThan(1);
  expect(compile.mock.calls.length).toSatisfy((count) => count > 0 && count < 40);
});
