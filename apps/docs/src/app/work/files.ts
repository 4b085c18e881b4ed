import { flagOf } from "@tdroc/core/internal";
import { columnsInUse, TdrocError, type GivenOptions, type Plan } from "@tdroc/evaluate/internal";
import { readStudy, type NamedSource } from "@tdroc/io";
import { ALL_OPTIONS } from "../form/form.js";
import type { Order } from "./protocol.js";

export type StudyTables = Awaited<ReturnType<typeof readStudy>>;

/** What bears on reading, besides the options of that scope. */
const READ_WITH = ["id", "join", "sets", "setCase"];

/** The bytes that a browser lets one tab use. A file that needs more is refused, instead of crashing the tab. */
const MEMORY = 4 * 2 ** 30;

const PLUGIN = "data:text/javascript,";

export const bearsOnReading = (key: string) => ALL_OPTIONS[key]?.scope === "read" || READ_WITH.includes(key);

/** The user's files. What was last read is kept, so that a further analysis need not read it again. */
export class Files {
  readonly #kept = new Map<"whole" | "part", { key: string; tables: StudyTables }>();

  /** Every column that can be read. */
  whole(order: Order, options: GivenOptions): Promise<StudyTables> {
    return this.#read("whole", order, options);
  }

  /** The tables of a plan, as the command line reads them: a fault in a column that is not in use is no concern. */
  async inUse(order: Order, options: GivenOptions, plan: GivenOptions): Promise<StudyTables> {
    const whole = await this.whole(order, options);
    const isClean = [whole.table, whole.join, whole.sets].every(
      (table) => Object.keys(table?.skipped ?? {}).length === 0,
    );
    if (isClean && whole.warnings.length === 0) return whole;
    return this.#read("part", order, { ...options, sheet: whole.table.sheet }, await columnsInUse(plan as Plan));
  }

  /** The options that the libraries read, with saved models as their text and plug-ins as URLs. */
  async planOf(order: Order, options: GivenOptions): Promise<GivenOptions> {
    const plan = Object.fromEntries(Object.entries(options).filter(([key]) => !ALL_OPTIONS[key].scope));
    const read = async ({ load, ...score }: Record<string, string>) =>
      load === undefined ? score : { label: load, ...score, saved: await attached(order, "load", load).text() };
    if (plan.scores) plan.scores = await Promise.all((plan.scores as Record<string, string>[]).map(read));
    // A page from a disk can import a module only from a data URL.
    const urlOf = async (name: string) => PLUGIN + encodeURIComponent(await attached(order, "plugins", name).text());
    if (plan.plugins) plan.plugins = await Promise.all((plan.plugins as string[]).map(urlOf));
    return plan;
  }

  async #read(slot: "whole" | "part", order: Order, options: GivenOptions, columns?: string[]): Promise<StudyTables> {
    const given = Object.fromEntries(
      Object.entries(options).filter(([key, value]) => bearsOnReading(key) && value !== undefined),
    );
    const key = JSON.stringify([order.edition, Object.entries(given).sort(), columns]);
    const kept = this.#kept.get(slot);
    if (kept?.key === key) return kept.tables;
    this.#kept.delete(slot);
    const { join, sets, ...reading } = given;
    const other = (option: string, name: unknown) =>
      name ? sourceOf(attached(order, option, name as string)) : undefined;
    await refuseChanged(order.file);
    const files = { table: sourceOf(order.file), join: other("join", join), sets: other("sets", sets) };
    const tables = await readStudy(files, { ...reading, columns, memory: MEMORY });
    this.#kept.set(slot, { key, tables });
    return tables;
  }
}

const sourceOf = (file: File): NamedSource => ({ source: file, name: file.name, size: file.size });

/** A browser will not read a file that has been saved again since it was chosen. */
async function refuseChanged(file: File): Promise<void> {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new TdrocError(
      "bad-file",
      `"${file.name}" has changed since it was opened. Open it again: your choices are kept.`,
    );
  }
}

/** An analysis file names others by their paths, which a page cannot follow. */
function attached({ attachments }: Order, option: string, name: string): File {
  if (Object.hasOwn(attachments, name)) return attachments[name];
  throw new TdrocError("bad-file", `"${name}" is not open yet. Choose it as the ${flagOf(option)}.`);
}
