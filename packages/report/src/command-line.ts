import { flagWords, shellLine, type FitPlan, type Plan, type SurvivalPlan } from "@tdroc/evaluate/internal";

/**
 * The `tdroc` command that runs a plan on a file, quoted for a POSIX shell. A saved model's label stands for its path.
 * A model or a measure that was given as an object appears by name, so it needs a `--plugin` that exports it.
 * @param command The words after `tdroc`, such as `report` or `curve roc`.
 * @param file The path of the data, or `-` for standard input.
 * @param plan The analysis. Its `curves` are left out, since the command decides them.
 */
export function commandLine(command: string, file: string, plan: Partial<Plan | FitPlan | SurvivalPlan>): string {
  return shellLine(["tdroc", ...command.split(" "), /^-./.test(file) ? `./${file}` : file, ...flagWords(plan)]);
}
