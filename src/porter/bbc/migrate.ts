// Machines that earlier versions of the porter suspended.
import type { Bbc, Keyboard, Screen } from "../../machines/bbc/index.ts";
import { insertByte, KEYBOARD_BUFFER } from "../../machines/bbc/os/buffers.ts";
import { EVENT_FLAGS, EVENTS } from "../../machines/bbc/os/events.ts";
import { defineFunctionKey } from "../../machines/bbc/os/function-keys.ts";
import type { Frame } from "../../machines/bbc/video/bands.ts";
import { SYNC_ROW } from "../../machines/bbc/video/registers.ts";
import { followBeam } from "./chips/beam.ts";
import { isSidewaysRam } from "./chips/sideways.ts";
import { createChips } from "./chips/state.ts";
import { type Machine, RAM_END } from "./machine.ts";
import { createFiling } from "./os/filing.ts";
import { envelopeAddress } from "./os/workspace.ts";

/** Version 1 kept these outside memory. */
interface Version1 extends Machine {
  readonly bbc: Bbc & {
    readonly enabledEvents: number;
    readonly keyboard: Keyboard & { readonly buffer: number[]; readonly functionKeys: number[][] };
    readonly screen: Screen & { readonly fontExplosion: number };
  };
}

const OS_START = 0xc000;
const KEY_TABLE_POINTER = 172;
const OWN_ENVELOPES = 4;
const TWO_FRAMES_CYCLES = 80_000;

/** Variables that version 1 ignored, by OSBYTE number: from the first font page to the bases of the highest codes. */
const NEWLY_HEEDED = [177, 179, 199, 219, 221, 222, 223, 224];

/** Gives `old` whatever parts of `model` it lacks. */
function addParts(old: object, model: object): void {
  for (const [key, part] of Object.entries(model)) {
    const own = (old as Record<string, unknown>)[key];
    if (own === undefined) Object.assign(old, { [key]: structuredClone(part) });
    else if (own && part?.constructor === Object) addParts(own, part);
  }
}

function moveIntoMemory({ bbc }: Version1, fresh: Bbc): void {
  const { memory, variables, keyboard, sound, screen } = bbc;
  for (let event = 0; event < EVENTS; event++) memory[EVENT_FLAGS + event] = (bbc.enabledEvents >> event) & 1;
  for (const code of keyboard.buffer) insertByte(bbc, KEYBOARD_BUFFER, code);
  for (const [key, text] of keyboard.functionKeys.entries()) if (text?.length) defineFunctionKey(bbc, key, text);
  for (const number of [KEY_TABLE_POINTER, KEY_TABLE_POINTER + 1, ...NEWLY_HEEDED])
    variables[number] = fresh.variables[number];
  variables.set(sound.settings, 210);
  for (const [at, figures] of sound.envelopes.slice(0, OWN_ENVELOPES).entries()) {
    const copy = memory.subarray(envelopeAddress(at + 1)).subarray(0, figures.length);
    if (!copy.some(Boolean)) copy.set(figures);
  }
  // The groups that had room of their own were redefined in `font`, and can stay there.
  screen.softGroups = 0x0f & ~[0, 4, 6, 7][Math.min(3, screen.fontExplosion)];
  screen.fontPages = screen.fontPages.map(() => 0x0c);
}

/** Version 1 kept no frame, and the player is shown one before the game goes on. */
function frameOf(screen: Screen): Frame {
  const chips = createChips();
  chips.beam.row = screen.video.crtc[SYNC_ROW];
  followBeam(chips, screen, TWO_FRAMES_CYCLES);
  return chips.frame;
}

/** Its stand-ins for the operating system's routines are still traps, so it carries on wherever it was. */
export function fromVersion1(old: Version1, fresh: Machine): Machine | undefined {
  if (!old?.bbc?.keyboard?.buffer || !old.cpu || !old.filing) return undefined;
  const blank = { ...fresh.bbc.screen, copyCursor: null, textPatterns: null };
  const chips = { ...createChips(), ...old.chips };
  const machine = { ...old, chips, basic: null, boot: fresh.boot, isBooting: false };
  const { memory, screen } = machine.bbc;
  addParts(machine, { bbc: { screen: blank }, cpu: fresh.cpu, filing: createFiling(), chips: createChips() });
  // Its program may be using page 3, so only what changes there from now on counts as poked.
  screen.inMemory = Uint8Array.of(...memory.subarray(0x300, 0x380), ...memory.subarray(0xd0, 0xdc));
  moveIntoMemory(machine, fresh.bbc);
  const rom = isSidewaysRam(chips, RAM_END) ? OS_START : RAM_END;
  memory.set(fresh.bbc.memory.subarray(rom), rom);
  // Every tick used to begin at vertical sync.
  chips.beam.row = screen.video.crtc[SYNC_ROW];
  chips.frame = frameOf(screen);
  machine.cpu.cycles = old.chips ? old.cpu.cycles : 0;
  return machine;
}
