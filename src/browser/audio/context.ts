/** An iPhone's silent switch mutes Web Audio, unless the page says that its sound is what the player came for. */
export function openAudioContext(): AudioContext {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  return new AudioContext({ latencyHint: "interactive" });
}
