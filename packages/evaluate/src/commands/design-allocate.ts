import { tooFewReason } from "@tdroc/core/distributions";
import { sum, TdrocError, toTable, type TableLike, type Warning } from "@tdroc/core/internal";
import {
  allocate,
  influenceSds,
  plannedErrors,
  stratumReplicates,
  type Allocation,
  type Design,
} from "@tdroc/designs/internal";
import { infer } from "../inference/infer.js";
import { checkValues } from "../plan/check-options.js";
import { omit } from "../plan/design-options.js";
import type { AllocatePlan } from "../plan/design-plans.js";
import { unusedDrawOptions } from "../plan/inference-plan.js";
import type { RunOptions } from "../plan/plan.js";
import { usage } from "../plan/usage.js";
import { openPilot, type Pilot } from "../planning/pilot.js";
import type { AllocationResult, AllocationRow } from "../results/design-results.js";
import { tidy, tidyWarnings } from "../results/tidy.js";
import { countsOf } from "../study/counts.js";
import { bySamplingWeight, type Units } from "../study/units.js";

/** With fewer sampled than this, the analysis will find too small a variance in a stratum. */
const THIN_SAMPLE = 10;

/**
 * The sampling fraction of each stratum that gives one measure or coefficient its least variance in a case-cohort
 * sample of a given size (Neyman's allocation). The table has the score for everybody, or for a pilot sample.
 * @example await designAllocate(table, { time: "time", event: "death", scores: [{ marker: "bili" }], at: [1826],
 *   strata: ["sex"], size: 150 })
 */
export async function designAllocate(
  data: TableLike,
  plan: AllocatePlan,
  run: Pick<RunOptions, "signal" | "onNotice"> = {},
): Promise<AllocationResult> {
  run.signal?.throwIfAborted();
  checkValues("design allocate", plan);
  if (plan.scores.length > 1) throw usage("A sample is planned for one score. Give just one.");
  const pilot = await openPilot(toTable(data), omit(plan, ["size", "allCases", "cv"]));
  const { study, design, inference } = pilot;
  const { labels, sizes } = design.strata;
  // A size that cannot be met is refused before any replicate is drawn.
  allocate(design.strata, new Float64Array(sizes.length), plan);
  const found: Found[] = [];
  for (const stratum of sizes.keys()) found.push(await underUnits(pilot, stratumUnits(pilot, stratum), run));
  const closed = found[0].ci === "influence";
  const unused = unusedDrawOptions(plan, !closed, false);
  const sds = Float64Array.from(found, ({ se }, l) => se * (closed ? 1 : stratumReplicates(design, l).scale));
  const allocation = allocate(design.strata, sds, plan);
  const fractions = labels.map((group, l): AllocationRow => ({
    measure: "fraction",
    group,
    estimate: allocation.fractions[l],
    cohort: sizes[l],
    size: allocation.sizes[l],
    sd: sds[l],
  }));
  const equivalent = equivalentSize(design, allocation, sds) ?? plan.size;
  return {
    rows: [
      ...fractions,
      ...(closed ? await errorRows(pilot, allocation, run) : []),
      { measure: "equivalent-size", estimate: equivalent },
    ],
    n: study.sample.cohort.size,
    counts: countsOf(study, [], []),
    warnings: tidyWarnings([...pilot.warnings, ...thinStrataWarnings(fractions), ...unused]),
    settings: tidy({
      ...pilot.settings,
      design: plan.design,
      sampled: plan.sampled,
      intervals: [closed ? "influence" : "perturb"],
      level: undefined,
      replicates: closed ? undefined : inference.replicates,
      seed: closed ? undefined : inference.seed,
    }),
    target: found[0].target,
    sizes: Object.fromEntries(labels.map((label, l) => [label, allocation.sizes[l]])),
  };
}

type Found = Awaited<ReturnType<typeof underUnits>>;

/** The pilot's estimate, and the standard error that it would have if its subjects varied as `units` say. */
async function underUnits({ estimand, inference }: Pilot, units: Partial<Units>, run: RunOptions) {
  const { findings, warnings } = await infer({ ...estimand, units: { ...estimand.units, ...units } }, inference, run);
  const [{ target, estimate, error, reason, sizes = {} }] = findings;
  if (error) return { target: { ...target.fields, estimate }, se: Math.sqrt(error.variance), ci: error.ci };
  const why = tooFewReason(sizes) ?? warnings.at(-1)?.message;
  throw new TdrocError("undefined-result", reason ?? `${why} Plan for another measure, or from a larger pilot.`);
}

/** Only the sample of one stratum varies, and the censoring curve is fixed. */
function stratumUnits({ study, design }: Pilot, stratum: number): Partial<Units> {
  const { size, weigh } = stratumReplicates(design, stratum);
  return {
    count: size,
    replicate: (multipliers) => ({ whole: study.whole.weights, sample: weigh(multipliers) }),
    variance: (derivatives) => influenceSds(design, bySamplingWeight(study, derivatives)[0])[stratum] ** 2,
  };
}

async function errorRows(pilot: Pilot, { fractions }: Allocation, run: RunOptions): Promise<AllocationRow[]> {
  const rowOf = async (measure: AllocationRow["measure"], planned: Float64Array, kind: "optimal" | "proportional") => {
    const variance: Units["variance"] = (derivatives) =>
      plannedErrors(pilot.design, planned, ...bySamplingWeight(pilot.study, derivatives))[kind] ** 2;
    return { measure, estimate: (await underUnits(pilot, { variance }, run)).se };
  };
  return [
    await rowOf("se-optimal", fractions, "optimal"),
    await rowOf("se-proportional", fractions, "proportional"),
    await rowOf(
      "se-full",
      fractions.map(() => 1),
      "optimal",
    ),
  ];
}

/**
 * The size of the proportional sample that is as precise, unless all are alike. Sampling adds the variance
 * Σ N s² (1/π − 1) to that of the cohort, which both share, so the SDs of the strata are all that is needed.
 */
function equivalentSize(
  { strata, twoPhase }: Design,
  { fractions }: Allocation,
  sds: Float64Array,
): number | undefined {
  const spreads = sds.map((sd, l) => strata.sizes[l] * sd ** 2);
  if (sum(spreads) === 0) return undefined;
  return (twoPhase.cohort.size * sum(spreads)) / sum(spreads.map((spread, l) => spread / fractions[l]));
}

function thinStrataWarnings(fractions: readonly AllocationRow[]): Warning[] {
  return fractions
    .filter(({ size = 0, cohort = 0 }) => size < Math.min(cohort, THIN_SAMPLE))
    .map(({ group, size }) => ({
      code: "thin-allocation",
      message:
        `Stratum ${group} gets only ${size} subjects, and with fewer than ${THIN_SAMPLE} the study's standard errors ` +
        "may be too small. Sample more of it, or use fewer --strata.",
    }));
}
