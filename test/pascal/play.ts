import { NO_INPUT } from "../../src/core/input.ts";
import { compilePascal, createPascalGame, openPascalProject, pascalScreenText } from "../../src/porter/index.ts";

/** A project of one source, or of files by name. Text is taken as a byte for each character. */
export const projectOf = (files) =>
  openPascalProject(
    Object.entries(typeof files === "string" ? { "MAIN.PAS": files } : files).map(([name, text]) => ({
      name,
      bytes: typeof text === "string" ? Buffer.from(text, "latin1") : text,
    })),
  );

export const compile = (files, options = {}) => compilePascal(projectOf(files), options);

export function play(files, { saved = {}, seed = 0, ...options } = {}) {
  const game = createPascalGame(compile(files, options), options);
  const state = game.start(saved, seed);
  const session = {
    game,
    state,
    saved,
    ms: 0,
    tick(input = {}) {
      const { ms, events } = game.tick(state, { ...NO_INPUT, ...input });
      for (const event of events) game.save.record(saved, event);
      session.ms += ms;
      return session;
    },
    wait(ms) {
      for (const end = session.ms + ms; session.ms < end && !state.hasEnded; ) session.tick();
      return session;
    },
    press: (code, text = "") => session.tick({ typed: [{ code, text, repeat: false }] }).tick(),
    text: () => pascalScreenText(state),
  };
  return session;
}

export const output = (files, options = {}) => play(files, options).wait(10_000).text();
