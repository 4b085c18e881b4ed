import { isTdrocError, LIMITS, TdrocError, TIME_UNITS, unlessFailed, type TimeUnit } from "@tdroc/core/internal";
import * as v from "valibot";
import { BUILT_IN_MODELS } from "../built-in.js";
import { fixTerms } from "../formula/learn.js";
import { parseFormula } from "../formula/parse.js";
import { strataNames, type Terms } from "../formula/terms.js";
import { withinFollowUp } from "../follow-up.js";
import type { Model, Predictor, SavedFit, Saving } from "../model.js";
import { indexesOf, onColumns } from "../selection/on-columns.js";
import { checkSaved, damagedModel, finiteSchema, risingSchema, savedHorizon } from "./schema.js";

/** The version of the file format that is written. Every earlier one stays readable. */
export const FORMAT = 2;

/** A model read back from its file. */
export interface LoadedModel {
  /** The kind of model, such as "cox". */
  readonly name: string;
  /** Its formula, with the levels and knots. Hand it to `expandTerms` to get the covariates of new subjects. */
  readonly terms: Terms;
  /** Gives their scores and risks. */
  readonly predictor: Predictor;
  /** Whether it was saved whole, and so must not be shared. */
  readonly exact?: boolean;
  /** Otherwise, the horizons at which its risks are exactly the fitted ones, if they are not so at all times. */
  readonly exactAt?: readonly number[];
  /** The unit of its times, if that is known. */
  readonly unit?: TimeUnit;
  /** The time after which it gives no risk. */
  readonly followUp?: number;
  /** The notes that were saved with it. */
  readonly about?: Readonly<Record<string, unknown>>;
}

/** The options of {@link loadModel}. */
export interface LoadOptions {
  /** Models of your own that the file may name. */
  readonly plugins?: readonly Model[];
}

/** Reads the text of a saved model, or of a Cox model typed in from a paper. Nothing in the file is run as code. */
export function loadModel(text: string, { plugins = [] }: LoadOptions = {}): LoadedModel {
  const json = parseFile(text);
  const file = checkSaved(fileSchema("fits" in json), json, "");
  const saving = savingOf(file.model, plugins);
  const terms = readTerms(file);
  const used = file.selected && indexesOf(file.selected, terms.names);
  if (used?.includes(-1)) throw damagedModel('"selected" must name columns of the formula');
  const read = (fit: FitFields) => {
    const restored = saving.restore(readFit(fit, file.selected ?? terms.names));
    return used ? onColumns(restored, used, terms.names.length) : restored;
  };
  const predictor =
    "fits" in file
      ? byHorizon(
          file.fits.map(({ horizon }) => horizon),
          file.fits.map(read),
        )
      : read(file);
  const { model: name, exact, exactAt, unit, followUp, about } = file;
  checkStrata(terms, "fits" in file ? undefined : file.parameters);
  return {
    name,
    terms,
    predictor: withinFollowUp(predictor, followUp, "The saved model's follow-up", unit),
    exact,
    exactAt,
    unit,
    followUp,
    about,
  };
}

/** The unit of a saved model's times, if its text gives one. Whatever else is wrong with it shows when it is loaded. */
export function savedUnit(text: string): TimeUnit | undefined {
  const { unit } = Object(unlessFailed(() => parseFile(String(text)))) as { unit?: unknown };
  return TIME_UNITS.find((known) => known === unit);
}

function parseFile(text: string): object {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw damagedModel(`it is not valid JSON (${(error as Error).message})`);
  }
  const { format } = Object(json) as { format?: unknown };
  if (format === 1 || format === FORMAT) return json as object;
  throw new TdrocError(
    "bad-file",
    typeof format === "number" && format > FORMAT
      ? `The saved model has format ${format}, and this version of tdroc reads up to ${FORMAT}. Install a newer tdroc.`
      : `The file is not a saved model: it lacks "format": ${FORMAT}. Make one with tdroc fit --save.`,
  );
}

