/**
 * Where worklet.ts is, once it has been bundled. Each build puts its own module in place of this one. The arcade's
 * names a file (vite.config.ts). The package's holds a data: address (scripts/build-parts.ts), which needs nothing of a
 * user's bundler, and is the one kind that loads from a page on disk as well as from a server.
 */
export const WORKLET_ADDRESS: string = "";
