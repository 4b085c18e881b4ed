import { tmpdir } from "node:os";
import { join } from "node:path";
import { tdroc, type Job } from "../job.js";
import { modelOf } from "./inputs.js";

const COHORT = "--time time --event event --at 1";
const COX = `--model ${modelOf("cox", 5)}`;

const COMMANDS = {
  auc: "evaluate --marker m1 --marker m2",
  calibration: "evaluate --risk risk --measure brier,oe,calibration-slope,ici",
  cutoff: "evaluate --marker m1 --measure youden,youden-cutoff",
  concordance: "evaluate --marker m1 --measure c-uno,c-incident",
  "marker-risk": "evaluate --marker m1 --measure brier,nb@risk=0.2",
  km: "evaluate --marker m1 --method km",
  nne: "evaluate --marker m1 --method nne",
  gaussian: "evaluate --marker m1 --method nne --kernel gaussian",
  incident: "evaluate --marker m1 --cases incident",
  cox: `evaluate ${COX} --measure auc,brier`,
  apparent: `evaluate ${COX} --cv none`,
  risks: `fit ${COX}`,
  aft: `fit --model ${modelOf("aft", 2)}`,
  roc: "curve --marker m1",
  report: "report --marker m1 --marker m2",
};

/** Default intervals, set against the same command without any. They should cost at most four times as much. */
export const INTERVALS: readonly Job[] = Object.entries(COMMANDS).map(([name, line]) => {
  const [command, ...options] = line.split(" ");
  const out = command === "report" ? ["--out", join(tmpdir(), "tdroc-bench-report.html")] : [];
  const side = (...more: string[]) => {
    const own = tdroc([command, COHORT, ...options].join(" "), ...out, ...more);
    return command === "curve" ? { ...own, command: "curve roc" } : own;
  };
  return {
    name: `intervals-${name}`,
    work: `\`${line.replace("curve", "curve roc")}\``,
    sizes: [1e5],
    ours: side(),
    peers: [{ name: "`--ci none`", side: side("--ci", "none") }],
    mostCost: 4,
  };
});
