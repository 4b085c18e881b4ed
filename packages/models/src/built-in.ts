import { checkChoice } from "@tdroc/core/internal";
import { AFT } from "./aft/aft.js";
import { COX } from "./cox/cox.js";
import { FINE_GRAY } from "./cox/fine-gray.js";
import type { BuiltInModel, ModelOption } from "./kind.js";
import { LASSO } from "./lasso/lasso.js";
import { LOGISTIC } from "./logistic/logistic.js";
import type { Model } from "./model.js";
import { RANK } from "./rank/rank.js";
import { PROPORTIONAL_ODDS, TRANSFORM } from "./transform/transform.js";
import { CLOGIT } from "./two-phase/clogit.js";
import { NPMLE } from "./two-phase/npmle.js";
import { PRENTICE, SELF_PRENTICE } from "./two-phase/prentice.js";

const KINDS = {
  cox: COX,
  finegray: FINE_GRAY,
  lasso: LASSO,
  po: PROPORTIONAL_ODDS,
  transform: TRANSFORM,
  aft: AFT,
  rank: RANK,
  logistic: LOGISTIC,
  prentice: PRENTICE,
  "self-prentice": SELF_PRENTICE,
  clogit: CLOGIT,
  npmle: NPMLE,
};

/** The built-in models, by the name before the colon in `--model kind:a+b`. */
export const BUILT_IN_MODELS: Readonly<Record<string, BuiltInModel>> = KINDS;

type Declared = (typeof KINDS)[keyof typeof KINDS]["options"];
type KeysOf<Options> = Options extends unknown ? keyof Options : never;

/** Each option of the built-in models, as the kinds that read it declare it. */
export type DeclaredOptions = { [Key in KeysOf<Declared>]: Extract<Declared, Record<Key, unknown>>[Key] };

/** The value of such an option. */
export type ModelOptionValue<Option> = Option extends { takes: readonly (infer Word)[] }
  ? Word
  : Option extends { takes: "number" }
    ? number
    : string;

/** The values of the built-in models' options. */
export type ModelOptions = { readonly [Key in keyof DeclaredOptions]?: ModelOptionValue<DeclaredOptions[Key]> };

/** The kinds that read an option, and if it is a choice and has a `value`, that take that value. */
export function kindsReading(key: string, value?: unknown): string[] {
  const reads = ({ takes }: ModelOption) =>
    value === undefined || typeof takes === "string" || takes.includes(String(value));
  return Object.entries(BUILT_IN_MODELS).flatMap(([name, { options }]) =>
    Object.hasOwn(options, key) && reads(options[key]) ? name : [],
  );
}

/** A built-in model by name. Several models may share one set of options, so it passes over what is meant for others. */
export function builtInModel(kind: string, options: ModelOptions = {}): Model {
  const name = checkChoice("The kind of model", kind, Object.keys(BUILT_IN_MODELS));
  const own = Object.entries(options).filter(([key, value]) => {
    const readers = kindsReading(key, value);
    return readers.includes(name) || (readers.length === 0 && kindsReading(key).includes(name));
  });
  return BUILT_IN_MODELS[name].create(Object.fromEntries(own) as never);
}
