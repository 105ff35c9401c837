// Every opcode against a model that shares nothing with the processor: the usual chart, and arithmetic written afresh.
// biome-ignore-all lint/suspicious/noAssignInExpressions: the model has a short expression for each instruction
import fc from "fast-check";
import { expect, test } from "vitest";
import { setStatus, statusOf } from "../../src/porter/bbc/cpu/registers.ts";
import { createTranslator } from "../../src/porter/bbc/cpu/translator.ts";
import { bareProcessor } from "./bare-processor.ts";

/** Eight opcodes a line, each with its mode and its cycles. A plus is one more if the index carries. */
const CHART = `
BRK.imp.7 ORA.izx.6 JAM SLO.izx.8 NOP.zp.3 ORA.zp.3 ASL.zp.5 SLO.zp.5
PHP.imp.3 ORA.imm.2 ASL.acc.2 ANC.imm.2 NOP.abs.4 ORA.abs.4 ASL.abs.6 SLO.abs.6
BPL.rel.2 ORA.izy.5+ JAM SLO.izy.8 NOP.zpx.4 ORA.zpx.4 ASL.zpx.6 SLO.zpx.6
CLC.imp.2 ORA.aby.4+ NOP.imp.2 SLO.aby.7 NOP.abx.4+ ORA.abx.4+ ASL.abx.7 SLO.abx.7
JSR.abs.6 AND.izx.6 JAM RLA.izx.8 BIT.zp.3 AND.zp.3 ROL.zp.5 RLA.zp.5
PLP.imp.4 AND.imm.2 ROL.acc.2 ANC.imm.2 BIT.abs.4 AND.abs.4 ROL.abs.6 RLA.abs.6
BMI.rel.2 AND.izy.5+ JAM RLA.izy.8 NOP.zpx.4 AND.zpx.4 ROL.zpx.6 RLA.zpx.6
SEC.imp.2 AND.aby.4+ NOP.imp.2 RLA.aby.7 NOP.abx.4+ AND.abx.4+ ROL.abx.7 RLA.abx.7
RTI.imp.6 EOR.izx.6 JAM SRE.izx.8 NOP.zp.3 EOR.zp.3 LSR.zp.5 SRE.zp.5
PHA.imp.3 EOR.imm.2 LSR.acc.2 ALR.imm.2 JMP.abs.3 EOR.abs.4 LSR.abs.6 SRE.abs.6
BVC.rel.2 EOR.izy.5+ JAM SRE.izy.8 NOP.zpx.4 EOR.zpx.4 LSR.zpx.6 SRE.zpx.6
CLI.imp.2 EOR.aby.4+ NOP.imp.2 SRE.aby.7 NOP.abx.4+ EOR.abx.4+ LSR.abx.7 SRE.abx.7
RTS.imp.6 ADC.izx.6 JAM RRA.izx.8 NOP.zp.3 ADC.zp.3 ROR.zp.5 RRA.zp.5
PLA.imp.4 ADC.imm.2 ROR.acc.2 ARR.imm.2 JMP.ind.5 ADC.abs.4 ROR.abs.6 RRA.abs.6
BVS.rel.2 ADC.izy.5+ JAM RRA.izy.8 NOP.zpx.4 ADC.zpx.4 ROR.zpx.6 RRA.zpx.6
SEI.imp.2 ADC.aby.4+ NOP.imp.2 RRA.aby.7 NOP.abx.4+ ADC.abx.4+ ROR.abx.7 RRA.abx.7
NOP.imm.2 STA.izx.6 NOP.imm.2 SAX.izx.6 STY.zp.3 STA.zp.3 STX.zp.3 SAX.zp.3
DEY.imp.2 NOP.imm.2 TXA.imp.2 ANE.imm.2 STY.abs.4 STA.abs.4 STX.abs.4 SAX.abs.4
BCC.rel.2 STA.izy.6 JAM SHA.izy.6 STY.zpx.4 STA.zpx.4 STX.zpy.4 SAX.zpy.4
TYA.imp.2 STA.aby.5 TXS.imp.2 TAS.aby.5 SHY.abx.5 STA.abx.5 SHX.aby.5 SHA.aby.5
LDY.imm.2 LDA.izx.6 LDX.imm.2 LAX.izx.6 LDY.zp.3 LDA.zp.3 LDX.zp.3 LAX.zp.3
TAY.imp.2 LDA.imm.2 TAX.imp.2 LXA.imm.2 LDY.abs.4 LDA.abs.4 LDX.abs.4 LAX.abs.4
BCS.rel.2 LDA.izy.5+ JAM LAX.izy.5+ LDY.zpx.4 LDA.zpx.4 LDX.zpy.4 LAX.zpy.4
CLV.imp.2 LDA.aby.4+ TSX.imp.2 LAS.aby.4+ LDY.abx.4+ LDA.abx.4+ LDX.aby.4+ LAX.aby.4+
CPY.imm.2 CMP.izx.6 NOP.imm.2 DCP.izx.8 CPY.zp.3 CMP.zp.3 DEC.zp.5 DCP.zp.5
INY.imp.2 CMP.imm.2 DEX.imp.2 SBX.imm.2 CPY.abs.4 CMP.abs.4 DEC.abs.6 DCP.abs.6
BNE.rel.2 CMP.izy.5+ JAM DCP.izy.8 NOP.zpx.4 CMP.zpx.4 DEC.zpx.6 DCP.zpx.6
CLD.imp.2 CMP.aby.4+ NOP.imp.2 DCP.aby.7 NOP.abx.4+ CMP.abx.4+ DEC.abx.7 DCP.abx.7
CPX.imm.2 SBC.izx.6 NOP.imm.2 ISC.izx.8 CPX.zp.3 SBC.zp.3 INC.zp.5 ISC.zp.5
INX.imp.2 SBC.imm.2 NOP.imp.2 SBC.imm.2 CPX.abs.4 SBC.abs.4 INC.abs.6 ISC.abs.6
BEQ.rel.2 SBC.izy.5+ JAM ISC.izy.8 NOP.zpx.4 SBC.zpx.4 INC.zpx.6 ISC.zpx.6
SED.imp.2 SBC.aby.4+ NOP.imp.2 ISC.aby.7 NOP.abx.4+ SBC.abx.4+ INC.abx.7 ISC.abx.7`
  .trim()
  .split(/\s+/)
  .map((entry, opcode) => [opcode.toString(16).padStart(2, "0"), ...entry.split(".")]);

