import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SettingsChange } from "../../browser/index.ts";
import { connectedPads, isAction, PAD_ROLES, type PadRole, pollPads, signalsOf } from "../../browser/input/gamepads.ts";

const MAIN_BUTTON = PAD_ROLES.indexOf("0");

const requestFor = (role: PadRole): string => {
  if (role === "pause") return "Press the button that should pause.";
  if (role === "0") return "Press the main button, which jumps, kicks, fires and chooses.";
  if (role === "rewind") return "Press the button that should rewind, or the main button to finish.";
  return isAction(role) ? `Press button ${Number(role) + 1}, or the main button to finish.` : `Push ${role}.`;
};

interface PadQuestionsProps {
  onChange(change: SettingsChange): void;
  onClose(): void;
}

/** Asks for each role in turn, on whichever pad answers first. */
export function PadQuestions({ onChange, onClose }: PadQuestionsProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [answered, setAnswered] = useState(0);

  useLayoutEffect(() => {
    dialog.current?.showModal();
    const stopped = new AbortController();
    const chosen: string[] = [];
    const pushed = (): (readonly [string, string])[] =>
      connectedPads().flatMap((pad) => signalsOf(pad).map((signal) => [pad.id, signal] as const));
    // Triggers rest at one end of their axis, so only a change counts.
    let before = pushed().map(String);
    let padId: string | undefined;

    pollPads(() => {
      const now = pushed();
      const [id, signal] = now.find((one) => !before.includes(String(one)) && one[0] === (padId ?? one[0])) ?? [];
      before = now.map(String);
      if (id === undefined || signal === undefined) return;
      padId = id;
      const finishing = signal === chosen[MAIN_BUTTON];
      if (!chosen.includes(signal)) setAnswered(chosen.push(signal));
      if (!finishing && chosen.length < PAD_ROLES.length) return;
      stopped.abort();
      onChange({ pad: id, layout: Object.fromEntries(chosen.map((one, at) => [PAD_ROLES[at], one])) });
      onClose();
    }, stopped.signal);
    return () => stopped.abort();
  }, []);

  return (
    <dialog ref={dialog} class="pad-setup" data-pad="listening" aria-label="Gamepad set-up" onClose={onClose}>
      <p role="status">{requestFor(PAD_ROLES[Math.min(answered, PAD_ROLES.length - 1)])}</p>
      <button type="button" onClick={onClose}>
        Cancel
      </button>
    </dialog>
  );
}
