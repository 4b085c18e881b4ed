import { countThrough, dotColumns, gather } from "@tdroc/core/internal";
import { baselineAt } from "../baseline.js";
import { quadraticForm } from "../delta-method.js";
import { pickCovariates } from "../covariates.js";
import type { Covariates, Fit } from "../model.js";
import type { ByRises, CauseFit } from "./cause-fit.js";
import { hazardRatios, strataOf } from "./predictor.js";

/**
 * Under competing events a risk depends on every step of every baseline. To keep the cost linear, the baselines are
 * taken to rise together within each of some periods, shortest at the start, which changes a standard error by about
 * 1% or less. A large cohort has smooth baselines and needs fewer. With no more event times than periods, it is exact.
 */
const periodsFor = (subjects: number) => (subjects > 5000 ? 12 : 48);

/** The derivatives of a Cox model's risks by the weights of the fit. The cause of interest comes first. */
export function riskDerivatives(causes: readonly CauseFit[]): Required<Pick<Fit, "pullback" | "riskVariances">> {
  return {
    pullback(covariates, horizon, byRisk) {
      const byLogRatios = causes.map(() => new Float64Array(byRisk.length));
      const byRises = causes.map((): ByRises[] => []);
      const ratios = causes.map((cause) => hazardRatios(cause, covariates));
      for (const { stratum, positions } of strataOf(causes[0], covariates)) {
        const slopes = new RiskSlopes(causes, stratum, horizon);
        const { ends, byRise, byLogRatio } = slopes;
        const totals = new Float64Array(byRise.length);
        for (let j = 0; j < positions.length; j++) {
          const i = positions[j];
          if (byRisk[i] === 0) continue;
          slopes.moveTo(ratios, i);
          for (let at = 0; at < totals.length; at++) totals[at] += byRisk[i] * byRise[at];
          for (let c = 0; c < causes.length; c++) byLogRatios[c][i] = byRisk[i] * byLogRatio[c];
        }
        byRises.forEach((own, c) => own.push({ stratum, ends, slopes: totals.subarray(c * ends.length) }));
      }
      return causes
        .map((cause, c) => cause.pullback(dotColumns(cause.centred(covariates), byLogRatios[c]), byRises[c]))
        .reduce((total, part) => total.map((value, i) => value + part[i]));
    },

    riskVariances(covariates, horizon, covarianceOf) {
      const ofCoefficients = causes.flatMap((cause) => cause.influence());
      const all = causes.map((cause) => hazardRatios(cause, covariates));
      const variances = new Float64Array(all[0].length);
      for (const { stratum, positions } of strataOf(causes[0], covariates)) {
        const slopes = new RiskSlopes(causes, stratum, horizon);
        const { ends } = slopes;
        const ofRises = causes.flatMap((cause) =>
          ends.map((_, m) => cause.pullback(undefined, [{ stratum, ends, slopes: ends.map((_, k) => +(k === m)) }])),
        );
        const covariance = covarianceOf([...ofRises, ...ofCoefficients]);
        const ratios = all.map((each) => gather(each, positions));
        const centred = centredTerms(causes, pickCovariates(covariates, positions));
        const gradient = new Float64Array(ofRises.length + centred.length);
        for (let j = 0; j < positions.length; j++) {
          slopes.moveTo(ratios, j);
          gradient.set(slopes.byRise);
          for (let k = 0; k < centred.length; k++) {
            gradient[ofRises.length + k] = slopes.byLogRatio[centred[k].cause] * centred[k].column[j];
          }
          variances[positions[j]] = quadraticForm(covariance, gradient);
        }
      }
      return variances;
    },
  };
}

function centredTerms(causes: readonly CauseFit[], covariates: Covariates) {
  return causes.flatMap((fit, cause) => fit.centred(covariates).map((column) => ({ cause, column })));
}

/** One subject's derivatives of the risk, by the log hazard ratio of each cause and by its baseline's rise in each period. */
class RiskSlopes {
  readonly ends: number[];
  readonly byLogRatio: Float64Array;
  /** By cause, and within that by period. */
  readonly byRise: Float64Array;
  private readonly rises: Float64Array;
  private readonly gains: Float64Array;
  private readonly ownSlopes: Float64Array;
  private readonly sharedSlopes: Float64Array;

  constructor(causes: readonly CauseFit[], stratum: number, horizon: number) {
    const baselines = causes.map((cause) => cause.baseline(stratum));
    const passed = (times: ArrayLike<number>) => Array.from(times).slice(0, countThrough(times, horizon));
    const ends = (this.ends =
      causes.length === 1
        ? [horizon]
        : periodEnds(
            baselines.flatMap(({ times }) => passed(times)),
            periodsFor(causes[0].weights.length),
          ));
    this.rises = Float64Array.from(
      baselines.flatMap((each) =>
        ends.map((end, m) => baselineAt(each, end) - (m > 0 ? baselineAt(each, ends[m - 1]) : 0)),
      ),
    );
    this.byLogRatio = new Float64Array(causes.length);
    this.byRise = new Float64Array(this.rises.length);
    [this.gains, this.ownSlopes, this.sharedSlopes] = [0, 1, 2].map(() => new Float64Array(ends.length));
  }

  /** A period with the hazards hᶜ, of sum h, adds S·h¹·φ(h) to the risk, where φ(h) = (1 − e⁻ʰ)/h, and scales all that follows by e⁻ʰ. */
  moveTo(ratios: readonly Float64Array[], subject: number): void {
    const { rises, gains, ownSlopes, sharedSlopes, byRise, byLogRatio } = this;
    const count = gains.length;
    for (let m = 0, survival = 1; m < count; m++) {
      const own = ratios[0][subject] * rises[m];
      let hazard = own;
      for (let c = 1; c < ratios.length; c++) hazard += ratios[c][subject] * rises[c * count + m];
      const left = Math.exp(-hazard);
      const isSmall = hazard < 1e-4;
      const share = isSmall ? 1 - hazard / 2 + (hazard * hazard) / 6 : (1 - left) / hazard;
      gains[m] = survival * own * share;
      ownSlopes[m] = survival * share;
      sharedSlopes[m] = survival * (isSmall ? own * (hazard / 3 - 1 / 2) : (own / hazard) * (left - share));
      survival *= left;
    }
    for (let c = 0; c < ratios.length; c++) {
      const ratio = ratios[c][subject];
      let total = 0;
      for (let m = count - 1, later = 0; m >= 0; later += gains[m--]) {
        const slope = ratio * ((c === 0 ? ownSlopes[m] : 0) + sharedSlopes[m] - later);
        byRise[c * count + m] = slope;
        total += slope * rises[c * count + m];
      }
      byLogRatio[c] = total;
    }
  }
}

function periodEnds(eventTimes: number[], periods: number): number[] {
  const times = Float64Array.from(eventTimes).sort();
  const distinct = times.filter((time, k) => time !== times[k - 1]);
  if (distinct.length <= periods) return [...distinct];
  const reach = (m: number) => Math.ceil(distinct.length * ((m + 1) / periods) ** 2);
  return [...new Set(Array.from({ length: periods }, (_, m) => distinct[reach(m) - 1]))];
}
