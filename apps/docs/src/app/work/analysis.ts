import {
  curve,
  describe,
  evaluate,
  fit,
  isTdrocError,
  respell,
  screen,
  survival,
  type CurveKind,
  type GivenOptions,
  type JobThreads,
  type Plan,
  type Result,
  type RunOptions,
  type Table,
  type Warning,
} from "@tdroc/evaluate/internal";
import { commandLine, report } from "@tdroc/report";
import { ALL_OPTIONS, type Form } from "../form/form.js";
import type { Question } from "../form/questions.js";
import { answerOf, answerOfReport, figureOf, looksOf, makersOf, type Makers } from "./answer.js";
import type { Takeaway, View } from "./protocol.js";
import { applicable } from "./settle.js";

/** An analysis that is ready to run, and the means to tell the page about it. */
export interface Commission {
  readonly form: Form;
  readonly file: string;
  readonly table: Table;
  /** The options as on the command line, and as the libraries take them. */
  readonly options: GivenOptions;
  readonly plan: GivenOptions;
  /** What was found amiss before the analysis. */
  readonly warnings: readonly Warning[];
  readonly threads: JobThreads;
  readonly signal: AbortSignal;
  show(view: View): void;
  begin(activity: string): Promise<void>;
  offer(makers: Makers): void;
}

/** With more than this left to do, in milliseconds, first estimates are worth their cost. */
const LONG = 600;
/** From this many rows on, a report takes long enough to be preceded by its main numbers. */
const MANY_ROWS = 20_000;

type Command = (table: Table, plan: never, run: RunOptions) => Result | Promise<Result>;
const COMMANDS: Record<Exclude<Question, "curve" | "report">, Command> = { evaluate, fit, screen, survival, describe };

/** Runs the analysis, and shows its numbers and then its figures. */
export async function answer(commission: Commission): Promise<void> {
  const { form, options, plan, warnings, show, offer } = commission;
  const { question } = form;
  if (question === "report") return writeReport(commission);

  const command = question === "curve" ? curveCommand(form.curve) : COMMANDS[question];
  const result = await runStaged(commission, question, "Computing", command, plan, async (first) => {
    await showDraft(commission, first, "First estimates. Their intervals, and any full validation, are still to come.");
    if (question === "curve") show({ figures: [{ ...(await figureOf(first, options)), isDraft: true }] });
  });
  const makers = makersOf(question, result, options);
  const hasRoc = question === "evaluate" && drawsRoc(plan);
  const hasOwnFigure =
    question !== "describe" && (!hasRoc || result.rows.filter(({ reference }) => !reference).length > 2);
  const name = question === "curve" ? form.curve : "figure";
  const words = question === "curve" ? `curve ${form.curve}` : question;
  const own = commandOf(commission, words, options, result, hasOwnFigure && name);
  offer(makers);
  show({
    answer: { ...answerOf(result, options, warnings), takeaways: Object.keys(makers) as Takeaway[] },
    options,
    commands: [own],
  });

  await commission.begin("Drawing");
  const figures = hasOwnFigure ? await drawn(() => figureOf(result, options)) : [];
  show({ figures });
  if (!hasRoc) return;
  const showRoc = async (roc: Result, isDraft: boolean) =>
    show({ figures: [{ ...(await figureOf(roc, options)), isDraft }, ...figures] });
  await drawn(async () => {
    const rocPlan = await applicable("curve", plan, ["roc"]);
    const roc = await runStaged(commission, "curve", "Drawing the ROC curve", curveCommand("roc"), rocPlan, (first) =>
      showRoc(first, true),
    );
    const rocOptions = Object.fromEntries(
      Object.entries(options).filter(([key]) => key in rocPlan || ALL_OPTIONS[key].scope),
    );
    show({ commands: [own, commandOf(commission, "curve roc", rocOptions, roc, "roc")] });
    await showRoc(roc, false);
  });
}

