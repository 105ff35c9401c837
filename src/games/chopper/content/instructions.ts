import type { Button } from "../buttons.ts";

/** The first page. Each line shows the main key of each of its buttons. */
export const KEY_LINES: readonly (readonly [string, ...Button[]])[] = [
  ["Climb, jump / descend", "up", "down"],
  ["West / east", "left", "right"],
  ["Gun", "gun"],
  ["Bomb / mega bomb", "bomb", "megaBomb"],
  ["Missile", "missile"],
  ["Landing gear", "gear"],
  ["Eject, or step out", "eject"],
  ["Auto-eject on and off", "autoEject"],
  ["Grenade west / east", "grenadeWest", "grenadeEast"],
  ["Mouse on and off", "mouse"],
  ["Game speed / sound", "speed", "sound"],
  ["Palette / background", "palette", "background"],
  ["Terraform (unwise)", "terraform"],
];

export const PAGES = [
  {
    title: "The Job",
    text: `Do what the briefing says, then land on either base's pad and say that you are coming home. A pad also rearms and repairs.
To land, lower the gear and sink slowly onto anything flat. Roofs count.
If you eject, a rescue chopper will come for you. It is flown by an optimist.
You score for the mission and for all that you flatten. Lost choppers and friendly buildings come out of your wages.`,
  },
  {
    title: "Staying Alive",
    text: `Keep moving. The enemy aims at where you are, never at where you will be.
Shots and bombs keep your speed. Missiles drop a little before they fly.
A damaged chopper sinks until it is repaired. An empty one makes a fine bomb.
Everything is solid, including the writing.
Death is permanent, and a pilot who slips away in mid-mission is posted missing.`,
  },
];

export const CREDITS = {
  title: "Credits",
  text: `Chopper Commando was designed and written by Mark Currie, in Turbo Pascal, in 1990.
Its rules are known today through chopper258, the port by loadzero.
This is an unofficial tribute, from Bedroom Arcade. Its code, pictures and words are new, so neither of them is to blame for the jokes.
No hills were left unharmed in the making of this game.`,
};

export const FAREWELL = "The war will carry on without you.\nPress any key if you feel bad about that.";

export const SKILL_NAMES = ["Stabilisers on", "Proper pilot", "Next of kin informed"];
export const GRADE_NAMES = [
  "Easy       Back for lunch",
  "Regular    Back for tea",
  "Hard       Back in instalments",
  "Very hard  Can we have your bike?",
];
