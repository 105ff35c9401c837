import type { CAC } from "cac";

export function addSolve(cli: CAC): void {
  cli.command("solve <file>", "Not built yet");
}
