import { simulate } from "@tdroc/testing";

/** The curves at `horizon` and their variances, straight from the definitions, with every subject's influence kept. */
export function naiveCurves({ time, event, entry, weights }, horizon, { exponential = false } = {}) {
  const rows = time.map((exit, i) => ({
    exit,
    status: event[i],
    entry: entry?.[i] ?? -Infinity,
    weight: weights?.[i] ?? 1,
    influence: { survival: 0, cumhaz: 0, incidence: 0 },
  }));
  const total = (some) => some.reduce((sum, row) => sum + row.weight, 0);
  const eventTimes = rows.filter((row) => row.status > 0 && row.weight > 0 && row.exit <= horizon).map((r) => r.exit);
  let [survival, cumhaz, incidence, greenwood, aalen] = [1, 0, 0, 0, 0];
  for (const now of [...new Set(eventTimes)].sort((a, b) => a - b)) {
    const exposed = rows.filter((row) => row.entry < now && now <= row.exit);
    const atRisk = total(exposed);
    const hazard = total(exposed.filter((row) => row.exit === now && row.status > 0)) / atRisk;
    const causeHazard = total(exposed.filter((row) => row.exit === now && row.status === 1)) / atRisk;
    for (const { exit, status, weight, influence } of exposed) {
      const ofAny = (weight * (Number(exit === now && status > 0) - hazard)) / atRisk;
      const ofCause = (weight * (Number(exit === now && status === 1) - causeHazard)) / atRisk;
      Object.assign(influence, { ofAny, ofCause });
    }
    for (const { influence } of rows) {
      const { ofAny = 0, ofCause = 0 } = influence;
      influence.cumhaz += ofCause;
      influence.incidence += influence.survival * causeHazard + survival * ofCause;
      influence.survival = influence.survival * (1 - hazard) - survival * ofAny;
      influence.ofAny = influence.ofCause = 0;
    }
    const leaving = exponential ? -Math.expm1(-hazard) : hazard;
    incidence += (survival * leaving * causeHazard) / hazard;
    survival *= 1 - leaving;
    cumhaz += causeHazard;
    greenwood += hazard / (atRisk * (1 - hazard));
    aalen += causeHazard / atRisk;
  }
  const jackknife = (name) => Math.hypot(...rows.map((row) => row.influence[name]));
  const robust = { survival: jackknife("survival"), cumhaz: jackknife("cumhaz"), incidence: jackknife("incidence") };
  const survivalSe = survival > 0 ? survival * Math.sqrt(greenwood) : 0;
  const incidenceSe = event.includes(2) ? robust.incidence : survivalSe;
  const plain = { survival: survivalSe, cumhaz: Math.sqrt(aalen), incidence: incidenceSe };
  return { survival, cumhaz, incidence, robust, plain };
}

/** Every combination of ties, competing events, entry and weights, as [title, outcome, marker]. */
export function everyKindOfData(n) {
  return Array.from({ length: 16 }, (_, bits) => {
    const [ties, competing, late, weighted] = [1, 2, 4, 8].map((bit) => (bits & bit) > 0);
    const data = simulate(n, { seed: bits + 1, ties });
    const outcome = {
      time: data.time,
      event: competing ? data.status : data.event,
      cause: 1,
      entry: late ? data.entry : undefined,
      weights: weighted ? data.weight : undefined,
    };
    return [JSON.stringify({ ties, competing, late, weighted }), outcome, data.marker];
  });
}
