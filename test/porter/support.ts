// Small programs, discs and tapes of our own making.
import { tokenise } from "../../src/porter/bbc/basic/text/tokenise.ts";
import { keysByCentisecond, parseKeys } from "../../src/porter/bbc/boot/keys.ts";
import { screenText } from "../../src/porter/bbc/boot/screen-text.ts";
import { openSession } from "../../src/porter/bbc/boot/session.ts";
import { decode } from "../../src/porter/bbc/cpu/decode.ts";
import { tapeCrc } from "../../src/porter/bbc/media/tape.ts";
import * as addresses from "../../src/porter/bbc/os/addresses.ts";
import { readMedia } from "../../src/porter/index.ts";

export const ORIGIN = 0x2000;

export const codes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

const word = (value) => [value & 255, (value >> 8) & 255];

const OPCODES = Array.from({ length: 256 }, (_, opcode) => ({ opcode, ...decode(Uint8Array.of(opcode), 0) })).reverse();

/** Statements are parted by colons or lines. ".name" is a label, "<" and ">" take a byte of one, and EQUB gives bytes. */
export function assemble(source, origin = ORIGIN) {
  const labels = { ...addresses };
  const value = (text) => {
    const [, half, name, offset = 0] = /^([<>]?)([&\w]+)(?:\+(\d+))?$/.exec(text);
    const whole = (/^[&\d]/.test(name) ? Number(name.replace("&", "0x")) : (labels[name] ?? 0xffff)) + Number(offset);
    return half ? word(whole)[+(half === ">")] : whole;
  };
  const pass = () => {
    const bytes = [];
    for (const statement of source.split(/[:\n]/)) {
      const [, label, name, operand] = /^\s*(?:\.(\w+))?\s*(\w*)\s*(.*?)\s*$/.exec(statement);
      if (label) labels[label] = origin + bytes.length;
      if (name === "EQUB") {
        bytes.push(
          ...operand.split(",").flatMap((item) => (item[0] === '"' ? [...codes(item.slice(1, -1))] : value(item))),
        );
      } else if (name) {
        const [text] = /[<>]?[&\w]+(\+\d+)?/.exec(operand) ?? [];
        const number = text && value(text);
        const shapes = ["rel", ...(number < 256 ? ["zp", ""] : []), "abs"].map((size) => operand.replace(text, size));
        const { opcode, mode, next } = OPCODES.find(
          (known) => known.name === name && (text ? shapes : ["none"]).includes(known.mode),
        );
        const rest = mode === "rel" ? number - origin - bytes.length - 2 : number;
        bytes.push(...[name === "SBC" && mode === "#" ? 0xe9 : opcode, ...word(rest)].slice(0, next));
      }
    }
    return Uint8Array.from(bytes);
  };
  pass();
  return pass();
}

export const code = (name, source, load = ORIGIN) => ({ name, load, exec: load, bytes: assemble(source, load) });

export const text = (name, ...lines) => ({ name, load: 0, exec: 0, bytes: codes(`${lines.join("\r")}\r`) });

/** The lines are numbered 10, 20 and so on. */
export function basic(name, ...lines) {
  const stored = lines
    .map((line) => codes(tokenise(line)))
    .flatMap((line, at) => [13, ...word(10 * at + 10).reverse(), line.length + 4, ...line]);
  return { name, load: 0x1900, exec: 0x8023, bytes: Uint8Array.from([...stored, 13, 255]) };
}

/** One side of a disc, cut short after its last file. A name may start with a directory. */
export function disc(files, { bootOption = 3, firstSector = 2 } = {}) {
  const image = new Uint8Array(800 * 256);
  image.set([files.length * 8, (bootOption << 4) | 3, 0x20], 0x105);
  let sector = firstSector;
  for (const [at, { name, load, exec, bytes }] of files.entries()) {
    const entry = 8 * (files.length - at);
    const [, directory = "$", leaf] = /^(?:(.)\.)?(.*)/.exec(name);
    const highBits = (sector >> 8) | ((bytes.length >> 16) << 4);
    image.set(codes(leaf.padEnd(7) + directory), entry);
    image.set([...word(load), ...word(exec), ...word(bytes.length), highBits, sector], 256 + entry);
    image.set(bytes, sector * 256);
    sector += Math.ceil(bytes.length / 256);
  }
  return image.slice(0, sector * 256);
}

export const chunk = (type, body) => [...word(type), ...word(body.length), 0, 0, ...body];

export const uef = (...chunks) => Uint8Array.from([...codes("UEF File!\0"), 10, 0, ...chunks.flat()]);

export function tapeBlocks({ name, load, exec, bytes }) {
  const checked = (part) => [...part, ...word(tapeCrc(Uint8Array.from(part))).reverse()];
  const count = Math.ceil(bytes.length / 256) || 1;
  return Array.from({ length: count }, (_, number) => {
    const data = bytes.subarray(number * 256, number * 256 + 256);
    const fields = [load, 0, exec, 0, number, data.length].flatMap(word);
    const header = [...codes(name), 0, ...fields, number === count - 1 ? 128 : 0, 0, 0, 0, 0];
    return [0x2a, ...checked(header), ...(data.length ? checked(data) : [])];
  });
}

export const tape = (files) =>
  uef(...files.flatMap(tapeBlocks).flatMap((block) => [chunk(0x110, [9, 9]), chunk(0x100, block)]));

export const mediumOf = (bytes, name = "test.ssd") => readMedia([{ name, bytes }])[0];

/** Boots a medium with some keys, and gives the machine and the words on its screen. */
export function run(medium, keys = "1s", options = {}) {
  const { machine, step } = openSession(medium, options);
  for (const down of keysByCentisecond(parseKeys(keys))) step(down);
  return { ...machine, words: screenText(machine.bbc.screen) };
}

const PRINT =
  ".print STX &70 : STY &71 : LDY #0 : .more LDA (&70),Y : CMP #255 : BEQ done : JSR OSWRCH : INY : BNE more : .done RTS";

/** It greets the player in MODE 5. Then Z sounds a note and adds a star, and Q runs `onQ`. */
export const gameSource = (onQ = "JMP loop") => `
  LDX #<title : LDY #>title : JSR print
  .loop LDA #19 : JSR OSBYTE
  LDA #129 : LDX #239 : LDY #255 : JSR OSBYTE : TXA : BNE quit
  LDA #129 : LDX #158 : LDY #255 : JSR OSBYTE : TXA : BEQ loop
  LDA #42 : JSR OSWRCH : LDA #7 : LDX #<note : LDY #>note : JSR OSWORD : JMP loop
  .quit ${onQ}
  ${PRINT}
  .note EQUB &11,0,241,255,100,0,200,0
  .title EQUB 22,5,23,1,0,0,0,0,0,0,0,0,"STARS",255`;

/** A disc whose BASIC loader shows instructions, waits for SPACE and runs the game. */
export const gameDisc = (source = gameSource(), ...others) =>
  disc([
    text("!BOOT", "*BASIC", 'CH."LOADER"'),
    basic("LOADER", 'MODE 7:PRINT "Press SPACE"', "REPEAT UNTIL GET=32", "*RUN GAME"),
    code("GAME", source),
    ...others,
  ]);

/** A disc that runs the game at once. */
export const bootingDisc = (source = gameSource()) => disc([code("!BOOT", source)], { bootOption: 2 });
