// The screens in words, for a player who cannot see them.
import type { View } from "../../core/index.ts";
import type { Button } from "./buttons.ts";
import { BRIEFINGS } from "./content/briefings.ts";
import { CREDITS, FAREWELL, GRADE_NAMES, KEY_LINES, PAGES, SKILL_NAMES } from "./content/instructions.ts";
import { replaceChoices, replaceTitle, statisticsOf } from "./draw/menus.ts";
import { labelOf } from "./draw/reports.ts";
import { codeOf, LAST_MISSION } from "./rules/career/missions.ts";
import { averageOf, type Career, RANKS } from "./rules/career/roster.ts";
import { judgePractice } from "./rules/career/verdict.ts";
import type { Flight } from "./rules/flight/state.ts";
import { TITLE_CHOICES } from "./scenes/menus.ts";
import type { ChopperState } from "./state.ts";

const ANY_KEY = "Press any key.";

const selected = (choice: string, at: number, count: number): string => `${choice} selected, ${at + 1} of ${count}.`;

function list(title: string, choices: readonly string[], at: number, more = ""): string[] {
  const names = choices.map((choice) => choice.replace(/ {2,}/, ": "));
  return [`${title}: ${names.join("; ")}. ${more}`.trim(), selected(names[at], at, names.length)];
}

function describePilot(career: Career): string {
  const { name, rank, status, missions, assisted } = career;
  const average = `average ${Math.round(averageOf(career))}${assisted ? " assisted" : ""}`;
  return `${name}, ${RANKS[rank]}, ${status}, ${missions} flown, ${average},`;
}

function instructions(page: number, { keyNames }: View<Button>): string {
  if (page) return `${PAGES[page - 1].title}. ${PAGES[page - 1].text}`;
  const keysOf = (buttons: Button[]): string => buttons.map((button) => keyNames[button][0] ?? "none").join(" / ");
  return `The Keys. ${KEY_LINES.map(([action, ...buttons]) => `${action}: ${keysOf(buttons)}.`).join(" ")}`;
}

/** The sheets of paper before and after a flight. */
function paperwork({ scene, report, sortie }: ChopperState, flight: Flight): string {
  const { title, text } = BRIEFINGS[flight.mission];
  if (scene === "briefing") return `${labelOf(flight)}, ${title}. ${text}`;
  if (!report) return judgePractice(flight);
  if (scene === "result" || !sortie) return `Debriefing. ${report.text} ${report.finding ?? ""} Score ${report.score}.`;
  if (scene === "office") return report.scene.join(" ");
  if (scene === "promotion") return report.promotion ?? "";
  const sections = Object.entries(statisticsOf(sortie.career, report));
  return sections
    .map(
      ([name, figures]) =>
        `${name}: ${Object.entries(figures)
          .map((pair) => pair.join(" "))
          .join(", ")}.`,
    )
    .join(" ");
}

/** What the screen says, and then what is selected on it. */
export function narrate(state: ChopperState, view: View<Button>): string[] {
  const { scene, choice, roster, slot, flight } = state;
  const [fire, left, right] = (["gun", "left", "right"] as const).map((button) => view.keyNames[button][0]);
  const back = `${left} goes back.`;
  switch (scene) {
    case "title":
      return list("Chopper Commando", TITLE_CHOICES, choice);
    case "instructions":
      return [`${instructions(choice, view)} ${ANY_KEY}`];
    case "credits":
      return [`${CREDITS.text} ${ANY_KEY}`];
    case "dos":
      return [FAREWELL];
    case "roster":
      return [
        `Duty roster. ${fire} flies, ${right} enlists a new pilot in this place, and ${back}`,
        state.refusal || selected(describePilot(roster[slot]), slot, roster.length),
      ];
    case "name":
      return [
        `A new pilot, replacing ${roster[slot].name}. Type a name and press Enter, or spell with up, down and right and press fire. No name cancels.`,
        `Name: ${[...state.naming.text].join(" ") || "empty"}.`,
      ];
    case "replace":
      return list(replaceTitle(state), replaceChoices(state), choice);
    case "missions":
      return [
        `Free flight: choose a mission. From the first column, ${back}`,
        selected(`${codeOf(choice + 1)}, ${BRIEFINGS[choice + 1].title},`, choice, LAST_MISSION),
      ];
    case "skill":
      return list("Skill level", SKILL_NAMES, choice, back);
    case "grade":
      return list("Mission grade", GRADE_NAMES, choice, back);
    case "flight":
      if (flight?.interludes[0]?.kind === "question")
        return [`Coming home? ${fire} for yes, and any other key for no.`];
      return flight?.panel.message ? [flight.panel.message] : [];
    default:
      return flight ? [`${paperwork(state, flight)} Press ${fire}.`] : [];
  }
}
