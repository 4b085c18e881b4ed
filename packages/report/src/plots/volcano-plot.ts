import type { Result, Row } from "@tdroc/evaluate";
import { max } from "d3-array";
import { formatCount } from "../format.js";
import type { Naming } from "../naming.js";
import { roundDomain } from "./axis.js";
import type { Chart } from "./chart.js";
import { describeRow, splitBy } from "./facets.js";
import { figureChart } from "./figure.js";
import type { PlotPanel } from "./panel.js";

export type ScreenedRow = Row & { readonly sd?: number; readonly q?: number; readonly hazardRatioPerSd?: number };

const DISCOVERY = 0.05;
const MOST_LABELS = 12;

/** Each marker's evidence against its effect: a panel for the hazard ratio, and one for the AUC at each horizon. */
export function volcanoChart({ rows }: Result, naming: Naming): Chart {
  const tested = (rows as readonly ScreenedRow[]).filter(({ q }) => q !== undefined);
  const panels = splitBy(tested, ["measure", "group", "time"]).map((markers): PlotPanel => {
    const isRatio = markers[0].hazardRatioPerSd !== undefined;
    const points = markers
      .toSorted((a, b) => (a.p ?? 1) - (b.p ?? 1))
      .map(({ score = "", estimate, hazardRatioPerSd, p = 1, q = 1 }, rank) => ({
        x: hazardRatioPerSd ?? estimate ?? NaN,
        y: -Math.log10(Math.max(p, Number.MIN_VALUE)),
        label: q < DISCOVERY && rank < MOST_LABELS ? naming.name(score) : undefined,
        isFound: q < DISCOVERY,
      }));
    const found = points.filter(({ isFound }) => isFound);
    const reach = 1.15 * (max(points, ({ x }) => Math.abs(isRatio ? Math.log(x) : x - 0.5)) || 0.1);
    const domain = roundDomain([0, 1.05 * (max(points, ({ y }) => y) ?? 1)]);
    return {
      title: isRatio ? "Cox model" : `AUC, ${describeRow(markers[0], ["group", "time"], naming)}`,
      x: isRatio
        ? { label: "Hazard ratio per SD (log scale)", domain: [Math.exp(-reach), Math.exp(reach)], isLog: true }
        : { label: "Area under the ROC curve", domain: [Math.max(0.5 - reach, 0), Math.min(0.5 + reach, 1)] },
      y: { label: "−log₁₀ p", domain },
      series: [
        { name: `q ≥ ${DISCOVERY}`, cloud: points.filter(({ isFound }) => !isFound), colour: "#a6a6a6" },
        { name: `q < ${DISCOVERY}`, cloud: found },
      ],
      remarks: [`q < ${DISCOVERY}: ${formatCount(found.length)} of ${formatCount(points.length)}`],
      guides: [{ name: "", line: domain.map((y) => ({ x: isRatio ? 1 : 0.5, y })) }],
    };
  });
  return figureChart({ name: "Volcano plot", panels, note: "q: the false discovery rate (Benjamini–Hochberg)." });
}
