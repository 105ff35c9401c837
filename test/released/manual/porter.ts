import { play } from "bedroom-arcade/browser";
import { createPortGame, portProgram, readMedia } from "bedroom-arcade/porter";

const [medium] = readMedia([{ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }]);
play(createPortGame(portProgram(medium)), stage);
