import type { Model, Saving } from "./model.js";

/** An option of a built-in model. Plans, flags, help and forms all come from this. */
export interface ModelOption {
  /** Its name beside a control. */
  readonly label: string;
  /** What it means, in Markdown. Kinds that share an option share its wording. */
  readonly help: string;
  /** A number, any text, or one of some words. Kinds that share an option may take different words. */
  readonly takes: "number" | "text" | readonly string[];
  /** What stands for a number or a text in the help. */
  readonly placeholder?: string;
  readonly default?: string | number;
}

/** One kind of built-in model. */
export interface BuiltInModel {
  /** The options that it reads, by key. */
  readonly options: Readonly<Record<string, ModelOption>>;
  /** How its fits are shared and restored. */
  readonly saving: Saving;
  /** Makes the model, given only options that it reads. It checks them itself. */
  create(options: never): Model;
}

/** The option that chooses among a model's `solvers`, of which the first is the default. */
export function solverOption<const Solvers extends readonly string[]>(solvers: Solvers) {
  return { label: "Solver", help: "how a model is fitted, by default in the first way listed for it", takes: solvers };
}
