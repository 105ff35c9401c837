// What the commands do without a flag. The help text gives these too, without loading any command.

/** A browser keeps saves for each port apart, so a busy port is an error and never silently another one. */
export const DEFAULT_PORT = 1983;
/** On the arcade's own port, a browser that has installed the arcade would show that instead. */
export const OWN_GAME_PORT = 1984;
export const DEFAULT_HOST = "127.0.0.1";
export const DEFAULT_KEYS = "10s";
export const DEFAULT_SOLVE_SECONDS = 60;
