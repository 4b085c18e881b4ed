import { flagOf } from "@tdroc/core/internal";
import { helpOf, optionsOf, type Option } from "@tdroc/evaluate/internal";
import type { Command } from "../src/command.js";
import { groupBy } from "../src/text/series.js";

const INTRODUCTION = `<!-- Generated from apps/cli/src. To update it, run: npx vitest run apps/cli/test/reference --update -->

# Command line

\`tdroc COMMAND --help\` prints the same options and examples. The examples read the Mayo PBC data, which
\`tdroc demo --save-data pbc.csv\` writes.`;

const RULES = `## Rules for all commands

- A command takes only the options that can apply to it. One that does not fit the rest is an error, never ignored.
  \`--threads\` and \`--cv none\` are always accepted.
- An option whose value ends in \`,…\` takes a list and may be repeated, as may scores and \`--plugin\`. Any other may be
  given once.
- Column names match exactly, or else ignoring case. The status coding is never guessed: a status other than 0/1,
  false/true or no/yes needs \`--cause\`, and \`--censored\` too if 0 does not mean censored.
- Results go to standard output. Notes, warnings and progress go to standard error.
- A file is written whole or not at all, and never over an input or another output.
- The exit status is 0 when done, 1 if the data or the fit failed, and 2 for wrong usage. Ctrl-C ends the process at
  once, which a shell reports as 130.

## Formats

\`table\` is for people: it rounds, and shortens long results. \`csv\` and \`json\` hold every row at full precision. In
CSV, text that a spreadsheet would run as a formula gets an apostrophe in front.

JSON is \`{ rows, n, counts, warnings, settings, version }\`. \`n\` is the number of subjects analysed. \`counts\` has the
rows left out, and the cases, controls, competing and censored of each horizon and group. A warning is
\`{ code, message }\`. \`settings\` is what was run, with the defaults filled in. A row has only the fields that apply to it:

| Field | Meaning |
| --- | --- |
| \`measure\` | as typed. \`survival\` gives \`survival\`, \`cumhaz\` and \`incidence\`; \`fit\` gives \`coef\`, \`loglik\` and \`risk\`; \`predict\` gives \`score\` and \`risk\`; nested models add \`added-terms\` |
| \`score\`, \`reference\` | the score, as typed; on a difference or a comparison, also the score that is subtracted |
| \`time\`, \`group\`, \`method\` | the horizon; the value of \`--by\`, as text; the estimator, if there are several |
| \`term\`, \`row\` | the name of a coefficient; the data row, from 1 |
| \`curve\`, \`cutoff\`, \`fpr\`, \`tpr\`, \`quantile\`, \`risk\` | the curve, and the place of a point on it |
| \`among\`, \`from\`, \`to\` | a cell of a reclassification table |
| \`atRisk\` | in a survival table, the number at risk |
| \`estimate\`, \`se\`, \`lower\`, \`upper\` | the estimate, its standard error and its interval |
| \`p\`, \`degrees\` | the p-value of a coefficient, a difference or a test; a test's degrees of freedom |
| \`ci\` | what gave the standard error: \`influence\`, \`model\`, \`perturb\` or \`bootstrap\` |
| \`apparent\` | beside a cross-validated estimate, the value on the rows that were fitted |
| \`reason\` | why the estimate is undefined, and so \`null\` |`;

/** The Markdown of the reference page. A group of options is spelled out once, and later commands point to it. */
export function referencePage(commands: readonly Command[]): string {
  const index = commands.map((command) => [linkTo(command), command.summary]);
  const firstUses = new Map<string, Command>();
  const sections = commands.map((command) => sectionOf(command, firstUses));
  return `${[INTRODUCTION, table(["Command", "Job"], index), RULES, ...sections].join("\n\n")}\n`;
}

function sectionOf(command: Command, firstUses: Map<string, Command>): string {
  const usage = ["tdroc", command.name, ...command.arguments.map(({ name }) => name), "[OPTIONS]"].join(" ");
  const words = command.arguments.map(
    ({ name, help, choices }) => `- \`${name}\`: ${help}${choices ? `, one of \`${choices.join("`, `")}\`` : ""}.`,
  );
  const examples = Object.entries(command.examples).map(([purpose, line]) => `# ${purpose}\n${line}`);
  const groups = [...groupBy(Object.entries(optionsOf(command.name)), ([, { group }]) => group)];
  const options = groups.map(([heading, entries]) => {
    const text = table([heading, "Meaning"], entries.map(optionRow));
    const earlier = firstUses.get(text);
    if (!earlier) firstUses.set(text, command);
    const flags = entries.map(([key]) => `\`${flagOf(key)}\``).join(", ");
    return earlier ? { pointer: `- ${heading}, as for ${linkTo(earlier)}: ${flags}.` } : { text };
  });
  return [
    `## tdroc ${command.name}`,
    `\`${usage}\``,
    command.description,
    words.join("\n"),
    `\`\`\`sh\n${examples.join("\n\n")}\n\`\`\``,
    ...options.map(({ text }) => text),
    options.flatMap(({ pointer }) => pointer ?? []).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function optionRow([key, option]: [string, Option]): string[] {
  return [`\`${[flagOf(key), option.value.placeholder].filter(Boolean).join(" ")}\``, helpOf(option)];
}

function linkTo({ name }: Command): string {
  return `[\`${name}\`](#tdroc-${name.replaceAll(" ", "-")})`;
}

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
