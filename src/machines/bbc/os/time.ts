import type { SoundWrite } from "../../../core/sound.ts";
import { takeSoundWrites } from "../sound/output.ts";
import { tickSound } from "../sound/tick.ts";
import { SECOND_FLASH_COLOUR } from "../video/registers.ts";
import { FIRST_SOUND_BUFFER } from "./buffers.ts";
import {
  CONVERSION_FINISHED,
  EVENT_FLAGS,
  INTERVAL_TIMER,
  OUTPUT_BUFFER_EMPTY,
  raiseEvent,
  VERTICAL_SYNC,
} from "./events.ts";
import { tickKeyboard } from "./keyboard.ts";
import { ANALOGUE_CHANNELS, type Bbc, FIRST_FLASH_FRAMES, FLASH_COUNTDOWN, SECOND_FLASH_FRAMES } from "./machine.ts";

const TIMER_RANGE = 2 ** 40;

function tickSoundAndEvents(bbc: Bbc): void {
  if (!bbc.memory[EVENT_FLAGS + OUTPUT_BUFFER_EMPTY]) {
    tickSound(bbc.sound);
    return;
  }
  const busy = bbc.sound.channels.filter(({ queue }) => queue.length);
  tickSound(bbc.sound);
  for (const { queue, number } of busy) {
    if (!queue.length) raiseEvent(bbc, OUTPUT_BUFFER_EMPTY, FIRST_SOUND_BUFFER + number);
  }
}

/** The 100 Hz interrupt: clocks, sound, key repeat and the analogue converter. */
export function centisecond(bbc: Bbc, scanKeys: (bbc: Bbc) => void = tickKeyboard): void {
  bbc.uptime++;
  bbc.clock = (bbc.clock + 1) % TIMER_RANGE;
  bbc.intervalTimer = (bbc.intervalTimer + 1) % TIMER_RANGE;
  if (bbc.intervalTimer === 0) raiseEvent(bbc, INTERVAL_TIMER);

  tickSoundAndEvents(bbc);
  scanKeys(bbc);
  if (bbc.variables[ANALOGUE_CHANNELS]) raiseEvent(bbc, CONVERSION_FINISHED);
}

/** A flash time of 0 stays on that colour. */
function flashColours({ variables, screen: { video } }: Bbc): void {
  if (!variables[FLASH_COUNTDOWN] || --variables[FLASH_COUNTDOWN]) return;
  video.control ^= SECOND_FLASH_COLOUR;
  variables[FLASH_COUNTDOWN] =
    variables[video.control & SECOND_FLASH_COLOUR ? SECOND_FLASH_FRAMES : FIRST_FLASH_FRAMES];
}

/** The 50 Hz interrupt. */
export function verticalSync(bbc: Bbc): void {
  bbc.screen.video.frames++;
  flashColours(bbc);
  raiseEvent(bbc, VERTICAL_SYNC);
}

/** Lets time pass, with both interrupts, and returns the sound for a game's tick to report. */
export function passTime(bbc: Bbc, centiseconds: number): SoundWrite[] {
  const writes: SoundWrite[] = [];
  for (let tick = 0; tick < centiseconds; tick++) {
    centisecond(bbc);
    if (bbc.uptime % 2 === 0) verticalSync(bbc);
    writes.push(...takeSoundWrites(bbc.sound, tick * 10));
  }
  return writes;
}
