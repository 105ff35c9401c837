// The Dos unit's date and time, on the virtual clock.
import { BIOS_DATA } from "./bios/memory-map.ts";
import { writeLong } from "./bios/words.ts";
import { COSTS, chargeFor } from "./costs.ts";
import { nowMs, type Pc } from "./pc.ts";
import { TICK_MS } from "./timer.ts";

const DAY_MS = 86_400_000;
const FIRST_YEAR = 1980;
const TUESDAY = 2;

/** Every fourth year is a leap year, for as long as DOS counts. */
const daysIn = (year: number, month: number): number =>
  [31, year % 4 ? 28 : 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];

/** The length of the nth month since the start of 1980. */
const monthLength = (months: number): number => daysIn(FIRST_YEAR + Math.floor(months / 12), (months % 12) + 1);

const dateMs = (pc: Pc): number => pc.startTimeMs + nowMs(pc);

/** It moves in steps of 55 ms. */
export function getTime(pc: Pc): { hour: number; minute: number; second: number; hundredths: number } {
  chargeFor(pc, COSTS.service);
  const ms = pc.startTimeMs + Math.floor(nowMs(pc) / TICK_MS) * TICK_MS;
  const count = (unitMs: number, limit: number): number => Math.floor(ms / unitMs) % limit;
  return { hour: count(3_600_000, 24), minute: count(60_000, 60), second: count(1000, 60), hundredths: count(10, 100) };
}

/** Sunday is day 0 of the week. */
export function getDate(pc: Pc): { year: number; month: number; day: number; dayOfWeek: number } {
  const days = Math.floor(dateMs(pc) / DAY_MS);
  let left = days;
  let months = 0;
  while (left >= monthLength(months)) left -= monthLength(months++);
  const year = FIRST_YEAR + Math.floor(months / 12);
  return { year, month: (months % 12) + 1, day: left + 1, dayOfWeek: (TUESDAY + days) % 7 };
}

/** Makes the BIOS's count of ticks since midnight agree with the clock. */
export const setBiosTicks = (pc: Pc): void =>
  writeLong(pc, BIOS_DATA.ticks, Math.floor((dateMs(pc) % DAY_MS) / TICK_MS));

/** A time that does not exist is ignored. */
export function setTime(pc: Pc, hour: number, minute: number, second: number, hundredths: number): void {
  if (hour > 23 || minute > 59 || second > 59 || hundredths > 99) return;
  const midnightMs = dateMs(pc) - (dateMs(pc) % DAY_MS);
  const steppedMs = Math.floor(nowMs(pc) / TICK_MS) * TICK_MS;
  // Half a hundredth keeps rounding from reading the time back early.
  pc.startTimeMs = midnightMs + ((hour * 60 + minute) * 60 + second) * 1000 + hundredths * 10 + 5 - steppedMs;
  setBiosTicks(pc);
}

/** So is a date that does not exist, or is outside 1980 to 2099. */
export function setDate(pc: Pc, year: number, month: number, day: number): void {
  if (!(year >= FIRST_YEAR && year <= 2099 && day >= 1 && day <= daysIn(year, month))) return;
  let days = day - 1;
  for (let months = 0; months < 12 * (year - FIRST_YEAR) + month - 1; months++) days += monthLength(months);
  pc.startTimeMs += (days - Math.floor(dateMs(pc) / DAY_MS)) * DAY_MS;
}

export function randomize(pc: Pc): void {
  const { hour, minute, second, hundredths } = getTime(pc);
  pc.randSeed = (minute | (hour << 8) | (hundredths << 16) | (second << 24)) >>> 0;
}
