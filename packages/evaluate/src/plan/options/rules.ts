import { flagOf } from "@tdroc/core/internal";
import type { Estimation } from "@tdroc/roc/internal";
import type { ScorePlan } from "../../scores/score-plan.js";
import type { Needs } from "../needs.js";
import type { AnyMeasure } from "../request.js";
import { isGiven } from "../usage.js";
import type { CommandName } from "./commands.js";
import type { GivenOptions } from "./option.js";

/** What a plan asks for, as far as that is known without the data. */
export interface Situation extends Needs {
  readonly command: CommandName;
  readonly plan: GivenOptions;
  readonly scores: readonly ScorePlan[];
  /** The measures, and one that stands for each curve. */
  readonly wanted: readonly AnyMeasure[];
  readonly curves: readonly string[];
  readonly estimations: readonly Estimation[];
}

/** Why an option does not apply, as the rest of a sentence that starts with its name. Undefined if it does. */
export type Rule = (situation: Situation) => string | undefined;

/** The option applies only if `holds`. */
export function onlyIf(holds: (situation: Situation) => unknown, otherwise: string): Rule {
  return (situation) => (holds(situation) ? undefined : otherwise);
}

/** The option needs another, with one of `values` if any are named. */
export function needs(key: string, ...values: string[]): Rule {
  const wanted = values.map((value) => `${flagOf(key)} ${value}`).join(" or ") || flagOf(key);
  return onlyIf(
    ({ plan }) => (values.length ? values.includes(plan[key] as string) : isGiven(plan[key])),
    `needs ${wanted}`,
  );
}

/** The option cannot go with another, or with one value of it. */
export function notWith(key: string, { value, because }: { value?: string; because?: string } = {}): Rule {
  const why = `cannot go with ${flagOf(key)}${value ? ` ${value}` : ""}${because ? `, ${because}` : ""}`;
  return onlyIf(({ plan }) => (value ? plan[key] !== value : !isGiven(plan[key])), why);
}
