import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { resample, runTasks } from "@tdroc/resample";
import { workerThreads } from "@tdroc/resample/node";
import { build } from "tsup";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import prepare, { spin } from "./fixtures/job.js";

const module = new URL("fixtures/job.js", import.meta.url);
const outDir = mkdtempSync(join(tmpdir(), "tdroc-worker-"));
const threads = workerThreads(2, { workerUrl: join(outDir, "worker.cjs") });
const ignore = () => {};

beforeAll(() =>
  build({
    entry: { worker: fileURLToPath(new URL("../src/node/worker.ts", import.meta.url)) },
    outDir,
    outExtension: () => ({ js: ".cjs" }),
    target: "es2023",
    noExternal: [/./],
    esbuildOptions: (options) => void (options.conditions = ["@tdroc/source"]),
    config: false,
    silent: true,
  }),
);
afterAll(() => rmSync(outDir, { recursive: true }));

/** A job, and a twin of its task that dawdles until a worker has joined in, however slow the machine. */
function sharedJob(does = "work") {
  const calls = new Int32Array(new SharedArrayBuffer(4));
  const own = prepare({});
  const task = (input) => (spin(Atomics.load(calls, 0) > 0 ? 0 : 20), own(input));
  return { calls, task, options: { job: { module, data: { does, calls } }, threads } };
}

test("every result is consumed once, from either thread", async () => {
  const { calls, task, options } = sharedJob();
  const seen = [];
  const onProgress = vi.fn();
  await runTasks(300, task, ([square], index) => seen.push([index, square]), { ...options, onProgress });
  expect(seen.sort(([a], [b]) => a - b)).toEqual(Array.from({ length: 300 }, (_, i) => [i, i * i]));
  expect(calls[0]).toBeGreaterThan(0);
  expect(onProgress).toHaveBeenLastCalledWith(300, 300);
});

test("threads change no digit", async () => {
  const { calls, task, options } = sharedJob();
  const settings = { weights: [1, 2, 3], replicates: 200, seed: 7, bands: true };
  expect(await resample(task, { ...settings, ...options })).toEqual(await resample(prepare({}), settings));
  expect(calls[0]).toBeGreaterThan(0);
});

test("a small job starts no worker", async () => {
  const start = vi.fn();
  await runTasks(5, Math.sqrt, ignore, { job: { module, data: {} }, threads: { count: 8, start } });
  expect(start).not.toHaveBeenCalled();
});

test.each([
  ["never-start", 20],
  ["stall", 200],
])("a worker that does %s is not waited for", async (does, count) => {
  const { task, options } = sharedJob(does);
  const consume = vi.fn();
  await runTasks(count, task, consume, options);
  expect(consume).toHaveBeenCalledTimes(count);
});

test.each([
  ["exit", "worker-failed", /worker thread failed/],
  ["crash", "worker-failed", /out of range/],
  ["refuse", "fit-failed", /^No fit\.$/],
])("a worker that does %s gives an error", async (does, code, message) => {
  const { task, options } = sharedJob(does);
  const failure = { name: "TdrocError", code, message: expect.stringMatching(message) };
  await expect(runTasks(1000, task, ignore, options)).rejects.toMatchObject(failure);
});

test.each([
  ["module", { job: { module: join(outDir, "absent.js"), data: {} } }],
  ["worker file", { threads: workerThreads(2, { workerUrl: join(outDir, "absent.js") }) }],
  ["way to copy the data", { job: { module, data: { inline: ignore } } }],
])("a missing %s gives an error", async (_, change) => {
  const { task, options } = sharedJob();
  await expect(runTasks(1000, task, ignore, { ...options, ...change })).rejects.toMatchObject({
    code: "worker-failed",
  });
});

test("an abort ends the call and its workers", async () => {
  const { calls, task, options } = sharedJob();
  const controller = new AbortController();
  const onProgress = () => calls[0] > 0 && controller.abort();
  const run = runTasks(1000, task, ignore, { ...options, onProgress, signal: controller.signal });
  await expect(run).rejects.toMatchObject({ name: "AbortError" });
  const before = calls[0];
  spin(20);
  expect(calls[0]).toBe(before);
});

test.each(["Node", "a browser"])("timers run during the work, as in %s", async (place) => {
  if (place !== "Node") vi.stubGlobal("setImmediate", undefined);
  const run = runTasks(1e5, () => spin(1), ignore, { signal: AbortSignal.timeout(30) });
  await expect(run.finally(vi.unstubAllGlobals)).rejects.toMatchObject({ name: "TimeoutError" });
});
