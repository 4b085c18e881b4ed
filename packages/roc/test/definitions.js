// The definitions, written as plainly as possible, in quadratic time.
const sumOf = (items, term) => items.reduce((sum, item) => sum + term(item), 0);
export const beats = (x, y) => (x > y ? 1 : x === y ? 0.5 : 0);

export function subjectsOf({ time, event, entry, weights, marker, risk }) {
  return time.map((x, i) => ({
    x,
    status: event[i],
    entry: entry?.[i] ?? -1,
    w: weights?.[i] ?? 1,
    y: marker[i],
    r: risk?.[i],
  }));
}

/** G(u), or G(u−) if `before`. */
export function uncensored(subjects, u, before) {
  const times = new Set(
    subjects.filter(({ x, status }) => status === 0 && (before ? x < u : x <= u)).map(({ x }) => x),
  );
  return [...times].reduce((product, s) => {
    const later = sumOf(subjects, ({ x, w }) => (x > s ? w : 0));
    return (product * later) / (later + sumOf(subjects, ({ x, status, w }) => (x === s && status === 0 ? w : 0)));
  }, 1);
}

/** The subjects with their case, control and whole masses a, c and m. */
export function withMasses(subjects, t, competing) {
  return subjects.map((subject) => {
    const { x, status, w } = subject;
    const isControl = x > t || (x === t && status === 0);
    const m = isControl ? w / uncensored(subjects, t, true) : status > 0 ? w / uncensored(subjects, x, true) : 0;
    const a = x <= t && status === 1 ? m : 0;
    return { ...subject, m, a, c: !isControl && competing === "exclude" ? 0 : m - a };
  });
}

export function measuresOf(all) {
  const [A, C, M, W] = ["a", "c", "m", "w"].map((mass) => sumOf(all, (s) => s[mass]));
  const ratesOf = (isPositive) => ({
    tpr: sumOf(all, (s) => s.a * isPositive(s)) / A,
    fpr: sumOf(all, (s) => s.c * isPositive(s)) / C,
    ppv: sumOf(all, (s) => s.a * isPositive(s)) / sumOf(all, (s) => s.m * isPositive(s)),
    npv: sumOf(all, (s) => s.c * !isPositive(s)) / sumOf(all, (s) => s.m * !isPositive(s)),
  });
  const named = (where, rates) =>
    Object.fromEntries(Object.entries(rates).map(([name, value]) => [`${name}@${where}`, value]));
  const cutoffs = [...new Set(all.map(({ y }) => y))].sort((a, b) => b - a);
  const quantile = cutoffs.findLast((y) => sumOf(all, (s) => s.w * (s.y <= y)) >= 0.7 * W);
  const gaps = cutoffs.map((cutoff) => ratesOf((s) => s.y > cutoff)).map(({ tpr, fpr }) => tpr - fpr);
  // Reads the path of one mass where that of another reaches x.
  const along = (read, by, x) => {
    const shares = (mass) =>
      [...cutoffs, -Infinity].map((y) => sumOf(all, (s) => s[mass] * (s.y > y)) / sumOf(all, (s) => s[mass]));
    const [xs, ys] = [shares(by), shares(read)];
    const k = xs.findIndex((share) => share > x);
    return ys[k - 1] + ((ys[k] - ys[k - 1]) * (x - xs[k - 1])) / (xs[k] - xs[k - 1]);
  };
  const brier = sumOf(all, ({ a, m, r }) => a * (1 - r) ** 2 + (m - a) * r ** 2) / M;
  const [itp, ifp] = [sumOf(all, (s) => s.a * s.r) / A, sumOf(all, (s) => s.c * s.r) / C];
  const netBenefit = (x) => sumOf(all, ({ a, m, r }) => (r > x) * (a - ((m - a) * x) / (1 - x))) / M;
  return {
    auc: sumOf(all, (i) => sumOf(all, (j) => i.a * j.c * beats(i.y, j.y))) / (A * C),
    prevalence: A / M,
    ...named(
      "cutoff=0.5",
      ratesOf((s) => s.y > 0.5),
    ),
    ...named(
      "risk=0.3",
      ratesOf((s) => s.r > 0.3),
    ),
    ...named(
      "quantile=0.7",
      ratesOf((s) => s.y > quantile),
    ),
    "tpr@fpr=0.213": along("a", "c", 0.213),
    "fpr@tpr=0.817": along("c", "a", 0.817),
    "pcf@fraction=0.213": along("a", "w", 0.213),
    "pnf@fraction=0.817": along("w", "a", 0.817),
    youden: Math.max(...gaps),
    "youden-cutoff": cutoffs[gaps.indexOf(Math.max(...gaps))],
    brier,
    ipa: 1 - brier / ((A / M) * (1 - A / M)),
    itp,
    ifp,
    mrd: itp - ifp,
    oe: A / M / (sumOf(all, (s) => s.w * s.r) / W),
    "nb@risk=0.3": netBenefit(0.3),
    "nb@risk=prevalence": netBenefit(A / M),
  };
}

export function concordanceOf(all, t, { uno, competing }) {
  let [concordant, comparable] = [0, 0];
  const g = (s) => (uno ? uncensored(all, s.x, true) : 1);
  for (const i of all.filter(({ x, status }) => status === 1 && x <= t)) {
    for (const j of all.filter(({ entry }) => entry < i.x)) {
      const isLater = j.x > i.x || (j.x === i.x && j.status === 0);
      if (!isLater && !(j.status > 1 && competing !== "exclude")) continue;
      const weight = (i.w * j.w) / (g(i) * g(isLater ? i : j));
      concordant += weight * beats(i.y, j.y);
      comparable += weight;
    }
  }
  return concordant / comparable;
}

export function incidentConcordanceOf(all, t, hazardOf) {
  let [survival, weighted, weights] = [1, 0, 0];
  for (const s of [...new Set(all.map(({ x }) => x))].filter((x) => x <= t).sort((a, b) => a - b)) {
    const atRisk = all.filter(({ entry, x }) => entry < s && s <= x);
    const controls = atRisk.filter(({ x, status }) => x > s || status === 0);
    const [R, C] = [sumOf(atRisk, (i) => i.w), sumOf(controls, (i) => i.w)];
    const weight = survival * (sumOf(atRisk, (i) => i.w * (i.x === s && i.status === 1)) / R) * survival * (C / R);
    survival *= C / R;
    if (weight === 0) continue;
    const pairs = sumOf(atRisk, (i) => sumOf(controls, (j) => i.w * hazardOf(i) * j.w * beats(i.y, j.y)));
    weighted += (weight * pairs) / (sumOf(atRisk, (i) => i.w * hazardOf(i)) * C);
    weights += weight;
  }
  return weighted / weights;
}
