import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { openAudioContext } from "../../../browser/audio/context.ts";
import { download } from "../../ui/download.ts";
import { type Recording, SAMPLE_RATE, samplesOf, wavOf } from "./recording.ts";

interface SoundPlayerProps {
  readonly recording: Recording;
  /** Each time that this goes up, the recording is played. */
  readonly cue: number;
  readonly fileName: string;
  readonly note?: string;
  readonly children: ComponentChildren;
  onCue(): void;
}

/** Plays a recording under its plots, and saves it. */
export function SoundPlayer({ recording, cue, fileName, note, children, onCue }: SoundPlayerProps): VNode {
  const context = useRef<AudioContext | undefined>(undefined);
  const [playing, setPlaying] = useState<{ source: AudioBufferSourceNode; cue: number; ms: number }>();

  useEffect(() => () => void context.current?.close(), []);

  useEffect(() => {
    if (!cue || !globalThis.AudioContext) return undefined;
    context.current ??= openAudioContext();
    const audio = context.current;
    const samples = samplesOf(recording);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.onended = () => {
      setPlaying(undefined);
      audio.suspend();
    };
    audio.resume();
    source.start();
    setPlaying({ source, cue, ms: recording.ms });
    return () => {
      source.onended = null;
      source.stop();
    };
  }, [cue]);

  return (
    <div class="sound-player">
      <div class="plots">
        {children}
        <p class="timeline">
          <span>0</span> <span>{(recording.ms / 1000).toFixed(2)} seconds</span>
        </p>
        {playing && <i key={playing.cue} style={{ animationDuration: `${playing.ms}ms` }} />}
      </div>
      <div class="keys">
        <button type="button" class="primary" onClick={onCue}>
          Hear it
        </button>
        <button type="button" disabled={!playing} onClick={() => playing?.source.stop()}>
          Stop
        </button>
        <button type="button" onClick={() => download(fileName, new Blob([wavOf(samplesOf(recording))]))}>
          Save a WAV
        </button>
      </div>
      {note && <p class="note">{note}</p>}
    </div>
  );
}
