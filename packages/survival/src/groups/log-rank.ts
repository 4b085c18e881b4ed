import type { GroupedSteps, GroupSteps } from "./group-steps.js";

/** The scores of a test that groups have the same incidence, with two ways to their covariance. */
export interface GroupScores {
  /** For each group, the weight of its events less that expected if the groups were alike. They add up to 0. */
  readonly scores: Float64Array;
  /** Their covariance if the groups are alike, row-major. It holds for independent subjects of weight 1. */
  nullCovariance(): Float64Array;
  /** The derivative of one group's score by each subject's weight, which gives a variance under any sampling. */
  derivatives(group: number): Float64Array;
}

/**
 * The log-rank test (Mantel 1966) or, where events compete, Gray's (1988). The score of group k is Σ (dₖ − d·Rₖ/R) over
 * the event times, where Rₖ = Yₖ(1 − Fₖ)/Sₖ also counts those whom a competing event has taken.
 */
export function logRankScores(steps: GroupedSteps): GroupScores {
  const { groups, times, data } = steps;
  const { hasCompeting, size } = data.cohort;
  const exposed = groups.map((group) => (hasCompeting ? subdistributionAtRisk(group) : group.atRisk));
  const allExposed = sumOf(exposed);
  const allEvents = sumOf(groups.map(({ events }) => events));
  const shareOf = (k: number, j: number) => (allExposed[j] > 0 ? exposed[k][j] / allExposed[j] : 0);
  const scores = Float64Array.from(groups, ({ events }, k) => {
    let score = 0;
    for (let j = 0; j < times.length; j++) if (allExposed[j] > 0) score += events[j] - allEvents[j] * shareOf(k, j);
    return score;
  });
  return {
    scores,
    nullCovariance: () => (hasCompeting ? grayCovariance(groups, allEvents) : hypergeometric(exposed, allEvents)),
    derivatives(k) {
      const into = new Float64Array(size);
      groups.forEach(({ atRisk, survival, incidence }, r) => {
        const by = steps.zeros();
        for (let j = 0; j < times.length; j++) {
          if (allExposed[j] === 0) continue;
          by.events[j] = +(r === k) - shareOf(k, j);
          const byExposed = (-allEvents[j] * by.events[j]) / allExposed[j];
          if (!hasCompeting) by.atRisk[j] = byExposed;
          else if (survival[j] > 0) {
            by.atRisk[j] = (byExposed * (1 - incidence[j])) / survival[j];
            by.incidence[j] = (-byExposed * atRisk[j]) / survival[j];
            by.survival[j] = (-byExposed * exposed[r][j]) / survival[j];
          }
        }
        steps.pullBack(r, by, into);
      });
      return into;
    },
  };
}

function subdistributionAtRisk({ atRisk, survival, incidence }: GroupSteps): Float64Array {
  return atRisk.map((weight, j) => (survival[j] > 0 ? (weight * (1 - incidence[j])) / survival[j] : 0));
}

function hypergeometric(atRisk: readonly Float64Array[], events: Float64Array): Float64Array {
  const count = atRisk.length;
  const covariance = new Float64Array(count * count);
  const all = sumOf(atRisk);
  for (let j = 0; j < events.length; j++) {
    const factor = (events[j] * tieFactor(events[j], all[j])) / all[j];
    for (let k = 0; k < count; k++) {
      for (let l = 0; l < count; l++)
        covariance[k * count + l] += factor * atRisk[k][j] * (+(k === l) - atRisk[l][j] / all[j]);
    }
  }
  return covariance;
}

/**
 * Equation 2.10 of Gray (1988). With hᵣ = Yᵣ/Sᵣ and the pooled incidence dF = d/Σh, an event in group r moves score k at
 * once by hₖ(δₖᵣ − hᵣ/Σh), and through Rᵣ by a multiple of `later`, the sum of that over later times against dF/(1 − F).
 */
function grayCovariance(groups: readonly GroupSteps[], events: Float64Array): Float64Array {
  const count = groups.length;
  const sizes = groups.map(({ atRisk, survival }) => atRisk.map((y, j) => (survival[j] > 0 ? y / survival[j] : 0)));
  const all = sumOf(sizes);
  const free = new Float64Array(events.length + 1).fill(1);
  for (let j = 0; j < events.length; j++) free[j + 1] = free[j] - (all[j] > 0 ? events[j] / all[j] : 0);

  const covariance = new Float64Array(count * count);
  const addSquare = (effects: Float64Array, variance: number) => {
    if (variance === 0) return;
    for (let k = 0; k < count; k++)
      for (let l = 0; l < count; l++) covariance[k * count + l] += variance * effects[k] * effects[l];
  };
  groups.forEach(({ atRisk, competing, survival }, r) => {
    const [later, effects] = [new Float64Array(count), new Float64Array(count)];
    for (let j = events.length - 1; j >= 0; j--) {
      const size = sizes[r][j];
      if (size === 0) continue;
      const ratio = survival[j + 1] > 0 ? free[j + 1] / survival[j + 1] : 0;
      addSquare(later, (ratio / size) ** 2 * competing[j] * tieFactor(competing[j], atRisk[j]));
      const step = events[j] / all[j];
      if (step === 0) continue;
      for (let k = 0; k < count; k++) {
        const direct = sizes[k][j] * (+(k === r) - size / all[j]);
        effects[k] = direct + (1 - ratio) * later[k];
        later[k] += (direct * step) / free[j];
      }
      addSquare(effects, (step / size) * tieFactor(events[j], all[j] * survival[j]));
    }
  });
  return covariance;
}

/** Tied events are drawn from the risk set without replacement. */
function tieFactor(events: number, atRisk: number): number {
  return events > 1 ? 1 - (events - 1) / (atRisk - 1) : 1;
}

function sumOf(arrays: readonly Float64Array[]): Float64Array {
  const total = new Float64Array(arrays[0].length);
  for (const values of arrays) for (let j = 0; j < total.length; j++) total[j] += values[j];
  return total;
}
