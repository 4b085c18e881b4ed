import { flagOf, type StatusMeaning } from "@tdroc/core/internal";
import {
  isOfOtherOutput,
  loadPlugins,
  obstaclesOf,
  optionsOf,
  TdrocError,
  type GivenOptions,
  type Warning,
} from "@tdroc/evaluate/internal";
import { ALL_OPTIONS, scoresInUse, type Form } from "../form/form.js";
import type { Question } from "../form/questions.js";
import { marksOf } from "../form/status-marks.js";

/** A curve over time needs this many horizons. With fewer, it takes its own grid. */
const FEWEST_FOR_A_CURVE = 3;
/** The groups of options that tune an analysis, and say nothing about the study. */
const NO_LOSS = [
  "Input",
  "Output",
  "Measures",
  "Estimator",
  "Models",
  "Intervals",
  "Validation",
  "Markers",
  "Risk groups",
  "Signatures",
];

/** What must still be done before there can be an answer, if anything. */
export function lackingIn(form: Form, statuses: readonly StatusMeaning[] = []): string | undefined {
  const { question, texts, usesDates } = form;
  const needs = (key: string) => optionsOf(question)[key]?.required?.includes(question);
  const needsOutcome = needs("event") || texts.event || (usesDates ? texts.start || texts.end : texts.time);
  const lacksScore = needs("scores") && scoresInUse(form).length === 0;
  const unchosen = listOf([
    needsOutcome && !usesDates && !texts.time && "the follow-up time",
    needsOutcome && usesDates && !texts.start && "the start date",
    needsOutcome && usesDates && !texts.end && "the end date",
    needsOutcome && !texts.event && "the status",
    lacksScore && question !== "fit" && "a marker",
  ]);
  const marks = marksOf(statuses, form);
  const unmarked = listOf(statuses.map(({ value }, k) => !marks[k] && `“${value}”`));
  const steps = [
    unchosen && `choose ${unchosen}`,
    unmarked && `mark the status ${unmarked}`,
    lacksScore && question === "fit" && "add a model",
    needs("markers") && !texts.markers && "name the markers",
  ].filter(Boolean);
  return steps.length > 0 ? `To see results, ${steps.join(", and ")}.` : undefined;
}

function listOf(items: readonly unknown[]): string {
  return new Intl.ListFormat("en-GB").format(items.filter(Boolean) as string[]);
}

/** The options without horizons that would spoil a curve over time, or with the suggested one if none is given. */
export function withHorizons({ question, curve }: Form, options: GivenOptions, suggested?: string): GivenOptions {
  const { at, ...rest } = options as { at?: unknown[] };
  if (question === "curve" && curve === "auc")
    return (at?.length ?? 0) < FEWEST_FOR_A_CURVE && !String(at).includes(":") ? rest : options;
  if (at || !suggested || question === "fit" || question === "describe") return options;
  return { ...options, at: ALL_OPTIONS.at.value.parse(suggested, "--at") };
}

/**
 * The options that a command can use. One that only tunes the analysis and does not apply is kept for later, with a
 * warning. One that says what the study is cannot be passed over, and is refused as on the command line.
 */
export async function applying(
  command: Question,
  curves: unknown,
  options: GivenOptions,
  plan: GivenOptions,
): Promise<{ options: GivenOptions; plan: GivenOptions; warnings: Warning[] }> {
  const taken = optionsOf(command);
  const own = Object.fromEntries(Object.entries(plan).filter(([key]) => taken[key]));
  const obstacles = obstaclesOf(command, { ...own, curves }, await loadPlugins(plan.plugins as string[]));
  const applies = (key: string) => taken[key] && (!obstacles[key] || options[key] === taken[key].neutral);
  const kept = (given: GivenOptions) => Object.fromEntries(Object.entries(given).filter(([key]) => applies(key)));
  const unused = Object.keys(options).filter((key) => taken[key] && !applies(key));
  const needed = unused.find((key) => !isDispensable(key));
  if (needed) throw new TdrocError("usage", obstacles[needed]);
  if (unused.length === 0) return { options: kept(options), plan: kept(plan), warnings: [] };
  // Others may have rested on those that are gone.
  const rest = await applying(command, curves, kept(options), kept(plan));
  return { ...rest, warnings: [...unused.map((key) => notUsed(obstacles[key])), ...rest.warnings] };
}

/** A plan without what a command cannot use. */
export async function applicable(
  command: Question,
  plan: GivenOptions,
  curves?: readonly string[],
): Promise<GivenOptions> {
  return (await applying(command, curves, plan, plan)).plan;
}

/** Warns of what was chosen about the study, and is passed over by this question. */
export function passedOver({ question, texts }: Form): Warning[] {
  const matters = (key: string) => !isDispensable(key) && !isOfOtherOutput(question, key);
  const keys = Object.keys(texts).filter((key) => texts[key] && !optionsOf(question)[key] && matters(key));
  return keys.map((key) => notUsed(`${flagOf(key)} has no place in this question.`));
}

const isDispensable = (key: string) =>
  NO_LOSS.includes(ALL_OPTIONS[key].group) || ["at", "scores", "update", "dateOrder"].includes(key);

const notUsed = (why: string): Warning => ({ code: "unused-option", message: `Not used: ${why}` });
