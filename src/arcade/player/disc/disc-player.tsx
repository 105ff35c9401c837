import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { keyName } from "../../../core/input.ts";
import { type Disc, findDisc, isDiscKept } from "../../storage/disc-store.ts";
import type { KeyChange } from "../../storage/key-choices.ts";
import { ignoreSecondPress } from "../../ui/double-press.ts";
import type { Running } from "../frame.tsx";
import type { ArcadeLive } from "../live.ts";
import { Player } from "../player.tsx";
import type { PlayerSlots } from "../playing.tsx";
import { Download } from "./download.tsx";
import { OwnKeys, PadKeys } from "./key-settings.tsx";
import type { LoadedDisc } from "./load-disc.ts";
import { OriginalsOffer } from "./originals.tsx";
import { RestartQuestion } from "./restart-question.tsx";
import { ResumeKeys } from "./resume-keys.tsx";
import { ScreenKeyboard } from "./screen-keyboard.tsx";

/** Whether the on-screen keyboard is out, and what brought it out. */
type Out = false | "pointer" | "other";

const KeyboardTool = ({ name, out, onChange }: { name: string; out: Out; onChange(out: Out): void }): VNode => (
  <button
    type="button"
    class="keyboard-tool"
    aria-label={name}
    aria-pressed={out !== false}
    title={name}
    onClick={({ detail }) => onChange(!out && (detail ? "pointer" : "other"))}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M2 6h20v13H2zM6 10.5h0M10 10.5h0M14 10.5h0M18 10.5h0M8 15h8" />
    </svg>
    <span class="tool-label">Keyboard</span>
  </button>
);

/** A program that is being written. It is not in the cabinet, and its unfinished game is not kept. */
interface DiscOnTrial {
  readonly disc: Disc;
  /** Told before each tick. */
  onState(state: unknown): void;
  onStop(): void;
}

function watched(loadedGame: LoadedDisc, { onState }: DiscOnTrial): LoadedDisc {
  return {
    ...loadedGame,
    route(state, input) {
      onState(state);
      return loadedGame.controls.route(state, input);
    },
  };
}

/** A disc, playing. */
export function DiscPlayer({ id, trial }: { id: string; trial?: DiscOnTrial }): VNode {
  const [ported, setPorted] = useState<{ disc: Disc; loadedGame: LoadedDisc }>();
  const [out, setOut] = useState<Out>(false);
  const [breaks, setBreaks] = useState(0);
  const [isAsking, setAsking] = useState(false);

  async function load(report: (problem: string) => void): Promise<LoadedDisc> {
    const disc = trial?.disc ?? (await findDisc(id));
    const loadedGame: LoadedDisc = disc.pascal
      ? await (await import("./pascal/load-pascal.ts")).loadPascal(id, disc)
      : await (await import("./load-disc.ts")).loadDisc(id, disc, report);
    setPorted({ disc, loadedGame });
    return trial ? watched(loadedGame, trial) : loadedGame;
  }

  function showKeyboard(wanted: Out): void {
    setOut(wanted);
    if (!wanted) document.querySelector<HTMLElement>(".stage")?.focus();
  }

  function slots({ session, status }: Running, live: ArcadeLive): PlayerSlots | undefined {
    if (!ported) return undefined;
    const { controls, keyboard, keyChoices } = ported.loadedGame;
    controls.onCommand = (command) => (command === "pause" ? session.pause() : showKeyboard(!out && "other"));

    function restart(): void {
      live.discard();
      setAsking(false);
      setBreaks(breaks + 1);
    }

    function change(chosen: KeyChange): void {
      keyChoices?.change(chosen);
      session.refresh();
    }

    const question = isAsking && <RestartQuestion onYes={restart} onClose={() => setAsking(false)} />;
    return {
      tools: <KeyboardTool name={keyboard.name} out={out} onChange={showKeyboard} />,
      below: (
        <>
          {out && (
            <ScreenKeyboard
              layout={keyboard}
              controls={controls}
              takesFocus={out === "other"}
              pads={() => status.settings.pads}
              onRestart={() => setAsking(true)}
              onClose={() => showKeyboard(false)}
            />
          )}
          {!status.paused && question}
        </>
      ),
      actions: (
        <>
          <button
            type="button"
            onClick={(click) => {
              ignoreSecondPress(click);
              setAsking(true);
            }}
          >
            {ported.disc.pascal ? "Restart" : "Restart (BREAK)"}
          </button>
          {question || <ResumeKeys codes={status.keys.pause} onResume={() => session.resume()} />}
        </>
      ),
      keys: keyChoices && (
        <div>
          <OwnKeys choices={keyChoices.inputMap.choices()} onChange={change} />
          <PadKeys choices={keyChoices.inputMap.choices()} guess={keyChoices.inputMap.guess()} onChange={change} />
        </div>
      ),
    };
  }

  const pauseKeys = ported?.loadedGame.game.keys.pause.map(keyName).join(" or ").replace("Page", "Page ");
  const title = {
    name: ported?.disc.title ?? "Your disc",
    controls: { pause: "Pause" },
    machine: ported?.loadedGame.machine ?? "bbc",
  };
  return (
    <Player
      key={breaks}
      title={title}
      load={load}
      choice={breaks ? "none" : undefined}
      slots={slots}
      isTrial={trial !== undefined}
      onBack={trial?.onStop}
    >
      {ported && !trial && (
        <div class="offers">
          <p>
            {isDiscKept(id) ? "Kept in the cabinet." : "This browser would not keep the disc, so download its page."}{" "}
            <span class="for-keys">Esc is the program's, so pause with {pauseKeys}.</span>{" "}
            {ported.loadedGame.notes.join(" ")}
          </p>
          <Download id={id} disc={ported.disc} />
          {ported.disc.hasOriginals && <OriginalsOffer disc={ported.disc} />}
        </div>
      )}
    </Player>
  );
}
