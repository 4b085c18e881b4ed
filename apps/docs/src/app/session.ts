import { formatAnalysis, parseAnalysis, type GivenOptions } from "@tdroc/evaluate/internal";
import { computed, inject, provide, ref, shallowReactive, shallowRef, watch, type InjectionKey } from "vue";
import { EXAMPLE } from "./example.js";
import { emptyForm, formOf, optionsOfForm, type Form } from "./form/form.js";
import { obstaclesOfForm } from "./form/obstacles.js";
import { restoreForm, storeForm } from "./form/stored-form.js";
import { saveFile } from "./save-file.js";
import { problemOf } from "./work/problem.js";
import type { View } from "./work/protocol.js";
import { Runner } from "./work/runner.js";

/** How long the form must rest before work starts, in milliseconds. */
const PAUSE = { typing: 350, choosing: 20 };
/** Above this, a column is typed with suggestions, since a list would be slow to make and to scroll. */
const MOST_LISTED = 300;
const LARGEST_ANALYSIS_FILE = 1 << 20;

export type Session = ReturnType<typeof startSession>;
const SESSION: InjectionKey<Session> = Symbol("session");

export const useSession = () => inject(SESSION) as Session;

export function provideSession(script: Blob): Session {
  const session = startSession(script);
  provide(SESSION, session);
  return session;
}

/** The state of the page: files and a form go in, and a view of their results comes out. */
function startSession(script: Blob) {
  const form = ref(restoreForm());
  const file = shallowRef<File>();
  const attachments = shallowReactive<Record<string, File>>({});
  const view = shallowReactive<View>({});
  const state = ref<"ready" | "working" | "cancelled">("ready");
  /** Whether the answer that is shown belongs to earlier choices. */
  const isStale = ref(false);
  /** A word on the last thing that the user did, with the form that it replaced. */
  const remark = shallowRef<{ text: string; replaced?: Form }>();
  let edition = 0;
  let pending: ReturnType<typeof setTimeout> | undefined;

  const runner = new Runner(
    script,
    (update) => {
      if (update.answer || update.problem || update.lacking) {
        const keptFigures = update.answer && !isStale.value ? view.figures : undefined;
        Object.assign(view, { answer: undefined, problem: undefined, lacking: undefined, figures: keptFigures });
        isStale.value = false;
      }
      Object.assign(view, update);
    },
    () => (state.value = "ready"),
  );

  function run(): void {
    clearTimeout(pending);
    runner.cancel();
    const opened = file.value;
    if (!opened) return;
    [state.value, isStale.value, view.activity, view.notice] = ["working", true, undefined, undefined];
    view.options = undefined;
    const isTyping = document.activeElement?.matches("input[type=text], textarea");
    const start = () =>
      runner.run({ file: opened, attachments: { ...attachments }, edition, form: copyOf(form.value) });
    pending = setTimeout(start, isTyping ? PAUSE.typing : PAUSE.choosing);
  }

  function cancel(): void {
    clearTimeout(pending);
    runner.cancel();
    state.value = "cancelled";
  }

  function open(chosen: File): void {
    // The example's choices were not the user's, unless they changed them.
    if (file.value === EXAMPLE.file && isSame(form.value, EXAMPLE.form)) form.value = emptyForm();
    if (chosen.name !== file.value?.name)
      Object.assign(view, { answer: undefined, figures: undefined, horizons: undefined });
    [file.value, remark.value] = [chosen, undefined];
    edition++;
    run();
  }

  function attach(chosen: File): void {
    attachments[chosen.name] = chosen;
    edition++;
    run();
  }

  function replaceForm(next: Form, text: string): void {
    const isLoss = ![emptyForm(), next].some((other) => isSame(form.value, other));
    remark.value = isLoss ? { text, replaced: form.value } : undefined;
    form.value = next;
  }

  function undo(): void {
    [form.value, remark.value] = [remark.value?.replaced ?? form.value, undefined];
  }

  function openExample(): void {
    open(EXAMPLE.file);
    replaceForm(copyOf(EXAMPLE.form), "The example has replaced your choices.");
  }

  /** Does what a button asks for, and says so if it fails. */
  async function attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      remark.value = { text: problemOf(error).message };
    }
  }

  const loadAnalysis = (chosen: File) =>
    attempt(async () => {
      if (chosen.size > LARGEST_ANALYSIS_FILE) throw new Error(`"${chosen.name}" is too large to be an analysis file.`);
      const given = await parseAnalysis<GivenOptions>(await chosen.text());
      replaceForm(formOf(given, form.value), `"${chosen.name}" has replaced your choices.`);
    });

  const saveAnalysis = () =>
    attempt(async () => saveFile("analysis.yaml", await formatAnalysis(view.options ?? optionsOfForm(form.value))));

  watch(
    () => JSON.stringify(form.value),
    () => {
      storeForm(form.value);
      run();
    },
  );

  return {
    ...{ form, file, attachments, view, state, isStale, remark },
    ...{ run, cancel, open, openExample, attach, undo, attempt, loadAnalysis, saveAnalysis },
    clear: () => replaceForm(emptyForm(), "Your choices were cleared."),
    takeaway: runner.takeaway.bind(runner),
    isWide: computed(() => (view.overview?.columns.length ?? 0) > MOST_LISTED),
    obstacles: computed(() => obstaclesOfForm(form.value)),
    columns: computed(() => new Map(view.overview?.columns.map((column) => [column.name, column]))),
  };
}

const copyOf = (form: Form): Form => JSON.parse(JSON.stringify(form));
const isSame = (one: Form, other: Form) => JSON.stringify(one) === JSON.stringify(other);
