// The ways from the front page to everything that is not a game.
import type { VNode } from "preact";
import { SITE } from "../../site.ts";

type Place = readonly [page: string, name: string, what: string];

const OUR_SECTIONS: Readonly<Record<string, readonly Place[]>> = {
  "Bring a game, or make one": [
    ["port", "Port a game", "A BBC Micro disc, tape or listing, or Turbo Pascal. Drop it on any page to play it."],
    ["lab/basic", "BBC BASIC", "Type or paste a listing, and play it."],
    ["lab/pascal", "Turbo Pascal", "Write a PC program beside its screen."],
    ["editor", "Level editor", "Draw a level, and send it to a friend."],
    ["lab", "Workbench", "Try out the machines' sound and pictures."],
  ],
  "Your things": [
    ["replays", "Replays", "Watch, share or take over any run."],
    ["achievements", "Achievements", "What you have earned, and what is left."],
    ["saves", "Saves", "Keep a copy, or move to another browser."],
  ],
};

/** Somebody's own arcade is for playing their games, which have no achievements. */
const SECTIONS = SITE
  ? { "Your things": OUR_SECTIONS["Your things"].filter(([page]) => page !== "achievements") }
  : OUR_SECTIONS;

const SHORTCUTS = { port: "Play your own disc", "lab/basic": "Type in a program", editor: "Make a level" };

/** For the top of a page that has room. */
export const Shortcuts = (): VNode => (
  <nav class="row" aria-label="Shortcuts">
    {Object.entries(SHORTCUTS).map(([page, name]) => (
      <a key={page} class="button" href={`#/${page}`}>
        {name}
      </a>
    ))}
  </nav>
);

export const Places = (): VNode => (
  <>
    {Object.entries(SECTIONS).map(([heading, places]) => (
      <section key={heading}>
        <h2>{heading}</h2>
        <div class="places">
          {places.map(([page, name, what]) => (
            <a key={page} href={`#/${page}`}>
              <b>{name}</b> <small>{what}</small>
            </a>
          ))}
        </div>
      </section>
    ))}
  </>
);
