import { DESIGN_NAMES } from "@tdroc/designs/internal";
import { MEASURE_NAMES, METHODS, parseHorizons, type Score } from "@tdroc/evaluate";
import { choice, integer, list, number, parseInteger, repeatable, text, toggle } from "./kinds.js";
import { group, into, required, type Option } from "./option.js";

/** A score as the command line gives it: a saved model is still a path. */
export type ScoreOption = Score | { readonly load: string };

/** Which columns say what happened to each subject. */
export const OUTCOME = group("Outcome", {
  time: required(text("COL", "the column of follow-up times")),
  event: required(text("COL", "the column of statuses: 0, false or no is censored; 1, true or yes is the event")),
  cause: text("V", "the status of interest; other values that are not censoring are competing events"),
  censored: list(text("V", "the statuses that mean censoring (default 0)")),
  entry: text("COL", "the column of entry times, for delayed entry"),
  weights: text("COL", "the column of sampling weights"),
});

const horizons: Option<number[]> = {
  placeholder: "T,…",
  help: "the horizons, in the unit of the follow-up times; `FROM:TO:STEP` gives a grid",
  parse: (value) => parseHorizons(value),
};

/** When, and in whom, the results are taken. */
export const HORIZONS = group("Horizons and groups", {
  at: horizons,
  by: text("COL", "give the results within each group of this column"),
});

const score = (placeholder: string, help: string, parse: (text: string) => ScoreOption) =>
  into("scores", repeatable(placeholder, help, parse));

/** What is evaluated. The scores keep their order across these options. */
export const SCORES = group("Scores (repeatable; the first is the reference for differences)", {
  marker: score("COL", "a column whose higher values mean higher risk; `--marker=-COL` reverses it", (marker) => ({
    marker,
  })),
  risk: score("COL", "a column of risks predicted elsewhere, or one for each horizon: `'p1@365,p5@1825'`", (risk) => ({
    risk,
  })),
  model: score(
    "KIND:TERMS",
    "a model to fit, such as `'cox:age+log(bili)'`. The kinds are `cox`, `po`, `transform`, `aft`, `rank`, `logistic`, " +
      "`prentice`, `self-prentice`, `clogit` and `npmle`. Terms may use `log(x)`, `sqrt(x)`, `factor(x)`, " +
      "`rcs(x, knots)`, `a:b` and `a*b`; put an odd name in backquotes",
    (model) => ({ model }),
  ),
  load: score("FILE", "a model from `tdroc fit --save`, validated as it stands", (load) => ({ load })),
});

/** How the models are fitted. */
export const MODELS = group("Models", {
  ties: choice("RULE", ["efron", "breslow"], "tied event times in a Cox fit: `efron` (default) or `breslow`"),
  r: number("R", "the index of a `transform` model: 0 is proportional hazards, 1 is proportional odds"),
  solver: choice(
    "NAME",
    ["npmle", "ee", "gehan", "buckley-james"],
    "for `transform`, `npmle` (default) or `ee` (estimating equations); for `aft`, `gehan` (default) or `buckley-james`",
  ),
  link: choice(
    "NAME",
    ["logit", "cloglog", "probit"],
    "the link of `logistic`: `logit` (default), `cloglog` or `probit`",
  ),
  censoring: text("TERMS", "take censoring weights from a Cox model on these terms, instead of Kaplan–Meier"),
  plugin: into(
    "plugins",
    repeatable("FILE", "a module whose default export is a model, a measure or an array of them; repeatable", String),
  ),
});

/** How accuracy is estimated, and who counts as a case and as a control. */
export const ESTIMATOR = group("Estimator", {
  method: list(
    choice(
      "NAME",
      METHODS,
      "`ipw` (default: censoring weights), `km` (Kaplan–Meier in each subset), `nne` or `cna` (kernel-weighted " +
        "Kaplan–Meier or Nelson–Aalen), or `model` (the model's own risks); several are set side by side",
    ),
  ),
  span: number("S", "for `nne` and `cna`, the half-width of the window, as a share of the subjects"),
  window: choice(
    "NAME",
    ["rank", "symmetric", "asymmetric"],
    "the window of a span: `rank` (default), `symmetric` or `asymmetric`",
  ),
  bandwidth: number("H", "for `nne` and `cna`, a bandwidth instead of a span"),
  kernel: choice(
    "NAME",
    ["gaussian", "epanechnikov", "uniform"],
    "the kernel of a bandwidth: `gaussian` (default), `epanechnikov` or `uniform`",
  ),
  cases: choice(
    "KIND",
    ["cumulative", "incident"],
    "cases have the event by the horizon (`cumulative`, default) or at it (`incident`)",
  ),
  controlsAfter: number("TAU", "controls are free of events beyond this fixed time, instead of beyond the horizon"),
  competing: choice(
    "RULE",
    ["controls", "exclude"],
    "subjects with a competing event are `controls` (default), or `exclude` them",
  ),
  markerFit: choice(
    "KIND",
    ["spline", "linear", "local"],
    "how a marker is turned into a risk where one is needed: `spline` (default), `linear` or `local`",
  ),
});

