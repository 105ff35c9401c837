import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { cgaColour, coloursOf, createDisplay } from "../../../../machines/pc/index.ts";
import { download } from "../../../ui/download.ts";
import { type Panel, type PanelProps, wholeBetween } from "../panel.ts";
import { Television, Tube } from "../television.tsx";
import { SCENES } from "./scenes.ts";
import { BACKGROUNDS, PALETTES, recoloured, schemeSample } from "./scheme.ts";

interface Settings {
  readonly palette: number;
  readonly background: number;
  readonly scene: number;
}

const SCHEMES = PALETTES.length * BACKGROUNDS.length;

const Swatch = ({ pixel }: { pixel: number }): VNode => (
  <i style={{ background: `rgb(${pixel & 255} ${(pixel >> 8) & 255} ${(pixel >> 16) & 255})` }} />
);

interface StepperProps {
  readonly thing: string;
  readonly label: string;
  readonly at: number;
  readonly count: number;
  onStep(to: number): void;
}

const Stepper = ({ thing, label, at, count, onStep }: StepperProps): VNode => (
  <div class="stepper">
    <button type="button" aria-label={`Previous ${thing}`} onClick={() => onStep((at + count - 1) % count)}>
      ‹ Previous
    </button>
    <p role="status">{label}</p>
    <button type="button" aria-label={`Next ${thing}`} onClick={() => onStep((at + 1) % count)}>
      Next ›
    </button>
  </div>
);

function View({ settings: { palette, background, scene }, change, listing }: PanelProps<Settings>): VNode {
  const [name, draw] = SCENES[scene];
  const { memory } = useMemo(() => draw().cga, [draw]);
  const display = useMemo(createDisplay, []);
  const cga = recoloured(palette, background, memory);
  const scheme = palette * BACKGROUNDS.length + background;

  return (
    <>
      <div class="rig">
        <div class="output">
          <Television>
            <Tube label={`${name}: ${PALETTES[palette]} on ${BACKGROUNDS[background]}`} paint={() => display(cga)} />
          </Television>
          <Stepper thing="scene" label={name} at={scene} count={SCENES.length} onStep={(scene) => change({ scene })} />
        </div>
        <div class="input">
          <fieldset class="palettes">
            <legend>Palette</legend>
            {PALETTES.map((colours, mode) => (
              <button
                key={colours}
                type="button"
                aria-pressed={mode === palette}
                onClick={() => change({ palette: mode })}
              >
                <span>
                  {coloursOf(recoloured(mode, background)).map((pixel, value) => (
                    <Swatch key={value} pixel={pixel} />
                  ))}
                </span>
                {colours}
              </button>
            ))}
          </fieldset>
          <fieldset class="backgrounds">
            <legend>Background: {BACKGROUNDS[background]}</legend>
            {BACKGROUNDS.map((colour, number) => (
              <button
                key={colour}
                type="button"
                title={colour}
                aria-label={`${number} ${colour}`}
                aria-pressed={number === background}
                onClick={() => change({ background: number })}
              >
                <Swatch pixel={cgaColour(number)} />
                {number}
              </button>
            ))}
          </fieldset>
          <Stepper
            thing="scheme"
            label={`Scheme ${scheme + 1} of ${SCHEMES}`}
            at={scheme}
            count={SCHEMES}
            onStep={(to) => change({ palette: to >> 4, background: to & 15 })}
          />
          <p class="note">
            Only one register changes. Port 3D9h now holds {cga.colourRegister.toString(16).toUpperCase()}h, and the
            picture's memory is as it was.
          </p>
        </div>
      </div>
      {listing(
        schemeSample(palette, background),
        <button type="button" onClick={() => download("scene.cga", new Blob([memory]))}>
          Save the scene
        </button>,
      )}
    </>
  );
}

export const PALETTE: Panel<Settings> = {
  id: "palette",
  name: "CGA palettes",
  machine: "pc",
  lead: "Four colours at a time, and only one of them is yours to choose. Try all 64 schemes on Chopper Commando.",
  initial: { palette: 0, background: 1, scene: 0 },
  schema: v.object({
    palette: wholeBetween(0, 3),
    background: wholeBetween(0, 15),
    scene: wholeBetween(0, SCENES.length - 1),
  }),
  View,
};
