import { NO_INPUT } from "../../src/core/index.ts";
import { keyName } from "../../src/core/input.ts";
import { parseRun } from "../../src/core/input-script.ts";
import { pointedAt, strokeForLine } from "../../src/core/targets.ts";

/** Plays a game without a browser, keeping all that its ticks report. */
export function switchOn(game, { saved = game.save.fresh(), seed = 1, switches = {} } = {}) {
  const paint = game.createPainter();
  const each = (record, change) => Object.fromEntries(Object.entries(record).map(([id, of]) => [id, change(of)]));
  const player = {
    state: game.start(saved, seed),
    view: {
      switches: { ...each(game.switches, ({ initial }) => initial), ...switches },
      keyNames: each(game.keys, (codes) => codes.map(keyName)),
    },
    ms: 0,
    /** Stamped from the moment of switching on. */
    sound: [],
    events: [],
    tick(parts = {}) {
      const input = { ...NO_INPUT, ...parts };
      const tick = game.tick(player.state, game.assist?.(player.state, input, player.view.switches) ?? input);
      for (const write of tick.sound) player.sound.push({ ...write, ms: player.ms + write.ms });
      player.events.push(...tick.events);
      player.ms += tick.ms;
      return tick;
    },
    /** Plays a stored run, such as "12:right 1:jump". */
    play(run) {
      for (const input of parseRun(run, Object.keys(game.keys))) player.tick(input);
    },
    /** Taps a key for one tick, working whichever buttons it is bound to. */
    key(code, text = "") {
      const buttons = Object.keys(game.keys).filter((button) => game.keys[button].includes(code));
      return player.tick({ held: buttons, pressed: buttons, typed: [{ code, text, repeat: false }] });
    },
    type(text) {
      for (const letter of text) player.tick({ typed: [{ code: "", text: letter, repeat: false }] });
    },
    /** Clicks at a place in the picture, in the units of the game's targets. */
    click(x, y) {
      const pointed = pointedAt(game.targets(player.state, player.view), x, y);
      if (typeof pointed === "number") player.tick({ typed: [strokeForLine(pointed)] });
      else player.tick(pointed && { held: [pointed], pressed: [pointed] });
    },
    /** Ticks until `done`, and returns how long that took. */
    until(done, parts = {}) {
      const from = player.ms;
      while (!done(player.state)) {
        if (player.ms - from > 600_000) throw new Error(`Ten minutes passed without ${done}`);
        player.tick(parts);
      }
      return player.ms - from;
    },
    picture: () => paint(player.state, player.view),
  };
  return player;
}