/** What is measured. */
export const MEASURES = group("Measures", {
  measure: into(
    "measures",
    list(
      text(
        "M",
        "`name` or `name@key=value`, as in `auc` (default), `tpr@fpr=0.1`, `ppv@cutoff=2`, `nb@risk=0.2`, " +
          `\`pcf@fraction=0.2\` or \`nri@risk=0.1/0.3\`. The names are ${MEASURE_NAMES.map((name) => `\`${name}\``).join(", ")}`,
      ),
    ),
  ),
});

/** How the intervals are made. */
export const INTERVALS = group("Intervals", {
  ci: choice(
    "KIND",
    ["auto", "influence", "perturb", "bootstrap", "none"],
    "`influence`, `perturb`, `bootstrap`, `none`, or `auto` (default): a closed form where one covers all that was " +
      "estimated, and otherwise `perturb`",
  ),
  level: number("L", "the level of the intervals (default 0.95)"),
  replicates: integer("B", "the number of replicates (default 1000)"),
  seed: integer("S", "the seed of all that is random (default 1)"),
  threads: integer("N", "the number of threads (default: all cores); it changes no digit"),
});

/** Intervals for several results at once. */
const BANDS = group("Intervals", {
  bands: toggle("make the intervals hold simultaneously over the horizons and groups"),
});

const folds: Option<number | "none"> = {
  placeholder: "K",
  help: "the number of folds, or `none` (default: 5 if a `--model` has more than one coefficient)",
  parse: (value, flag) => (value === "none" ? value : parseInteger(value, `${flag}, unless it is none,`)),
};

/** How fitted models are kept from flattering themselves. */
export const VALIDATION = group("Cross-validation", {
  cv: folds,
  cvRepeats: integer("R", "how often the folds are dealt afresh (default 10)"),
  folds: text("COL", "the column that gives each row's fold"),
});

/** How a sample was drawn from the cohort. */
export const DESIGN = group("Two-phase designs (FILE holds the whole cohort)", {
  design: choice("KIND", DESIGN_NAMES, "`cch` (case-cohort) or `ncc` (nested case-control)"),
  sampled: text("COL", "the column that is 1 for sampled subjects"),
  strata: list(text("COL", "for `cch`, the columns that, with case status, define the strata")),
  subcohort: text("COL", "for `cch`, the column that is 1 for members of the random subcohort"),
  controls: integer("M", "for `ncc`, the number of controls drawn for each case"),
  match: list(text("COL", "for `ncc`, the columns on which controls were matched")),
  set: text("COL", "for `ncc`, the column of each subject's matched sets, as in `4;17;52*`"),
  augment: text("TERMS", "rake the weights to these terms, which are known for everyone"),
  completeRows: toggle("analyse the complete rows as a cohort, even if they look like a case-control sample"),
});

/** How the data file is read. */
export const INPUT = group("Input", {
  sheet: text("NAME", "the sheet of a workbook, by name or number (default: the first that has the columns)"),
  encoding: text("NAME", "the encoding of a text file, such as `windows-1252` (default UTF-8)"),
  delimiter: text(
    "CHAR",
    "the character between values, or `comma`, `semicolon`, `tab` or `space` (default: detected)",
  ),
  decimal: choice("CHAR", [".", ","], "the decimal mark, `.` or `,` (default: detected)"),
});

/** Where the results go. */
export const OUTPUT = group("Output", {
  format: choice(
    "NAME",
    ["table", "csv", "json"],
    "`table`, `csv` or `json` (default: by the ending of `--out`, or else `table`)",
  ),
  out: text("FILE", "write the results to this file, instead of standard output"),
});

/** Where a figure goes. */
export const PLOT = group("Output", { plot: text("FILE", "also draw the curves, as an SVG file") });

/** Options that change no result, so that any command takes them, whether or not it lists them. */
export const HARMLESS = { threads: INTERVALS.threads, cv: choice("none", ["none"], "no cross-validation") };

/** Every option that shapes an analysis of accuracy. */
export const ANALYSIS = {
  ...OUTCOME,
  ...HORIZONS,
  ...SCORES,
  ...ESTIMATOR,
  ...MODELS,
  ...INTERVALS,
  ...BANDS,
  ...VALIDATION,
  ...DESIGN,
  ...INPUT,
};
