import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { Problem } from "../../../ui/problem.tsx";
import { migrateBasic } from "../listing/migrations.ts";
import type { Panel, PanelProps } from "../panel.ts";
import { Presets } from "../presets.tsx";
import { pitchMarks, Scope } from "../scope.tsx";
import { SoundPlayer } from "../sound-player.tsx";
import { LISTING, Terminal } from "../terminal.tsx";
import { useCue, useJob } from "../use-job.ts";
import { eggSounds, SOUNDS } from "./presets.ts";
import { Sliders } from "./sliders.tsx";
import { statementsIn } from "./statements.ts";

const CHANNELS = ["Noise", "Channel 1", "Channel 2", "Channel 3"];

function View({ settings: { text }, change, listing }: PanelProps<{ text: string }>): VNode {
  const { answer: recording, isFresh, failure } = useJob("recordSound", text);
  const [cue, play] = useCue(isFresh);
  const egg = useMemo(eggSounds, []);
  const statements = useMemo(() => statementsIn(text), [text]);
  const { pitches = [], levels = [], ms = 0, faults = [], isEndless } = recording ?? {};
  const sounding = levels.map((trace) => trace.some(([, level]) => level));
  const type = (text: string): void => change({ text });

  function choose(text: string): void {
    type(text);
    play();
  }

  const note = isEndless
    ? "This goes on for longer than is shown."
    : !sounding.includes(true) &&
      "Nothing sounds. A note needs a level from -1 to -15, or an envelope that has been defined.";

  return (
    <>
      <div class="rig" aria-busy={!isFresh}>
        <div class="output">
          <Problem text={failure} />
          {recording && (
            <SoundPlayer recording={recording} cue={cue} onCue={play} fileName="bbc-sound.wav" note={note || undefined}>
              <Scope label="Pitch in hertz" traces={pitches} ms={ms} marks={pitchMarks(pitches)} isPitch />
              <Scope
                label="Level"
                traces={levels.map((trace, at) => (sounding[at] ? trace : []))}
                ms={ms}
                marks={[0, 5, 10, 15]}
              />
              <p class="legend">
                {CHANNELS.map(
                  (name, number) =>
                    sounding[number] && (
                      <span key={name}>
                        <svg viewBox="0 0 24 4" aria-hidden="true">
                          <path class={`trace-${number}`} d="M0 2H24" />
                        </svg>
                        {name}
                      </span>
                    ),
                )}
              </p>
            </SoundPlayer>
          )}
        </div>
        <div class="input">
          <Presets label="From Chuckie Egg" presets={egg} current={text} onChoose={choose} />
          <Presets label="Or try" presets={SOUNDS} current={text} onChoose={choose} />
          <Terminal label="BBC BASIC" text={text} faults={faults} onType={type} onRun={play} />
          {(["SOUND", "ENVELOPE"] as const).map((name) => (
            <Sliders key={name} name={name} text={text} statements={statements} onSlide={type} onLetGo={play} />
          ))}
        </div>
      </div>
      {listing(recording?.sample ?? "")}
    </>
  );
}

export const SOUND: Panel<{ text: string }> = {
  id: "sound",
  name: "BBC sound",
  machine: "bbc",
  lead: "Three square waves, some noise, and an ENVELOPE of fourteen numbers. Type them or slide them.",
  initial: { text: SOUNDS["Flying saucer"] },
  schema: v.object({ text: LISTING }),
  migrations: [migrateBasic],
  View,
};
