// Runs the conformance suite under vitest. If `tutto` is not on PATH, set TUTTO to its path.

import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { test } from "vitest";

const TUTTO = process.env.TUTTO || "tutto";
const TSX = createRequire(import.meta.url).resolve("tsx/cli");
const ADAPTER = fileURLToPath(new URL("adapter.ts", import.meta.url));

test("conforms", { timeout: 600_000 }, async () => {
  await promisify(execFile)(TUTTO, ["conform", "--", process.execPath, TSX, ADAPTER]).catch((error) => {
    if (error.code === "ENOENT") throw new Error("Cannot start tutto: put it on PATH, or set TUTTO to its path.");
    throw new Error(error.stdout + error.stderr || error.message);
  });
});
