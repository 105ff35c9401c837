import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { command } from "./command.ts";

test("a port in use gets one clear line", async () => {
  const squatter = createServer().listen(0, "127.0.0.1");
  await once(squatter, "listening");
  const { port } = squatter.address();
  const result = command("--port", `${port}`, "--no-open");
  squatter.close();
  expect(result).toMatchObject({
    status: 1,
    stderr: `bedroom-arcade: Port ${port} is already in use. Stop whatever has it, or choose another with --port.\n`,
  });
});

test.each([
  [["--port", "eighty"], /--port needs one whole number from 0 to 65535, not "eighty"/],
  [["serve", "--port", "70000"], /not "70000"/],
  [["--prot", "80"], /unknown option '--prot'/],
  [["dance"], /no command "dance"/],
])("%j is refused in one line", (flags, message) => {
  const { status, stderr } = command(...flags, "--no-open");
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
});

test("--help lists the flags", () => {
  const { status, stdout } = command("serve", "--help");
  expect(status).toBe(0);
  expect(stdout).toMatch(/--host.*--no-open +Do not open a browser\n/s);
});
