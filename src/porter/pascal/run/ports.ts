import { nowMs, readPort, writePort } from "../../../machines/pc/index.ts";
import type { Machine } from "./machine.ts";

const VIDEO_STATUS = 0x3da;
/** The keyboard's two and the joystick's, which change only between slices of time. */
const STEADY_PORTS = [0x60, 0x64, 0x201];
/** This many reads in mid-frame span several lines, so the program is not waiting for the end of one. */
const POLLS_BEFORE_SLEEP = 100;
const TIGHT_LOOP_INSTRUCTIONS = 24;
const PORT_ACCESS_MS = 0.004;

export function createPorts(machine: Machine) {
  const { pc, state } = machine;

  /** A tick ends where a retrace starts, so a loop that only waits for one can sleep. */
  function watchStatus(status: number): void {
    const polls = state.retracePolls;
    const isTight = nowMs(pc) - polls.lastMs < PORT_ACCESS_MS + TIGHT_LOOP_INSTRUCTIONS / pc.speed;
    polls.count = isTight && !(status & 8) ? polls.count + Number(status === 0) : 0;
    if (polls.count > POLLS_BEFORE_SLEEP) machine.sleep();
    polls.lastMs = nowMs(pc);
  }

  return {
    portIn: machine.polling((port: number, size: number): number => {
      const value = readPort(pc, port) | (size > 1 ? readPort(pc, port + 1) << 8 : 0);
      machine.hasActed ||= !STEADY_PORTS.includes(port);
      if (port === VIDEO_STATUS) watchStatus(value);
      return value;
    }),
    portOut: machine.acting((port: number, size: number, value: number): void => {
      writePort(pc, port, value & 255);
      if (size > 1) writePort(pc, port + 1, (value >> 8) & 255);
    }),
  };
}

export type Ports = ReturnType<typeof createPorts>;
