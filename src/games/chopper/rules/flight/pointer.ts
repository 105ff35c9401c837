// The player's chopper differs from the enemy's only in its rotor, and the pilot from a soldier not at all.
import { type Cga, createCga } from "../../../../machines/pc/cga.ts";
import { writePixel } from "../../../../machines/pc/surface.ts";
import { METAL } from "../../draw/sprites.ts";
import { type Flight, isAboard } from "./state.ts";

const ROWS = 3;
/** From the player's feet to the arrow's tip: clear of the rotor, and of a parachute. */
const ABOVE = { aboard: 8, standing: 6, air: 12 };

/** Adds an arrow over the player. It is drawn on a copy, because on the screen itself it would be solid. */
export function createPointer(): (cga: Cga, flight: Flight) => Cga {
  const copy = createCga();
  return ({ memory, colourRegister }, flight) => {
    copy.memory.set(memory);
    copy.colourRegister = colourRegister;
    const { x, y } = isAboard(flight) ? flight.chopper : flight.pilot;
    const middle = Math.round(x) + (isAboard(flight) ? 5 : 1);
    const tip = Math.round(y) - ABOVE[flight.pilot.state];
    for (let up = 0; up < ROWS; up++) {
      for (let across = -up; across <= up; across++) writePixel(copy, middle + across, tip - up, METAL);
    }
    return copy;
  };
}
