import type { Result } from "@tdroc/evaluate";
import type { TablePart } from "../document/document.js";
import { formatCount, formatLevel, formatWithInterval } from "../format.js";
import type { Naming } from "../naming.js";
import { asRatio } from "../plots/coefficient-plot.js";
import { describeRow, splitBy } from "../plots/facets.js";
import type { ScreenedRow } from "../plots/volcano-plot.js";
import { tableOf } from "./table.js";

const MOST_MARKERS = 20;

/** The markers with the smallest p, for the AUC at each horizon and for the Cox model. */
export function screeningTables({ rows, settings }: Result, naming: Naming): TablePart[] {
  const tested = (rows as readonly ScreenedRow[]).filter(({ q }) => q !== undefined);
  return splitBy(tested, ["measure", "group", "time"]).map((markers) => {
    const isRatio = markers[0].hazardRatioPerSd !== undefined;
    const quantity = isRatio ? "Hazard ratio per SD" : "AUC";
    const found = markers.filter(({ q = 1 }) => q < 0.05).length;
    return tableOf(markers.toSorted((a, b) => (a.p ?? 1) - (b.p ?? 1)).slice(0, MOST_MARKERS), {
      caption: `The markers with the smallest p: ${isRatio ? "Cox model" : `AUC, ${describeRow(markers[0], ["group", "time"], naming)}`}.`,
      columns: [
        { heading: "Marker", cell: ({ score = "" }) => naming.name(score) },
        {
          heading: `${quantity} (${formatLevel(settings)} CI)`,
          cell: (row) => formatWithInterval(isRatio ? asRatio(row, row.sd) : row),
        },
        { heading: "p", cell: ({ p }) => smallP(p) },
        { heading: "q", cell: ({ q }) => smallP(q) },
      ],
      notes: [
        `q is the false discovery rate (Benjamini–Hochberg). It is below 0.05 for ${formatCount(found)} of ${formatCount(markers.length)} markers.`,
      ],
    });
  });
}

/** Among thousands of tests, how far a p lies below 0.001 matters. */
function smallP(p: number | undefined): string | undefined {
  return p !== undefined && p < 0.001 ? p.toExponential(1).replace("-", "−") : p?.toFixed(3);
}
