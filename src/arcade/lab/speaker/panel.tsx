import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Deck } from "../deck.tsx";
import type { Panel, PanelProps } from "../panel.ts";
import { Presets } from "../presets.tsx";
import { pitchMarks, Scope } from "../scope.tsx";
import { isListing, Terminal } from "../terminal.tsx";
import { SEQUENCES } from "./presets.ts";
import { record } from "./record.ts";

function View({ settings: { text }, change, listing }: PanelProps<{ text: string }>): VNode {
  const [cue, setCue] = useState(0);
  const recording = useMemo(() => record(text), [text]);
  const { pitch, ms, faults, isEndless } = recording;
  const play = (): void => setCue((count) => count + 1);

  function choose(text: string): void {
    change({ text });
    play();
  }

  const note = isEndless
    ? "There is no NoSound at the end, so a real PC would whine until it was switched off."
    : !pitch.some(([, hz]) => hz) && "Nothing sounds. Sound ignores 18 hertz or less.";

  return (
    <>
      <div class="rig">
        <div class="output">
          <Deck recording={recording} cue={cue} onCue={play} fileName="pc-speaker.wav" note={note || undefined}>
            <Scope label="Pitch in hertz" traces={[pitch]} ms={ms} marks={pitchMarks([pitch])} isPitch />
          </Deck>
        </div>
        <div class="input">
          <Presets label="Try" presets={SEQUENCES} current={text} onChoose={choose} />
          <Terminal label="Turbo Pascal" text={text} faults={faults} onType={(text) => change({ text })} onRun={play} />
        </div>
      </div>
      {listing(recording.sample)}
    </>
  );
}

export const SPEAKER: Panel<{ text: string }> = {
  id: "speaker",
  name: "PC speaker",
  machine: "pc",
  lead: "One voice and no volume control. Every effect is made of Sound, Delay and NoSound.",
  initial: { text: SEQUENCES["Power up"] },
  accepts: ({ text }) => isListing(text),
  View,
};
