import type { Plan } from "@tdroc/evaluate";
import pbc from "../../../../tools/testing/data/pbc.csv?raw";
import { computed, onUnmounted, ref, shallowRef, watch } from "vue";
import { exampleChoices, noChoices, planOf, type Choices } from "./choices.js";
import type { ColumnSummary, Outcome } from "./jobs.js";
import { Runner } from "./runner.js";

/** How long the form must rest, in milliseconds, before a job starts. */
const PAUSE = 80;

/** The state of the playground: a file and choices go in, and an outcome or an error comes out. */
export function usePlayground() {
  const runner = new Runner();
  const file = shallowRef<File>();
  const isExample = ref(false);
  const columns = shallowRef<readonly ColumnSummary[]>([]);
  const choices = ref(noChoices());
  const outcome = shallowRef<Outcome>();
  const error = ref<string>();
  /** The percentage done, while a job runs. */
  const progress = ref<number>();
  /** Whether what is shown belongs to earlier choices. */
  const isStale = ref(false);
  const plan = computed(() => (columns.value.length > 0 ? planOf(choices.value) : undefined));
  let pending: ReturnType<typeof setTimeout> | undefined;

  function settle(result?: Outcome, message?: string): void {
    [outcome.value, error.value, progress.value, isStale.value] = [result, message, undefined, false];
  }

  function open(chosen: File, preset?: Choices): void {
    [file.value, isExample.value, columns.value, choices.value] = [chosen, !!preset, [], preset ?? noChoices()];
    settle();
    progress.value = 0;
    runner.run(
      "describe",
      { file: chosen },
      {
        onOutput(summaries) {
          settle();
          columns.value = summaries;
        },
        onError: (message) => settle(undefined, message),
      },
    );
  }

  function analyse(): void {
    clearTimeout(pending);
    runner.cancel();
    const [source, wanted] = [file.value, plan.value];
    if (!source || !wanted) return settle();
    const start = (pass: Plan, onOutput: (result: Outcome) => void) =>
      runner.run(
        "analyse",
        { file: source, plan: pass },
        {
          onOutput,
          onError: (message) => settle(undefined, message),
          onProgress: (percent) => (progress.value = percent),
        },
      );
    [progress.value, isStale.value] = [0, true];
    // The estimates come at once, so that the curves follow the slider, and their intervals when they are ready.
    const addIntervals = (estimates: Outcome) => {
      settle(estimates);
      if (wanted.ci === "none") return;
      progress.value = 0;
      start(wanted, settle);
    };
    pending = setTimeout(() => start({ ...wanted, ci: "none" }, addIntervals), PAUSE);
  }

  /** A new time column has a new unit, so the horizon starts again from the middle of follow-up. */
  function centreHorizon(): void {
    const longest = columns.value.find(({ name }) => name === choices.value.time)?.max ?? 0;
    if (longest > 0) choices.value.horizon = Number((longest / 2).toPrecision(1));
  }

  watch(() => JSON.stringify(plan.value), analyse, { flush: "sync" });
  onUnmounted(() => {
    clearTimeout(pending);
    runner.close();
  });
  const openExample = () => open(new File([pbc], "pbc.csv"), exampleChoices());
  return { file, isExample, columns, choices, outcome, error, progress, isStale, open, openExample, centreHorizon };
}
