import type { Assessment } from "../assessment.js";
import { PENCINA_2008, PENCINA_2011 } from "../citations.js";
import type { Measure } from "../measure.js";
import { constant, minus } from "../quantity.js";
import { meanAmong } from "./mean-risk.js";

const RECLASSIFYING = { reads: "cohort", needs: ["risk", "ipw"], compares: true, closedForm: true } as const;

const MEANINGS = {
  both: "It is the net share of cases whose risk moves up from the reference's, plus that of controls whose risk moves down.",
  cases: "It is the share of cases whose risk moves up, less the share whose risk moves down.",
  controls: "It is the share of controls whose risk moves down, less the share whose risk moves up.",
};

/**
 * The net share of cases whose risk rises from the reference's, plus that of controls whose risk falls (Pencina et al.
 * 2011), or one of those two parts. With `limits`, only a move to another category counts.
 */
export function netReclassification(part: "both" | "cases" | "controls", limits?: readonly number[]): Measure {
  return {
    ...RECLASSIFYING,
    name: "nri",
    about: {
      label: `net reclassification improvement${part === "both" ? "" : ` in ${part}`}`,
      sentence: MEANINGS[part],
      citations: [PENCINA_2011],
    },
    restsOn: part,
    // Without categories nobody stays, so the other step is from up to down.
    stride: limits ? 1 : 2,
    better: "higher",
    compute(assessment, reference) {
      const [now, before] = [assessment, reference].map((at) => (limits ? categorise(at, limits) : at.risk));
      const moves = assessment.scratch("moves");
      for (let i = 0; i < moves.length; i++) moves[i] = +(now[i] > before[i]) - +(now[i] < before[i]);
      const netRise = (among: "cases" | "controls") =>
        part === "both" || part === among ? meanAmong(assessment, among, moves) : constant(0);
      return minus(netRise("cases"), netRise("controls"));
    },
  };
}

/** The cells of the reclassification table: the share of cases, and of controls, in each pair of categories. */
export function reclassificationTable(limits: readonly number[]): Measure[] {
  const labels = [0, ...limits].map((limit, k) => `${limit}–${limits[k] ?? 1}`);
  const cell = (among: "cases" | "controls", from: number, to: number): Measure => ({
    ...RECLASSIFYING,
    name: "reclassification",
    about: {
      label: "reclassification",
      sentence: "It gives the shares of cases and of controls who move between categories of risk.",
      citations: [PENCINA_2008],
    },
    restsOn: among,
    range: [0, 1],
    fields: { among, from: labels[from], to: labels[to] },
    compute(assessment, reference) {
      const [now, before] = [categorise(assessment, limits), categorise(reference, limits)];
      const inCell = assessment.scratch("moves");
      for (let i = 0; i < inCell.length; i++) inCell[i] = +(before[i] === from) * +(now[i] === to);
      return meanAmong(assessment, among, inCell);
    },
  });
  return (["cases", "controls"] as const).flatMap((among) =>
    labels.flatMap((_, from) => labels.map((_, to) => cell(among, from, to))),
  );
}

/** How many of the limits each subject's risk exceeds. */
function categorise(assessment: Assessment, limits: readonly number[]): Float64Array {
  const key = `categories ${limits.join()}`;
  return assessment.once(key, () => {
    const { risk } = assessment;
    const categories = assessment.scratch(key).fill(0);
    for (const limit of limits) for (let i = 0; i < risk.length; i++) categories[i] += +(risk[i] > limit);
    return categories;
  });
}
