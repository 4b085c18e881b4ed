import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { commandLine } from "../src/index.js";

const plan = { time: "time", event: "status", scores: [{ marker: "bili" }] };

test("options are named as on the command line", () => {
  const scores = [{ marker: "-albumin" }, { model: "cox:age+log(bili)" }, { saved: "{}", label: "fit.json" }];
  const options = { cause: 2, at: [365, 730], measures: ["auc", "tpr@fpr=0.1"], cvRepeats: 2, bands: true };
  expect(commandLine("curve roc", "pbc.csv", { ...plan, scores, ...options, by: undefined, curves: ["roc"] })).toBe(
    "tdroc curve roc pbc.csv --time time --event status --marker=-albumin --model 'cox:age+log(bili)' --load fit.json " +
      "--cause 2 --at 365,730 --measure auc,tpr@fpr=0.1 --cv-repeats 2 --bands",
  );
});

test("a truth value is a status for --cause, and a switch elsewhere", () => {
  expect(commandLine("evaluate", "-", { ...plan, cause: false, censored: true, bands: false })).toMatch(
    / - .*bili --cause false --censored true$/,
  );
});

test("a file is not mistaken for an option", () => {
  expect(commandLine("report", "-a.csv", plan)).toContain("report ./-a.csv");
});

test.skipIf(process.platform === "win32")("a shell reads awkward names back unchanged", () => {
  for (const name of ["it's", "a b", "$HOME", "`x`", "a*", '"q"', "~", "é;\\"]) {
    const line = commandLine("report", name, { ...plan, time: name });
    const words = execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" }).split("\n");
    expect(words.slice(2, 5)).toEqual([name, "--time", name]);
  }
});