const [C, Z, I, D, V, N] = [1, 2, 4, 8, 64, 128];
const START = 0x2080;
const signed = (byte) => (byte << 24) >> 24;

/** Runs one instruction on `r` and `memory`, and returns its cycles. */
function model(r, memory, name, mode, timing) {
  const flag = (bit, isSet) => (r.p = isSet ? r.p | bit : r.p & ~bit);
  const result = (value) => {
    flag(Z, (value & 255) === 0);
    flag(N, value & 128);
    return value & 255;
  };
  const pointer = (at) => memory[at] + 256 * memory[(at & 0xff00) + ((at + 1) & 255)];
  const push = (...bytes) => {
    for (const byte of bytes) [memory[256 + r.s], r.s] = [byte, (r.s + 255) % 256];
  };
  const pull = () => memory[256 + (r.s = (r.s + 1) % 256)];
  const [byte, word] = [memory[START + 1], pointer(START + 1)];
  const base = { imm: START + 1, zp: byte, zpx: (byte + r.x) % 256, zpy: (byte + r.y) % 256, izy: pointer(byte) }[mode];
  const unindexed = base ?? { izx: pointer((byte + r.x) % 256), ind: pointer(word) }[mode] ?? word;
  const address = unindexed + ({ abx: r.x, aby: r.y, izy: r.y }[mode] ?? 0);
  const carries = address >> 8 !== unindexed >> 8;
  let cycles = Number(timing[0]) + (timing[1] && carries ? 1 : 0);
  r.pc = START + (/imp|acc/.test(mode) ? 1 : /ab|ind/.test(mode) ? 3 : 2);

  const get = () => (mode === "acc" ? r.a : memory[address]);
  const put = (value) => (mode === "acc" ? (r.a = value) : (memory[address] = value));
  const shift = (value, carry) => [put(result(value)), flag(C, carry)];
  const compare = (register) => [flag(C, register >= get()), result(register - get())][1];
  const add = (value) => {
    const [sum, signedSum] = [r.a + value + (r.p & C), signed(r.a) + signed(value) + (r.p & C)];
    flag(V, signedSum > 127 || signedSum < -128);
    flag(C, sum > 255);
    r.a = result(sum);
  };
  const branch = (isTaken) => {
    if (isTaken) cycles += (r.pc + signed(byte)) >> 8 === r.pc >> 8 ? 1 : 2;
    if (isTaken) r.pc += signed(byte);
  };
  const storeMasked = (register) => {
    const value = register & ((unindexed >> 8) + 1);
    memory[carries ? value * 256 + (address % 256) : address] = value;
  };
  const load = (register, value) => (r[register] = result(value));
  // biome-ignore format: one line for each family
  const does = {
    LDA: () => load("a", get()), LDX: () => load("x", get()), LDY: () => load("y", get()),
    STA: () => put(r.a), STX: () => put(r.x), STY: () => put(r.y), SAX: () => put(r.a & r.x),
    TAX: () => load("x", r.a), TAY: () => load("y", r.a), TXA: () => load("a", r.x), TYA: () => load("a", r.y),
    TSX: () => load("x", r.s), TXS: () => (r.s = r.x), NOP: () => {},
    ORA: () => load("a", r.a | get()), AND: () => load("a", r.a & get()), EOR: () => load("a", r.a ^ get()),
    ADC: () => add(get()), SBC: () => add(255 - get()),
    CMP: () => compare(r.a), CPX: () => compare(r.x), CPY: () => compare(r.y),
    BIT: () => [flag(Z, !(r.a & get())), flag(N, get() & N), flag(V, get() & V)],
    ASL: () => shift(get() * 2, get() > 127), ROL: () => shift(get() * 2 + (r.p & C), get() > 127),
    LSR: () => shift(get() >> 1, get() % 2), ROR: () => shift((get() >> 1) + (r.p & C) * 128, get() % 2),
    INC: () => put(result(get() + 1)), INX: () => load("x", r.x + 1), INY: () => load("y", r.y + 1),
    DEC: () => put(result(get() - 1)), DEX: () => load("x", r.x - 1), DEY: () => load("y", r.y - 1),
    CLC: () => flag(C, 0), CLI: () => flag(I, 0), CLD: () => flag(D, 0), CLV: () => flag(V, 0),
    SEC: () => flag(C, 1), SEI: () => flag(I, 1), SED: () => flag(D, 1),
    BPL: () => branch(~r.p & N), BVC: () => branch(~r.p & V), BCC: () => branch(~r.p & C), BNE: () => branch(~r.p & Z),
    BMI: () => branch(r.p & N), BVS: () => branch(r.p & V), BCS: () => branch(r.p & C), BEQ: () => branch(r.p & Z),
    PHA: () => push(r.a), PHP: () => push(r.p), PLA: () => load("a", pull()), PLP: () => (r.p = pull() | 48),
    JMP: () => (r.pc = address), JSR: () => [push(START >> 8, (START + 2) % 256), does.JMP()],
    RTS: () => (r.pc = pull() + pull() * 256 + 1), RTI: () => [does.PLP(), (r.pc = pull() + pull() * 256)],
    BRK: () => [push(START >> 8, (START + 2) % 256, r.p), flag(I, 1), (r.pc = pointer(0xfffe))],
    SLO: () => [does.ASL(), does.ORA()], RLA: () => [does.ROL(), does.AND()], SRE: () => [does.LSR(), does.EOR()],
    RRA: () => [does.ROR(), does.ADC()], DCP: () => [does.DEC(), does.CMP()], ISC: () => [does.INC(), does.SBC()],
    LAX: () => [does.LDA(), does.LDX()], LAS: () => (r.s = r.x = load("a", get() & r.s)),
    ANC: () => [does.AND(), flag(C, r.a & N)], SBX: () => (r.x = compare(r.a & r.x)),
    ALR: () => [flag(C, r.a & byte & 1), load("a", (r.a & byte) >> 1)],
    ARR: () => [load("a", ((r.a & byte) >> 1) + (r.p & C) * 128), flag(C, r.a & 64), flag(V, (r.a ^ (r.a * 2)) & 64)],
    ANE: () => load("a", (r.a | 0xee) & r.x & byte), LXA: () => (r.x = load("a", (r.a | 0xee) & byte)),
    SHA: () => storeMasked(r.a & r.x), SHX: () => storeMasked(r.x), SHY: () => storeMasked(r.y),
    TAS: () => storeMasked((r.s = r.a & r.x)),
  };
  does[name]();
  return cycles;
}

