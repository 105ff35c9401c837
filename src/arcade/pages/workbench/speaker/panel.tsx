import type { VNode } from "preact";
import * as v from "valibot";
import { Problem } from "../../../ui/problem.tsx";
import { migratePascal } from "../listing/migrations.ts";
import type { Panel, PanelProps } from "../panel.ts";
import { Presets } from "../presets.tsx";
import { pitchMarks, Scope } from "../scope.tsx";
import { SoundPlayer } from "../sound-player.tsx";
import { LISTING, Terminal } from "../terminal.tsx";
import { useCue, useJob } from "../use-job.ts";
import { SEQUENCES } from "./presets.ts";

function View({ settings: { text }, change, listing }: PanelProps<{ text: string }>): VNode {
  const { answer: recording, isFresh, failure } = useJob("recordSpeaker", text);
  const [cue, play] = useCue(isFresh);
  const { pitch = [], ms = 0, faults = [], isEndless } = recording ?? {};

  function choose(text: string): void {
    change({ text });
    play();
  }

  const note = isEndless
    ? "There is no NoSound at the end, so a real PC would whine until it was switched off."
    : !pitch.some(([, hz]) => hz) && "Nothing sounds. Sound ignores 18 hertz or less.";

  return (
    <>
      <div class="rig" aria-busy={!isFresh}>
        <div class="output">
          <Problem text={failure} />
          {recording && (
            <SoundPlayer
              recording={recording}
              cue={cue}
              onCue={play}
              fileName="pc-speaker.wav"
              note={note || undefined}
            >
              <Scope label="Pitch in hertz" traces={[pitch]} ms={ms} marks={pitchMarks([pitch])} isPitch />
            </SoundPlayer>
          )}
        </div>
        <div class="input">
          <Presets label="Try" presets={SEQUENCES} current={text} onChoose={choose} />
          <Terminal label="Turbo Pascal" text={text} faults={faults} onType={(text) => change({ text })} onRun={play} />
        </div>
      </div>
      {listing(recording?.sample ?? "")}
    </>
  );
}

export const SPEAKER: Panel<{ text: string }> = {
  id: "speaker",
  name: "PC speaker",
  machine: "pc",
  lead: "One voice and no volume control. Every effect is made of Sound, Delay and NoSound.",
  initial: { text: SEQUENCES["Power up"] },
  schema: v.object({ text: LISTING }),
  migrations: [migratePascal],
  View,
};
