// The shell with rewind and suspend, for a user's own game or a port. Our own games' pages are too small for those.
import { type Live, type PluggedIn, playLive } from "../browser/live-play.ts";
import type { Session, Status } from "../browser/play.ts";
import type { RunChoice } from "../browser/storage/suspension.ts";
import { REWIND } from "../core/replay/recorder.ts";
import { encodeReplay, type Replay } from "../core/replay/replay-file.ts";
import { add } from "./add-element.ts";
import { openShell, type Shell } from "./page.ts";
import type { AddActions, Controls } from "./pause-menu.ts";

export interface LivePage extends Shell {
  /** The session that is playing now, once there is one. Starting again makes another. */
  live(): Live | undefined;
  /** Throws the unfinished game away, and switches on afresh. */
  startAgain(): void;
}

function download(replay: Replay): void {
  const href = `data:application/octet-stream,${encodeURIComponent(encodeReplay(replay))}`;
  Object.assign(document.createElement("a"), { href, download: `${replay.game}-${replay.score}.replay` }).click();
}

/** It works for as long as it is held, by a finger, the mouse or a key. */
function addRewindButton(bar: HTMLElement, hold: (held: boolean) => void): void {
  const button = add(bar, "button", {
    textContent: "Rewind",
    title: "Hold to rewind",
    onpointerdown({ pointerId }) {
      button.setPointerCapture(pointerId);
      hold(true);
    },
    // With the focus it would take Space and the arrows away from the game.
    onlostpointercapture() {
      hold(false);
      button.blur();
    },
    onkeydown: ({ key }) => hold(key === " " || key === "Enter"),
    onkeyup: () => hold(false),
    onblur: () => hold(false),
    oncontextmenu: () => false,
  });
  button.style.cssText = "touch-action:none;user-select:none;-webkit-user-select:none";
  bar.querySelector("button")?.before(button);
}

/** Fills the window with a game that can be rewound, and that carries on at the next visit. */
export function runLivePage(liveGame: PluggedIn, controls: Controls): LivePage {
  const problems = new Set<string>();
  let live: Live | undefined;
  let stopped: AbortController | undefined;
  let status: Status | undefined;
  let lastReplay: Replay | undefined;

  const addActions: AddActions = (addAction) => {
    const replay = lastReplay;
    if (replay) addAction("Save the last game's replay", () => download(replay));
    addAction("Start again", startAgain, "Start again from the beginning? The game in progress will be lost.");
  };
  const shell = openShell(
    liveGame.game,
    { ...controls, [REWIND]: "Rewind" },
    () => live?.session as Session,
    addActions,
  );

  function show(): void {
    if (status) shell.show({ ...status, problems: [...new Set([...problems, ...status.problems])] });
  }

  async function start(choice?: RunChoice): Promise<void> {
    stopped?.abort();
    stopped = new AbortController();
    live =
      (await playLive(liveGame, shell.stage, {
        choice,
        signal: stopped.signal,
        onChange(changed) {
          status = changed;
          show();
        },
        report(problem) {
          problems.add(problem);
          show();
        },
        onRestart: start,
        onReplay({ replay }) {
          lastReplay = replay;
        },
      })) ?? live;
  }

  function startAgain(): void {
    live?.discard();
    problems.clear();
    start("none");
  }

  addRewindButton(shell.bar, (held) => live?.holdRewind(held));
  start();
  return { ...shell, live: () => live, startAgain };
}
