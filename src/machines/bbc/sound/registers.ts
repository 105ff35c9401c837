/**
 * The sound chip's eight registers, as a `SoundWrite` numbers them. Channels are the BBC's, so 0 is noise:
 * 0 to 2 are the dividers of channels 1 to 3, 3 is the noise control, and 4 to 7 attenuate channels 0 to 3.
 */
export const NOISE_CONTROL = 3;
export const dividerOf = (channel: number): number => channel - 1;
export const attenuationOf = (channel: number): number => 4 + channel;

export const SILENT = 15;

/** The registers as the operating system leaves them at power-on. */
export const powerOnRegisters = (): number[] => [1008, 1009, 1010, 0, SILENT, SILENT, SILENT, SILENT];