function fileSchema(isTimeSpecific: boolean) {
  const distinct = <Item>() => v.check((items: Item[]) => new Set(items).size === items.length, "each must come once");
  const level = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
  const head = {
    format: v.number(),
    model: v.string(),
    about: v.optional(v.record(v.string(), v.unknown())),
    exact: v.optional(v.boolean()),
    exactAt: v.optional(v.array(finiteSchema())),
    unit: v.optional(v.picklist(TIME_UNITS)),
    followUp: v.optional(finiteSchema()),
    formula: v.string(),
    selected: v.optional(v.array(v.string())),
    levels: v.optional(v.record(v.string(), v.pipe(v.array(level), v.minLength(2), distinct<string>()))),
    knots: v.optional(v.record(v.string(), v.pipe(risingSchema(), v.minLength(3), distinct<number>()))),
  };
  const fit = { order: v.optional(v.array(v.string())), coefficients: v.unknown(), parameters: v.unknown() };
  const fits = v.pipe(v.array(v.strictObject({ horizon: finiteSchema(), ...fit })), v.nonEmpty());
  return isTimeSpecific ? v.strictObject({ ...head, fits }) : v.strictObject({ ...head, ...fit });
}

type FileFields = v.InferOutput<ReturnType<typeof fileSchema>>;

interface FitFields {
  readonly order?: readonly string[];
  readonly coefficients: unknown;
  readonly parameters: unknown;
}

/** How the model of that name is shared and restored: by a plug-in that can, or else as the built-in kind. */
export function savingOf(name: string, plugins: readonly Model[]): Saving {
  const plugin = plugins.find((model) => model.name === name && model.restore);
  if (plugin?.restore) return plugin as Saving;
  if (Object.hasOwn(BUILT_IN_MODELS, name)) return BUILT_IN_MODELS[name].saving;
  throw new TdrocError(
    "bad-file",
    `The saved model is of the kind "${name}", which is not built in. Give its plug-in, which needs restore(), with --plugin.`,
  );
}

function readTerms({ formula, levels = {}, knots = {} }: FileFields): Terms {
  const [levelsOf, knotsOf] = [new Map(Object.entries(levels)), new Map(Object.entries(knots))];
  try {
    return fixTerms(parseFormula(formula, { mostTerms: LIMITS.candidateTerms }), (variable) => {
      const { label, isFactor } = variable;
      const placed = knotsOf.get(label) ?? variable.knots;
      if (typeof placed === "number") throw damagedModel(`"knots" has no entry "${label}"`);
      if (isFactor && !levelsOf.has(label)) throw damagedModel(`"levels" has no entry "${label}"`);
      return placed ? { knots: placed } : levelsOf.has(label) ? { levels: levelsOf.get(label) } : {};
    });
  } catch (error) {
    if (!isTdrocError(error) || error.code === "bad-file") throw error;
    throw new TdrocError("bad-file", `The saved model is damaged. ${error.message}`, { cause: error });
  }
}

/** One baseline for all strata, or several for none, would give wrong risks without a word. */
function checkStrata(terms: Terms, parameters: unknown): void {
  const { baselines } = Object(parameters) as { baselines?: unknown[] };
  const count = strataNames(terms)?.length ?? 0;
  if (count > 0 ? baselines && baselines.length <= count : !baselines) return;
  throw damagedModel('strata() in the formula goes with "parameters.baselines", which has one for each stratum');
}

function readFit({ order, coefficients, parameters }: FitFields, names: readonly string[]): SavedFit {
  const terms = order ?? names;
  const given = Object.keys(Object(coefficients));
  if (given.length !== terms.length || terms.some((term) => !Object.hasOwn(Object(coefficients), term))) {
    const list = (items: readonly string[]) => items.map((item) => `"${item}"`).join(", ") || "none";
    throw damagedModel(`by its formula and levels, "coefficients" must have ${list(terms)}, but it has ${list(given)}`);
  }
  const valueOf = (term: string) => checkSaved(finiteSchema(), Object(coefficients)[term], `coefficients.${term}`);
  return { names, parameters, coefficients: Float64Array.from(terms, valueOf) };
}

/** One predictor that hands each horizon to its own fit. */
function byHorizon(horizons: readonly number[], predictors: readonly Predictor[]): Predictor {
  const at =
    (method: "score" | "risk"): Predictor["risk"] =>
    (covariates, horizon) => {
      const k = savedHorizon(horizons, horizon);
      return predictors[k][method](covariates, horizons[k]);
    };
  return { scoreVaries: true, score: at("score"), risk: at("risk") };
}
