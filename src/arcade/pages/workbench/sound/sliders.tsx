import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Slider } from "../slider.tsx";
import type { Statement } from "./statements.ts";

type Figure = readonly [label: string, least: number, most: number];

const change = (label: string): Figure => [label, -127, 127];

/** What each of a statement's numbers does. */
const FIGURES: Readonly<Record<Statement["name"], readonly Figure[]>> = {
  SOUND: [
    ["Channel", 0, 3],
    ["Level or envelope", -15, 16],
    ["Pitch", 0, 255],
    ["Duration", 0, 254],
  ],
  ENVELOPE: [
    ["Centiseconds to a step; add 128 for no repeat", 0, 255],
    ...[1, 2, 3].map((section) => change(`Pitch change ${section}`)),
    ...[1, 2, 3].map((section): Figure => [`Steps ${section}`, 0, 255]),
    change("Attack"),
    change("Decay"),
    ["Sustain", -127, 0],
    ["Release", -127, 0],
    ["Attack level", 0, 126],
    ["Decay level", 0, 126],
  ],
};

interface SlidersProps {
  readonly name: Statement["name"];
  readonly text: string;
  readonly statements: readonly Statement[];
  onSlide(text: string): void;
  onLetGo(): void;
}

/** A slider for each plain number of one statement. Sliding rewrites the number in the listing. */
export function Sliders({ name, text, statements, onSlide, onLetGo }: SlidersProps): VNode | null {
  const [choice, setChoice] = useState(0);
  const named = statements.filter((statement) => statement.name === name);
  if (!named.length) return null;
  const at = choice % named.length;
  const { line } = named[at];
  // An envelope's own number comes first, and has no slider.
  const figures = named[at].figures.slice(-FIGURES[name].length);

  return (
    <fieldset class="sliders">
      <legend>
        {name}, line {line}
        {named.length > 1 && (
          <button type="button" onClick={() => setChoice(at + 1)}>
            Next {name}
          </button>
        )}
      </legend>
      {FIGURES[name].map(([label, least, most], index) => {
        const figure = figures[index];
        // Sliding a channel such as &201 would lose its other digits.
        if (!figure || (label === "Channel" && figure.value > most)) return null;
        return (
          <Slider
            key={label}
            label={label}
            least={Math.min(least, figure.value)}
            most={Math.max(most, figure.value)}
            value={figure.value}
            onSlide={(value) => onSlide(text.slice(0, figure.from) + value + text.slice(figure.to))}
            onLetGo={onLetGo}
          />
        );
      })}
    </fieldset>
  );
}
