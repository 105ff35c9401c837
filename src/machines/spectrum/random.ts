/** RND: a fraction from 0 up to 1, by BASIC's rule. It advances `state.seed`, which may start as any whole number. */
export function rnd(state: { seed: number }): number {
  state.seed = ((75 * ((state.seed & 0xffff) + 1)) % 65_537) - 1;
  return state.seed / 65_536;
}
