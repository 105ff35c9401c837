import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Running } from "../player/frame.tsx";
import { Player } from "../player/player.tsx";
import type { Fittings } from "../player/playing.tsx";
import { BbcKeyboard } from "./bbc-keyboard.tsx";
import { BreakButton } from "./break-button.tsx";
import type { DiscCartridge } from "./cartridge.ts";
import { Download } from "./download.tsx";
import type { KeyChange } from "./key-choices.ts";
import { OwnKeys, PadKeys } from "./key-settings.tsx";
import { OriginalsOffer } from "./originals.tsx";
import { type Disc, findDisc, isKept } from "./shelf.ts";

/** Whether the on-screen keyboard is out, and what brought it out. */
type Out = false | "pointer" | "other";

const KeyboardTool = ({ out, onChange }: { out: Out; onChange(out: Out): void }): VNode => (
  <button
    type="button"
    class="keyboard-tool"
    aria-label="BBC keyboard"
    aria-pressed={out !== false}
    title="BBC keyboard"
    onClick={({ detail }) => onChange(!out && (detail ? "pointer" : "other"))}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M2 6h20v13H2zM6 10.5h0M10 10.5h0M14 10.5h0M18 10.5h0M8 15h8" />
    </svg>
    <span class="tool-label">Keyboard</span>
  </button>
);

/** A kept disc, playing. */
export function DiscPlayer({ id }: { id: string }): VNode {
  const [ported, setPorted] = useState<{ disc: Disc; cartridge: DiscCartridge }>();
  const [out, setOut] = useState<Out>(false);
  const [breaks, setBreaks] = useState(0);

  async function load(report: (problem: string) => void): Promise<DiscCartridge> {
    const [disc, { discCartridge }] = await Promise.all([findDisc(id), import("./cartridge.ts")]);
    const cartridge = await discCartridge(id, disc, report);
    setPorted({ disc, cartridge });
    return cartridge;
  }

  async function restart(): Promise<void> {
    await ported?.cartridge.suspension.discard();
    setBreaks(breaks + 1);
  }

  function showKeyboard(wanted: Out): void {
    setOut(wanted);
    if (!wanted) document.querySelector<HTMLElement>(".stage")?.focus();
  }

  function fittings({ session, status }: Running): Fittings | undefined {
    if (!ported) return undefined;
    const { switchboard } = ported.cartridge;
    switchboard.onCommand = (command) => (command === "pause" ? session.pause() : showKeyboard(!out && "other"));

    function change(chosen: KeyChange): void {
      switchboard.change(chosen);
      session.refresh();
    }

    return {
      tools: <KeyboardTool out={out} onChange={showKeyboard} />,
      below: out && (
        <BbcKeyboard
          switchboard={switchboard}
          pads={status.settings.pads}
          takesFocus={out === "other"}
          onBreak={restart}
          onClose={() => showKeyboard(false)}
        />
      ),
      actions: <BreakButton onBreak={restart}>Restart (BREAK)</BreakButton>,
      keys: (
        <div>
          <OwnKeys choices={switchboard.choices} onChange={change} />
          <PadKeys choices={switchboard.choices} guess={switchboard.guess} onChange={change} />
        </div>
      ),
    };
  }

  const title = { name: ported?.disc.title ?? "Your disc", controls: { pause: "Pause" }, machine: "bbc" } as const;
  return (
    <Player key={breaks} title={title} load={load} fittings={fittings}>
      {ported && !ported.cartridge.suspension.isWaiting && (
        <div class="offers">
          <p>
            {isKept(id) ? "Kept in the cabinet." : "This browser would not keep the disc, so download its page."} Every
            key is the BBC's, Esc included. {ported.cartridge.notes.join(" ")}
          </p>
          <Download id={id} disc={ported.disc} />
          {ported.disc.hasEgg && <OriginalsOffer disc={ported.disc} />}
        </div>
      )}
    </Player>
  );
}
