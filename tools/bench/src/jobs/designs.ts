import type { Columns } from "@tdroc/core";
import { samplingWeights } from "@tdroc/designs";
import { designSample, fit, type FitPlan } from "@tdroc/evaluate";
import type { Cohort } from "../data.js";
import { inR, type Job, type Side } from "../job.js";
import { modelOf, OUTCOME } from "./inputs.js";

const CONTROLS = 2;

/** Two-phase studies of a rare event. A size is that of the whole cohort. */
export const DESIGNS: readonly Job[] = [
  {
    name: "case-cohort-sample",
    work: "Case-cohort Cox fit with SEs, 10 terms, from the sample alone",
    sizes: [1e5],
    source: "rare",
    ours: {
      kind: "call",
      prepare(cohort) {
        const cohortSize = cohort.time.length;
        const isSampled = (_: number, row: number) => row < cohortSize / 20 || cohort.event[row] === 1;
        const sample = Object.entries(cohort).map(([name, column]) => [name, column.filter(isSampled)] as const);
        return firstCoefficient(Object.fromEntries(sample), modelOf("cox", 10), {
          design: "cch",
          sampled: undefined,
          cohortSize,
        });
      },
    },
    peers: [inR("case-cohort", "survival::cch")],
    target: 5,
  },
  {
    name: "prentice",
    work: "Prentice fit with SEs, 10 terms",
    sizes: [1e4, 1e5],
    source: "rare",
    ours: caseCohortFit("prentice", 10),
  },
  {
    name: "self-prentice",
    work: "Self–Prentice fit with SEs, 10 terms",
    sizes: [1e4, 1e5],
    source: "rare",
    ours: caseCohortFit("self-prentice", 10),
  },
  {
    name: "clogit",
    work: "Conditional logistic fit with SEs, 10 terms",
    sizes: [1e4, 1e5],
    source: "rare",
    ours: {
      kind: "call",
      prepare: (cohort) =>
        firstCoefficient({ ...cohort, ...nestedSample(cohort) }, modelOf("clogit", 10), { design: "ncc", set: "set" }),
    },
  },
  {
    name: "npmle",
    work: "Full-likelihood Cox fit, 2 terms, 30% sampled",
    sizes: [1000, 5000],
    source: "rare",
    ours: {
      kind: "call",
      prepare({ time, event, x1, x2 }) {
        let places = 0.3 * time.length - event.reduce((sum, status) => sum + status);
        const sampled = event.map((status) => status || Number(places-- > 0));
        return firstCoefficient({ time, event, x1, x2, sampled }, modelOf("npmle", 2), { design: "cch", ci: "none" });
      },
    },
  },
  {
    name: "ncc-weights",
    work: "Nested case-control weights",
    sizes: [1e5, 1e6],
    source: "rare",
    ours: {
      kind: "call",
      prepare({ time, event }) {
        const { sampled } = nestedSample({ time, event });
        return () => samplingWeights({ time, event, sampled, design: "ncc", controls: CONTROLS }).weights[0];
      },
    },
  },
];

/** A fit to the cases and a subcohort of 5%. The rows are independent draws, so the first ones are a random sample. */
export function caseCohortFit(kind: string, terms: number): Side {
  return {
    kind: "call",
    prepare(cohort) {
      const subcohort = cohort.event.map((_, row, all) => Number(row < all.length / 20));
      const sampled = cohort.event.map((status, row) => status || subcohort[row]);
      const design = { design: "cch", ...(kind !== "cox" && { subcohort: "subcohort" }) } as const;
      return firstCoefficient({ ...cohort, subcohort, sampled }, modelOf(kind, terms), design);
    },
  };
}

function nestedSample({ time, event }: Cohort) {
  const { rows } = designSample({ time, event }, { ...OUTCOME, design: "ncc", controls: CONTROLS });
  return { sampled: Float64Array.from(rows, (row) => row.sampled), set: rows.map((row) => row.set ?? "") };
}

function firstCoefficient(data: Columns, model: string, options: Partial<FitPlan>): () => Promise<number> {
  const plan = { ...OUTCOME, sampled: "sampled", scores: [{ model }], ...options };
  return async () => (await fit(data, plan)).rows.find(({ term }) => term === "x1")?.estimate ?? NaN;
}
