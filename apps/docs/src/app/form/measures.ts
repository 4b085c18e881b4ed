import { MEASURE_FORMS } from "@tdroc/roc/internal";
import { capitalise } from "./wording.js";

/** What a cutoff is judged by. */
export const AT_CUTOFF = ["tpr", "fpr", "ppv", "npv"].map((name) => `${name}@cutoff=`);

/** Each way to write a measure, up to its value, with its name in words and an example of that value. */
export const MEASURE_CHOICES: ReadonlyMap<string, { label: string; example?: string }> = new Map(
  MEASURE_FORMS.flatMap(({ name, about, isBare, takes }) => {
    const label = capitalise(about.label);
    const settings = takes.map(
      ({ key, meaning, example }) => [`${name}@${key}=`, { label: `${label}: ${meaning}`, example }] as const,
    );
    return [...(isBare ? [[name, { label }] as const] : []), ...settings];
  }),
);

/** A measure as it is written, in the parts that its controls show. */
export function splitMeasure(measure: string): { stem: string; label: string; value?: string; example?: string } {
  const [, stem = measure, value] = /^(.*=)(.*)$/.exec(measure) ?? [];
  return { stem, value, label: stem, ...MEASURE_CHOICES.get(stem) };
}
