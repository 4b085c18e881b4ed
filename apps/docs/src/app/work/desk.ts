import { unlessFailed } from "@tdroc/core/internal";
import type { GivenOptions } from "@tdroc/evaluate/internal";
import { optionsOfForm } from "../form/form.js";
import { STATUS_OPTIONS } from "../form/status-marks.js";
import { answer } from "./analysis.js";
import type { Makers } from "./answer.js";
import { bearsOnReading, Files, type StudyTables } from "./files.js";
import { horizonRangeOf, overviewOf, statusesOf } from "./overview.js";
import type { FromWorker, Order, Takeaway, View } from "./protocol.js";
import { applying, lackingIn, passedOver, withHorizons } from "./settle.js";
import { webThreads } from "./threads.js";

/** The options that say which statuses there are, and what they mean. */
const OF_STATUSES = ["event", "id", "idPrefix", "where", "dateOrder", ...STATUS_OPTIONS];

/** Takes an order from the files to the answer, and shows each step's outcome as soon as it is known. */
export class Desk {
  readonly #files = new Files();
  #shown?: { tables: StudyTables; missing: string };
  #makers: Makers = {};

  constructor(private readonly send: (message: FromWorker) => void) {}

  async carryOut(order: Order, script: Blob, signal: AbortSignal): Promise<void> {
    const { form } = order;
    const show = (view: View) => signal.aborted || this.send({ view });
    /** Says what comes next, and lets a request to stop arrive. */
    const begin = async (text: string) => {
      show({ activity: { text } });
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    };

    await begin("Reading the file");
    const whole = await this.#showData(order);
    const statuses = unlessFailed(() =>
      statusesOf(
        whole,
        optionsOfForm(form, (key) => OF_STATUSES.includes(key)),
      ),
    );
    show({ statuses });
    const lacking = lackingIn(form, statuses);
    if (lacking) return void show({ lacking, horizons: undefined });

    const typed = optionsOfForm(form);
    const curves = form.question === "curve" ? [form.curve] : undefined;
    const settled = await applying(form.question, curves, typed, await this.#files.planOf(order, typed));
    const { table, warnings, ...others } = await this.#files.inUse(order, settled.options, settled.plan);
    const plan: GivenOptions = { ...settled.plan, ...others };

    await begin("Following the subjects");
    // If the horizons are typed, any fault is left for the analysis to name.
    const range = () => horizonRangeOf(table, plan);
    const horizons = plan.at || form.question === "describe" ? unlessFailed(range) : range();
    const timed = (given: GivenOptions) => withHorizons(form, given, horizons?.suggested);
    show({ horizons });

    await answer({
      ...{ form, table, show, begin, signal },
      file: order.file.name,
      // The command line would look for the sheet by its columns, and might find another.
      options: timed({ ...settled.options, ...((table.sheets?.length ?? 0) > 1 && { sheet: table.sheet }) }),
      plan: timed(plan),
      warnings: [...warnings, ...settled.warnings, ...passedOver(form)],
      threads: webThreads(script, settled.options.threads as number | undefined),
      offer: (makers) => (this.#makers = makers),
    });
  }

  async takeaway(name: Takeaway): Promise<Blob> {
    const make = this.#makers[name];
    if (!make) throw new Error("The results have changed. Try again.");
    return new Blob(await make());
  }

  /** If only a further file cannot be read, the first is still shown, and with it the form that names the other. */
  async #showData(order: Order): Promise<StudyTables> {
    const options = optionsOfForm(order.form, bearsOnReading);
    const missing = order.form.texts.missing ?? "";
    const read = async (given: typeof options) => {
      const started = performance.now();
      const tables = await this.#files.whole(order, given);
      if (tables === this.#shown?.tables && missing === this.#shown.missing) return tables;
      this.send({
        view: {
          overview: overviewOf(
            tables,
            optionsOfForm(order.form, (key) => key === "missing"),
          ),
        },
      });
      this.send({ readingMs: performance.now() - started });
      this.#shown = { tables, missing };
      return tables;
    };
    try {
      return await read(options);
    } catch (error) {
      const forget = () => {
        this.#shown = undefined;
        this.send({ view: { overview: undefined } });
      };
      if (!options.join && !options.sets) forget();
      else await read({ ...options, join: undefined, sets: undefined, transpose: undefined }).catch(forget);
      throw error;
    }
  }
}
