import { checkHorizon, TdrocError } from "@tdroc/core/internal";
import type { Terms } from "../formula/terms.js";
import type { Fit, Model } from "../model.js";
import { FORMAT, loadModel } from "./load.js";

/** A fitted model to save. What `cox` or `fitModel` returns is one. */
export interface ModelToSave {
  /** The kind of model. */
  readonly model: Model;
  /** Its formula, with the levels and knots. */
  readonly terms: Terms;
  /** The fit. A time-specific model has one for each of `horizons`. */
  readonly fit: Fit | readonly Fit[];
  /** The horizons at which to save a model whose risk is worked out for each, such as `logistic` or `rank`. */
  readonly horizons?: readonly number[];
  /** Notes for readers of the file, such as the unit of time. They play no part in prediction. */
  readonly about?: Readonly<Record<string, unknown>>;
}

/** A model as versioned, readable JSON, from which {@link loadModel} gives the same scores and risks. */
export function saveModel({ model, terms, fit, horizons = [], about }: ModelToSave): string {
  const fits = [fit].flat();
  horizons.forEach(checkHorizon);
  if (fits.length === 0 || fits.length !== (model.timeSpecific ? horizons.length : 1)) {
    const need = model.timeSpecific ? "horizons (--at), and a fit at each" : "exactly one fit";
    throw new TdrocError("usage", `To be saved, the ${model.name} model needs ${need}.`);
  }
  const describe = (each: Fit, at: readonly number[]) => {
    if (!each.save) {
      throw new TdrocError(
        "usage",
        `The ${model.name} model cannot be saved: it needs restore(), and its fits save().`,
      );
    }
    const names = each.terms ?? terms.names;
    return {
      // An object does not keep the order of all keys.
      order: names.join() === terms.names.join() ? undefined : names,
      coefficients: Object.fromEntries(names.map((name, j) => [name, each.coefficients[j]])),
      parameters: each.save(at),
    };
  };
  const text = toJson({
    format: FORMAT,
    model: model.name,
    about,
    formula: terms.formula,
    levels: byVariable(terms, "levels"),
    knots: byVariable(terms, "knots"),
    ...(model.timeSpecific
      ? { fits: horizons.map((horizon, k) => ({ horizon, ...describe(fits[k], [horizon]) })) }
      : describe(fits[0], horizons)),
  });
  // A file that cannot be loaded is better refused now than found out next year.
  loadModel(text, { plugins: [model] });
  return text;
}

function byVariable({ terms, strata = [] }: Terms, field: "levels" | "knots") {
  const variables = [...terms.flat(), ...strata].filter((variable) => variable[field]);
  return variables.length > 0
    ? Object.fromEntries(variables.map((variable) => [variable.label, variable[field]]))
    : undefined;
}

/** Indented JSON, with each list of numbers on one line, so that a long baseline does not bury the rest. */
function toJson(value: object): string {
  const text = JSON.stringify(
    value,
    (_, item) => (ArrayBuffer.isView(item) ? Array.from(item as Float64Array) : item),
    2,
  );
  return `${text.replace(/\[\n[-+\d.e,\s]*\]/g, (list) => list.replace(/\s+/g, "").replaceAll(",", ", "))}\n`;
}
