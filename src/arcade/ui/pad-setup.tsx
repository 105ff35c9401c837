import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SettingsChange } from "../../browser/index.ts";
import { connectedPads, pollPads } from "../../browser/input/gamepads.ts";

/** A button, there while a pad is connected, that teaches the arcade a pad which it has guessed wrongly. */
export function PadSetup({ onChange }: { onChange(change: SettingsChange): void }): VNode {
  const [connected, setConnected] = useState(false);
  const [questions, setQuestions] = useState<VNode>();

  useEffect(() => {
    const stopped = new AbortController();
    pollPads(() => setConnected(connectedPads().length > 0), stopped.signal);
    return () => stopped.abort();
  }, []);

  async function ask(): Promise<void> {
    const { PadQuestions } = await import("./pad-questions.tsx");
    setQuestions(<PadQuestions onChange={onChange} onClose={() => setQuestions(undefined)} />);
  }

  return (
    <>
      {connected && (
        <button type="button" onClick={ask}>
          Set up the gamepad
        </button>
      )}
      {questions}
    </>
  );
}
