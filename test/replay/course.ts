// What a player would see happen, as numbers. Random keys often score nothing, so a score and a length alone would miss
// most changes of rule. It reads few fields, so that a state can be rearranged without changing the result.
import { createHash } from "node:crypto";

const places = (things) => things.map((thing) => thing && [thing.x, thing.y]);

const turnOf = ({ harry, hens, duck, lifts, eggsLeft, time }, { score, lives, bonus }) => [
  places([harry, duck, ...hens]),
  lifts?.ys,
  [eggsLeft, time, score, lives, bonus],
];

const MOMENTS = {
  egg: ({ match }) => turnOf(match.turn, match.players[match.current]),
  deluxe: ({ attempt }) => [turnOf(attempt.turn, attempt.scorecard), places(attempt.snowballs)],
  apple: ({ world, lives }) => [
    places([world.harry, ...world.hens, ...world.things]),
    [world.tally, world.points, world.bonus, lives],
  ],
  chopper: ({ flight }) =>
    flight && [
      places([flight.chopper, flight.pilot, flight.tank, flight.plane, flight.cruiseMissile]),
      [flight.projectiles, flight.helicopters, flight.soldiers].map(places),
      [flight.zone, flight.chopper.hull, flight.pilot.health, flight.rounds, flight.destroyed.length],
    ],
};

/** Shown each state of a run, it gives a hash of them all. */
export function followCourse(game) {
  const hash = createHash("sha1");
  return {
    add: (state) => hash.update(JSON.stringify([MOMENTS[game](state)])),
    hash: () => hash.digest("hex").slice(0, 8),
  };
}
