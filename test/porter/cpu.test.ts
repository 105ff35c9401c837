import fc from "fast-check";
import { expect, test } from "vitest";
import { createProcessor } from "../../src/porter/cpu/processor.ts";
import { createCpu } from "../../src/porter/cpu/registers.ts";
import { assemble, ORIGIN } from "./support.ts";

const JAM = 2;

/** Gives a function that runs the code until it jams, and tells its cycles and how many routines were translated. */
function load(source, origin = ORIGIN) {
  const memory = new Uint8Array(0x10000);
  memory.set([...assemble(source, origin), JAM], origin);
  const cpu = createCpu();
  const counts = { cycles: 0, translations: 0 };
  const trap = () => {
    counts.cycles = 1e6 - cpu.cycles;
    cpu.cycles = 0;
  };
  const processor = createProcessor(
    cpu,
    memory,
    { ramEnd: 0x10000, isTrap: () => false, trap },
    () => void counts.translations++,
  );
  return (registers = {}, zeroPage = []) => {
    memory.set(zeroPage);
    Object.assign(cpu, { pc: origin, cycles: 1e6 }, registers);
    processor.run();
    return { ...cpu, ...counts, memory };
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

test.each([ORIGIN, 0x80])("code at %i that rewrites operands and opcodes runs as rewritten, and settles", (origin) => {
  const source = `LDX #200 : .loop STX add+1 : LDA 0 : CLC : .add ADC #0 : STA 0
    LDA flip : EOR #&40 : STA flip : .flip INY : DEX : BNE loop`;
  const { y, memory, translations } = load(source, origin)({ y: 7 });
  expect([memory[0], y]).toEqual([((200 * 201) / 2) & 255, 7]);
  expect(translations).toBeLessThan(12);
});
