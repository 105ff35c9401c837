// The programs and ports that a browser needs round it.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { expect } from "@playwright/test";

const PULSE_FLAGS = ["-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--realtime=no"];

/** The first of these names that is on the PATH. */
export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  if (!path) throw new Error(`${names.join(" or ")} is needed on the PATH. .ci/run lists Debian's packages.`);
  return path;
}

/** The program ends with this process, if it has not been stopped by then. */
export function start(name: string, words: string[], env = process.env) {
  const program = spawn(findProgram(name), words, { env, stdio: ["ignore", "pipe", "ignore"] });
  process.once("exit", () => program.kill());
  return program;
}

export async function stop(program: ChildProcess): Promise<void> {
  if (program.kill()) await once(program, "exit");
}

/** Listens on a free loopback port, and hangs up on every caller. */
export async function openDeadEnd(): Promise<{ server: Server; port: number }> {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, port: (server.address() as AddressInfo).port };
}

/** Runs `use` with an environment that has a silent sound device. Firefox keeps its audio suspended without one. */
export async function withSoundDevice(use: (env: NodeJS.ProcessEnv) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "arcade-sound-"));
  const socket = join(folder, "socket");
  // With no session bus named, these programs would each start one and leave it running.
  const env = { ...process.env, DBUS_SESSION_BUS_ADDRESS: "disabled:", PULSE_SERVER: `unix:${socket}` };
  const modules = ["module-null-sink norewinds=1", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const server = start("pulseaudio", [...PULSE_FLAGS, ...modules.map((line) => `--load=${line}`)], {
    ...env,
    HOME: folder,
    XDG_CONFIG_HOME: folder,
    XDG_RUNTIME_DIR: folder,
  });
  try {
    await expect.poll(() => existsSync(socket), "PulseAudio starts").toBe(true);
    await use(env);
  } finally {
    await stop(server);
    rmSync(folder, { recursive: true });
  }
}