const anyByte = fc.oneof(fc.constantFrom(0, 1, 127, 128, 255), fc.nat({ max: 255 }));
const CASES = [
  ...fc.sample(fc.noBias(fc.array(anyByte, { minLength: 7, maxLength: 7 })), { seed: 1975, numRuns: 30 }),
  // Every branch is taken both within its page and into the next.
  ...[0, 255].flatMap((status) => [16, 127].map((low) => [1, 255, 255, 128, status, low, 64])),
];

/** Pointers lead to pages that hold neither the instruction nor a chip. */
const BACKGROUND = Uint8Array.from({ length: 0x10000 }, (_, at) => 0x30 + ((at * 37 + (at >> 8)) % 0xa0));
const JUMP_TO_END = [0x4c, 0x00, 0xe0];

const expectedMemory = new Uint8Array(0x10000);
const start = new Uint8Array(0x10000);

/** Stepped, interpreted and translated. One run discards the last case's translation, and the next makes this one's. */
const ENGINES = [
  [undefined, 1],
  [createTranslator, 1],
  [(core) => createTranslator(core, 1), 3],
];

test.each(CHART.filter(([, name]) => name !== "JAM"))("&%s is %s %s in %s cycles", (digits, name, mode, timing) => {
  for (const [engine, runs] of ENGINES) {
    const { cpu, memory, processor } = bareProcessor(engine);
    for (const [a, x, y, s, status, low, operand] of CASES) {
      // Decimal mode has tests of its own.
      const before = { a, x, y, s, p: (status & ~D) | 48 };
      memory.set(BACKGROUND);
      memory.fill(operand, 0x4000, 0x4200).set([Number.parseInt(digits, 16), low, 0x40], START);
      if (mode === "ind") memory.set(BACKGROUND.subarray(0x4000, 0x4200), 0x4000);
      if (mode.startsWith("zp")) memory.fill(operand, low, low + 1);
      const expected = { ...before };
      expectedMemory.set(memory);
      const cycles = model(expected, expectedMemory, name, mode, timing);
      // The way out must not be where the instruction is.
      if (Math.abs(expected.pc - START) < 3 && mode === "rel" && expected.pc !== START + 2) continue;
      for (const bytes of [memory, expectedMemory]) bytes.set(JUMP_TO_END, expected.pc);
      processor.distrust();
      start.set(memory);
      for (let run = 0; run < runs; run++) {
        memory.set(start);
        Object.assign(cpu, { a, x, y, s, pc: START, cycles: 100 });
        setStatus(cpu, before.p);
        processor.run();
      }
      const found = [cpu.a, cpu.x, cpu.y, cpu.s, statusOf(cpu), cpu.pc, 100 - cpu.cycles - 3];
      expect(found.join()).toBe([expected.a, expected.x, expected.y, expected.s, expected.p, 0xe000, cycles].join());
      expect(Buffer.compare(memory, expectedMemory)).toBe(0);
    }
  }
});

test.each(CHART.filter(([, name]) => name === "JAM"))("&%s jams the processor, and says so", (digits) => {
  const { cpu, memory, processor } = bareProcessor();
  memory[START] = Number.parseInt(digits, 16);
  Object.assign(cpu, { pc: START, cycles: 100 });
  expect(processor.run).toThrow(`&${digits.toUpperCase()} at &2080 jams`);
});