async function writeReport(commission: Commission): Promise<void> {
  const { file, table, options, plan, warnings, show, offer } = commission;
  const showFirst = async (first: Plan) =>
    showDraft(
      commission,
      await evaluate(table, first, { signal: commission.signal }),
      "First estimates, while the report is written.",
    );
  const quick = (await quickPlan("evaluate", plan)) as unknown as Plan;
  if (table.rowCount >= MANY_ROWS) await showFirst(quick);
  const looks = { file, stored: options, title: options.title as string, labels: options.labels as string[] };
  const made = await whileLong(
    commission,
    "Writing the report",
    (run) => report(table, plan as unknown as Plan, { ...run, ...looks, spelling: "label" }),
    async () => table.rowCount >= MANY_ROWS || showFirst(quick),
  );
  const makers = { "report.html": () => [made.html], ...makersOf("report", made.result, options) };
  offer(makers);
  const commands = [commandLine("report", file, { ...options, out: "report.html" } as object)];
  show({
    answer: { ...answerOfReport(made, warnings), takeaways: Object.keys(makers) as Takeaway[] },
    figures: [],
    options,
    commands,
  });
}

/** Runs a command. If that proves long, `onDraft` gets its estimates without intervals in the meantime. */
function runStaged(
  commission: Commission,
  question: Question,
  activity: string,
  command: Command,
  plan: GivenOptions,
  onDraft: (first: Result) => Promise<void>,
): Promise<Result> {
  const { table, signal } = commission;
  return whileLong(
    commission,
    activity,
    async (run) => command(table, plan as never, run),
    async () =>
      question !== "screen" && onDraft(await command(table, (await quickPlan(question, plan)) as never, { signal })),
  );
}

/** Does a job with its progress in view. As soon as it proves long, `meanwhile` runs beside it. */
async function whileLong<Outcome>(
  { threads, signal, show, begin }: Commission,
  text: string,
  job: (run: RunOptions) => Promise<Outcome>,
  meanwhile: () => Promise<unknown>,
): Promise<Outcome> {
  await begin(text);
  const started = performance.now();
  let beside: Promise<unknown> | undefined;
  let shown = -1;
  const onProgress = (done: number, total: number) => {
    const elapsed = performance.now() - started;
    // Whatever is wrong with the first estimates, the job itself will say.
    if (elapsed > LONG / 4 && elapsed * (total / done - 1) > LONG) beside ??= meanwhile().catch(() => undefined);
    const percent = Math.floor((100 * done) / total);
    if (percent !== shown) show({ activity: { text, share: (shown = percent) / 100 } });
  };
  const onNotice = (notice: string) => show({ notice: respell(notice, "label") });
  // The first estimates must not arrive after the final ones.
  return job({ threads, signal, onProgress, onNotice }).finally(() => beside);
}

/** The same analysis without its resampling, and with a fitted score validated once. */
function quickPlan(question: Question, plan: GivenOptions): Promise<GivenOptions> {
  const rest = Object.entries(plan).filter(([key]) => !["validate", "replicates", "seed"].includes(key));
  return applicable(question, { ...Object.fromEntries(rest), ci: "none", cvRepeats: 1 });
}

async function showDraft({ options, warnings, show }: Commission, first: Result, draft: string): Promise<void> {
  show({
    answer: { ...answerOf(first, options, warnings), facts: undefined, methods: undefined, draft, takeaways: [] },
  });
}

/** A figure that the data do not define is left out. The numbers stand without it. */
async function drawn<Made>(draw: () => Promise<Made>): Promise<Made[]> {
  try {
    return [await draw()];
  } catch (error) {
    if (isTdrocError(error)) return [];
    throw error;
  }
}

/** The ROC curve goes with the default measure, unless the results are spread over centres or landmarks. */
function drawsRoc({ measures = ["auc"], leaveOut, landmark }: GivenOptions): boolean {
  return (measures as string[]).includes("auc") && leaveOut === undefined && landmark === undefined;
}

function curveCommand(kind: CurveKind): Command {
  return (table, plan, run) => curve(kind, table, plan, run);
}

function commandOf(
  { file }: Commission,
  words: string,
  options: GivenOptions,
  result: Result,
  figure: string | false,
): string {
  const rest = Object.entries(options).filter(([key]) => ALL_OPTIONS[key].scope !== "write");
  const { title, size: plotSize, labels } = looksOf(result, options);
  const drawing = figure && { title, plotSize, labels, plot: `${figure}.svg` };
  return commandLine(words, file, { ...Object.fromEntries(rest), ...drawing } as object);
}
