import type { CAC } from "cac";

export function addVerify(cli: CAC): void {
  cli.command("verify <file>", "Not built yet");
}
