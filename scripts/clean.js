// tsc never deletes, and a file whose source has gone must not be published.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
