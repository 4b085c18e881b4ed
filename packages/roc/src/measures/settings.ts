import { cellNumber } from "@tdroc/core/internal";
import type { Measure } from "../measure.js";

/** What may follow the @ of a measure, as in `tpr@fpr=0.1`. */
export interface Setting {
  readonly key: string;
  /** What the value does. */
  readonly meaning: string;
  /** What the value must be. */
  readonly rule: string;
  /** A value that is allowed. */
  readonly example: string;
  /** The measure at a value, or none if that breaks the rule. */
  make(text: string): Measure | Measure[];
}

interface ValueKind<Value> extends Pick<Setting, "rule" | "example"> {
  read(text: string): Value | undefined;
}

const MOST_LIMITS = 9;

export const NUMBER = /* @__PURE__ */ numberKind("a number on the scale of the score", "2", () => true);
export const SHARE = /* @__PURE__ */ numberKind("a number from 0 to 1", "0.2", (x) => x >= 0 && x <= 1);
export const POSITIVE_SHARE = /* @__PURE__ */ numberKind(
  "a number above 0 and at most 1",
  "0.2",
  (x) => x > 0 && x <= 1,
);

export const THRESHOLD: ValueKind<number | "prevalence"> = {
  rule: "a number from 0 up to, but not including, 1, or prevalence",
  example: "0.2",
  read: (text) => (text === "prevalence" ? text : numberIf(text, (x) => x >= 0 && x < 1)),
};

export const TIME: ValueKind<number> = {
  rule: "a number in the unit of the follow-up times, or end",
  example: "end",
  read: (text) => (text === "end" ? Infinity : numberIf(text, (x) => x >= 0)),
};

export const LIMITS: ValueKind<number[]> = {
  rule: `at most ${MOST_LIMITS} risks in rising order, with / between them`,
  example: "0.1/0.3",
  read(text) {
    const limits = text.split("/").map((part) => SHARE.read(part) ?? NaN);
    return limits.length <= MOST_LIMITS && limits.every((limit, k) => limit > (limits[k - 1] ?? -1))
      ? limits
      : undefined;
  },
};

export function setting<Value>(
  key: string,
  { rule, example, read }: ValueKind<Value>,
  meaning: string,
  measureAt: (value: Value) => Measure | Measure[],
): Setting {
  const make = (text: string) => {
    const value = read(text);
    return value === undefined ? [] : measureAt(value);
  };
  return { key, meaning, rule, example, make };
}

function numberKind(rule: string, example: string, isValid: (value: number) => boolean): ValueKind<number> {
  return { rule, example, read: (text) => numberIf(text, isValid) };
}

function numberIf(text: string, isValid: (value: number) => boolean): number | undefined {
  const value = cellNumber(text);
  return Number.isFinite(value) && isValid(value) ? value : undefined;
}
