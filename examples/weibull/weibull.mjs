// The Weibull proportional hazards model, whose cumulative hazard is exp(intercept + shape·log t + β′y).
// It imports nothing: tdroc hands it the parts that its own models are made of.

/** @type {(kit: typeof import("@tdroc/models").modelKit) => import("@tdroc/models").Model} */
export default function weibull(kit) {
  const { checkColumns, checkEvents, combineColumns, crossProduct, dot, dotColumns, linearPredictor } = kit;
  const { INTERCEPT, newton, originalCoefficients, standardise, TdrocError } = kit;

  function predictor(coefficients, { intercept, shape }) {
    const score = (covariates) => linearPredictor(covariates, coefficients);
    const risk = (covariates, horizon) =>
      score(covariates).map((value) => -Math.expm1(-Math.exp(intercept + shape * Math.log(horizon) + value)));
    return { score, risk };
  }

  return {
    name: "weibull",
    about: {
      label: "Weibull model",
      sentence: "A Weibull proportional hazards model was fitted by maximum likelihood.",
    },
    ratio: "hazard ratio",

    // This runs once. The function that it returns runs for each fold and replicate.
    prepare({ cohort, covariates }) {
      if (cohort.time[0] <= 0) throw new TdrocError("bad-value", "The weibull model needs positive times.");
      const design = standardise(covariates);
      const logTime = standardise({ names: ["log(time)"], columns: [cohort.time.map(Math.log)] });
      const columns = [new Float64Array(cohort.size).fill(1), ...logTime.columns, ...design.columns];

      return (weights) => {
        checkEvents(cohort, weights);
        checkColumns(design, weights);
        const observed = weights.map((weight, i) => weight * cohort.status[i]);
        const totals = dotColumns(columns, observed);
        const events = totals[0];
        const expected = new Float64Array(cohort.size);
        const likelihood = {
          terms: [INTERCEPT, "log(time)", ...covariates.names],
          evaluate(point, gradient) {
            combineColumns(columns, point, expected).forEach((log, i) => (expected[i] = weights[i] * Math.exp(log)));
            const fitted = dotColumns(columns, expected);
            gradient.set(totals.map((total, j) => total - fitted[j]));
            gradient[1] += events / point[1];
            this.curvature = events / point[1] ** 2;
            return dot(totals, point) + events * Math.log(point[1]) - fitted[0];
          },
          information(into) {
            crossProduct(columns, expected, into)[columns.length + 1] += this.curvature;
          },
        };
        const { parameters } = newton(
          likelihood,
          Float64Array.from(columns, (_, j) => +(j === 1)),
        );

        const coefficients = originalCoefficients(parameters.slice(2), design.scales);
        const shape = parameters[1] / logTime.scales[0];
        const intercept = parameters[0] - shape * logTime.means[0] - dot(coefficients, design.means);
        return { ...predictor(coefficients, { intercept, shape }), coefficients, save: () => ({ intercept, shape }) };
      };
    },

    restore({ coefficients, parameters }) {
      if (Number.isFinite(parameters?.intercept) && parameters.shape > 0) return predictor(coefficients, parameters);
      throw new TdrocError("bad-file", "A saved weibull model needs an intercept and a positive shape.");
    },
  };
}
