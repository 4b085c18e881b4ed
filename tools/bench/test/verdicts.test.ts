import { expect, test } from "vitest";
import { compareValues } from "../src/compare.js";
import { inR, tdroc } from "../src/job.js";
import { selectGroups } from "../src/jobs/index.js";
import { pageOf, tableOf } from "../src/table.js";
import { medianRun } from "../src/timing.js";

test("a known difference excuses only a gap of its size, on its kind of times", () => {
  const peer = inR("auc", "peer", { reason: "ties", tolerance: 1e-3, onlyTied: true });
  expect(compareValues(1, 1, peer, false)).toEqual({ agrees: true, text: "agree" });
  expect(compareValues(1.0002, 1, peer, true)).toEqual({ agrees: true, text: "2e-4 apart: ties" });
  expect(compareValues(1.0002, 1, peer, false).agrees).toBe(false);
  expect(compareValues(1.002, 1, peer, true).agrees).toBe(false);
  expect(compareValues(undefined, undefined, peer, true).agrees).toBe(false);
});

test("the warm-up is left out of the median, unless it is long", async () => {
  const runsOf =
    (...seconds) =>
    async () => ({ seconds: seconds.shift() });
  expect(await medianRun(runsOf(1.9, 0.5, 0.3, 0.4), false)).toEqual({ seconds: 0.4, firstSeconds: 1.9 });
  expect(await medianRun(runsOf(0.3, 0.25, 0.2, 0.1, 0.21), false)).toEqual({ seconds: 0.2, firstSeconds: 0.3 });
  expect(await medianRun(runsOf(3, 0.5), false)).toEqual({ seconds: 3 });
});

test("a row judges the target by the fastest peer, and shows any peer's disagreement", () => {
  const job = { name: "km", work: "curve", sizes: [100], ours: tdroc("survival"), peers: [], target: 2000 };
  const peers = [
    { name: "quick", seconds: 2, agrees: true, text: "agree" },
    { name: "slow", seconds: 9, agrees: false, text: "DISAGREE" },
  ];
  const line = {
    job,
    data: { source: "simulated", size: 100, tied: true },
    ours: { seconds: 0.5, firstSeconds: 0.7 },
    peers,
  };
  expect(tableOf([job]).row(line).split(/ {2,}/)).toEqual([
    "km",
    "100",
    "tied",
    "500 ms",
    "quick",
    "2 s",
    "4x",
    "2,000x MISSED",
    "DISAGREE",
  ]);
  expect(pageOf([line])).toMatch(/\| 4x \| \*\*2,000x\*\* \|\n\n- `km`: curve. On tied times, DISAGREE.$/);
});

test("jobs are chosen by name or by table, and the largest only when named", () => {
  const chosen = (...names) => selectGroups(names).flatMap(({ jobs }) => jobs.map(({ name }) => name));
  expect(chosen("large", "auc")).toEqual(["auc", "evaluate-large", "screen-large"]);
  expect(chosen()).not.toContain("evaluate-large");
  expect(() => chosen("acu")).toThrow(/acu/);
});
