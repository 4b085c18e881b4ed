import { checkHorizon, TdrocError, type TimeUnit } from "@tdroc/core/internal";
import { followUpOf } from "../follow-up.js";
import type { Terms } from "../formula/terms.js";
import type { Fit, FittedSubjects, Model, SharedFit } from "../model.js";
import { indexesOf, pickColumns } from "../selection/on-columns.js";
import { selectedTerms } from "../selection/selected-terms.js";
import { checkHorizonsApart, FEWEST, followUpRange, tooFew } from "./coarsen.js";
import { FORMAT, loadModel, savingOf } from "./load.js";

/** A fitted model to save. What `cox` or `fitModel` returns is one. */
export interface ModelToSave {
  /** The kind of model. */
  readonly model: Model;
  /** Its formula, with the levels and knots. */
  readonly terms: Terms;
  /** The fit. A time-specific model has one for each of `horizons`. */
  readonly fit: Fit | readonly Fit[];
  /** The horizons at which its risks must be exact. `logistic` and `rank` have risks at no others. */
  readonly horizons?: readonly number[];
  /** Whom it was fitted to. Only an `exact` file can do without. */
  readonly subjects?: FittedSubjects;
  /** Keeps every step of the baseline, from which subjects can be recovered. Do not share such a file. Default: false. */
  readonly exact?: boolean;
  /** The unit of its times, so that horizons in another can be converted. */
  readonly unit?: TimeUnit;
  /** Notes for readers of the file. They play no part in prediction. */
  readonly about?: Readonly<Record<string, unknown>>;
}

/**
 * A model as versioned, readable JSON for {@link loadModel}. It gives no subject away: each step of a baseline rests on
 * at least five events, so risks are exact at the `horizons` and interpolated between them.
 */
export function saveModel(given: ModelToSave): string {
  const { model, terms, fit, horizons = [], subjects, exact, unit, about, selected } = withoutUnselected(given);
  const fits = [fit].flat();
  horizons.forEach(checkHorizon);
  if (fits.length === 0 || fits.length !== (model.timeSpecific ? horizons.length : 1)) {
    const need = model.timeSpecific ? "horizons (--at), and a fit at each" : "exactly one fit";
    throw new TdrocError("usage", `To be saved, the ${model.name} model needs ${need}.`);
  }
  const hidden = exact ? undefined : checkShareable({ model, terms, horizons, subjects });
  const describe = (each: Fit, at: readonly number[]) => {
    if (!each.save) {
      throw new TdrocError(
        "usage",
        `The ${model.name} model cannot be saved: it needs restore(), and its fits save().`,
      );
    }
    const coefficients = each.savedCoefficients ?? each.coefficients;
    const names = (!each.savedCoefficients && each.terms) || terms.names;
    const saved = { coefficients, names: terms.names, parameters: plainJson(each.save(at)) };
    const shared: Partial<SharedFit> | undefined = hidden && savingOf(model.name, [model]).share?.(saved, hidden, at);
    const fields = {
      // An object does not keep the order of all keys.
      order: names.join() === terms.names.join() ? undefined : names,
      coefficients: Object.fromEntries(names.map((name, j) => [name, coefficients[j]])),
      parameters: shared?.parameters ?? saved.parameters,
    };
    return { ...shared, fields };
  };
  const only = model.timeSpecific ? undefined : describe(fits[0], horizons);
  const text = toJson({
    format: FORMAT,
    model: model.name,
    about,
    exact: exact || undefined,
    unit,
    exactAt: only?.exactAt,
    followUp:
      only && (only.followUp ?? (hidden ? roundedFollowUp(hidden, horizons) : subjects && followUpOf(subjects))),
    formula: terms.formula,
    levels: byVariable(terms, "levels"),
    knots: byVariable(terms, "knots"),
    selected,
    ...(only?.fields ?? { fits: horizons.map((horizon, k) => ({ horizon, ...describe(fits[k], [horizon]).fields })) }),
  });
  // A file that cannot be loaded is better refused now than found out next year.
  loadModel(text, { plugins: [model] });
  return text;
}

/** A fit that chose among its columns is saved as if the others had never been there. */
function withoutUnselected(given: ModelToSave): ModelToSave & { selected?: readonly string[] } {
  const names = [given.fit].flat()[0]?.selected;
  if (!names) return given;
  const terms = selectedTerms(given.terms, names);
  const { subjects } = given;
  const covariates = subjects?.covariates && pickColumns(subjects.covariates, indexesOf(names, given.terms.names));
  const hasParts = terms.terms.flat().some(({ levels, knots }) => levels ?? knots);
  return {
    ...given,
    terms,
    subjects: covariates ? { ...subjects, covariates } : subjects,
    ...(hasParts && { selected: names }),
  };
}

/** Refuses what no coarsening can hide, and returns the subjects to hide. */
function checkShareable({ model, terms, horizons = [], subjects }: Omit<ModelToSave, "fit">): FittedSubjects {
  if (!subjects)
    throw new TdrocError("usage", "Give the subjects of the fit, so that they can be hidden, or set exact.");
  for (const { column, rarest } of [...terms.terms.flat(), ...(terms.strata ?? [])]) {
    if (rarest && rarest.count < FEWEST)
      throw tooFew(
        `Under ${FEWEST} subjects have "${rarest.level}" in column "${column}"`,
        "Merge it with another level",
      );
  }
  if (model.timeSpecific) checkHorizonsApart(subjects, horizons);
  return subjects;
}

function roundedFollowUp(subjects: FittedSubjects, horizons: readonly number[]): number {
  const { to, exactAt = [] } = followUpRange(subjects, horizons);
  return Math.max(to, ...exactAt);
}

function byVariable({ terms, strata = [] }: Terms, field: "levels" | "knots") {
  const variables = [...terms.flat(), ...strata].filter((variable) => variable[field]);
  return variables.length > 0
    ? Object.fromEntries(variables.map((variable) => [variable.label, variable[field]]))
    : undefined;
}

/** A value as it will be read back from a file. */
export function plainJson(value: unknown): unknown {
  const listed = (_: string, item: unknown) => (ArrayBuffer.isView(item) ? Array.from(item as Float64Array) : item);
  return JSON.parse(JSON.stringify(value ?? null, listed));
}

/** Indented JSON, with each list of numbers on one line, so that a long baseline does not bury the rest. */
function toJson(value: object): string {
  const text = JSON.stringify(plainJson(value), undefined, 2);
  return `${text.replace(/\[\n[-+\d.e,\s]*\]/g, (list) => list.replace(/\s+/g, "").replaceAll(",", ", "))}\n`;
}
