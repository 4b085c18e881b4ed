import { groupBy } from "@tdroc/core/internal";
import type { CurveKind, Result, Row } from "@tdroc/evaluate";
import { accuracyPreamble, measureTables, SERIES } from "./accuracy.js";
import { estimateGrid, KEYS } from "./estimates.js";
import { titled, type GridColumn } from "./grid.js";
import { brief, rounded } from "./numbers.js";
import { keyBy, thinned } from "./series.js";

const MOST_POINTS = 60;

const axis = (head: string, field: "fpr" | "quantile" | "risk"): GridColumn<Row> => ({
  head,
  cell: (row) => rounded(row[field], { estimate: 1 }),
});

const CURVES: Record<Exclude<CurveKind, "auc">, { title: string; head: string; axes: GridColumn<Row>[] }> = {
  roc: {
    title: "ROC curve: true against false positive rate, where the riskier side of a cutoff is positive",
    head: "TPR",
    axes: [{ head: "cutoff", cell: (row) => brief(row.cutoff) }, axis("FPR", "fpr")],
  },
  ppv: {
    title: "PPV curve: the risk of those above each quantile of the score",
    head: "PPV",
    axes: [axis("quantile", "quantile")],
  },
  decision: {
    title: "Decision curve: the net benefit of treating those above each risk, all (nb-all) or none (nb-none)",
    head: "net benefit",
    axes: [KEYS.measure, axis("threshold", "risk")],
  },
  calibration: {
    title: "Calibration curve: observed against predicted risk",
    head: "observed",
    axes: [axis("predicted", "risk")],
  },
  predictiveness: {
    title: "Predictiveness curve: the predicted risk at each quantile",
    head: "risk",
    axes: [axis("quantile", "quantile")],
  },
};

/** The points of a curve, for people. A long curve is shown at evenly spaced points. */
export function curveText(kind: CurveKind, result: Result): string[] {
  const { rows, settings } = result;
  if (kind === "auc") return [...accuracyPreamble(result), ...measureTables(rows, settings)];
  const { title, head, axes } = CURVES[kind];
  const keys = [
    KEYS.landmark(settings),
    KEYS.group(settings),
    KEYS.time(settings),
    KEYS.score(settings),
    KEYS.method,
    ...axes,
  ];
  const curveOf = keyBy<Row>(...SERIES, "time");
  // The histogram beside a calibration curve is for plots.
  const [tenths, own] = [
    rows.filter(({ measure }) => measure === "observed-group"),
    rows.filter(({ measure }) => !["observed-group", "risk-share"].includes(measure)),
  ];
  const tables = [...groupBy(own, (row) => (row.curve ? row.reference : null))].flatMap(([reference, all]) => {
    if (reference === null) return measureTables(all, settings);
    const points = thinned(all, curveOf, MOST_POINTS);
    const ordered = [...groupBy(points, curveOf).values()].flat();
    const table = estimateGrid(ordered, { keys, head, level: settings.level, total: all.length });
    return titled(reference === undefined ? title : `Differences from ${reference} (score minus reference)`, table);
  });
  const inGroups =
    tenths.length > 0
      ? [titled("In tenths of predicted risk", estimateGrid(tenths, { keys, head, level: settings.level }))]
      : [];
  return [...accuracyPreamble(result), ...tables, ...inGroups];
}
