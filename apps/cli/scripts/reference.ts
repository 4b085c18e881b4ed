import { groupBy } from "@tdroc/core/internal";
import { helpOf, OPTIONS, type CommandName, type Option } from "@tdroc/evaluate/internal";
import { MEASURE_FORMS } from "@tdroc/roc/internal";
import type { Command } from "../src/command.js";
import { synopsisOf, usageOf } from "../src/help.js";

const INTRODUCTION = `<!-- Generated from apps/cli/src. To update it, run: npx vitest run apps/cli/test/reference --update -->

# Command line

\`tdroc COMMAND --help-all\` prints one command's options and examples. The examples read the Mayo PBC data, which
\`tdroc demo --save-data pbc.csv\` writes.`;

const RULES = `## Rules for all commands

- A command takes only the options that can apply to it. One that does not fit the rest is an error, never ignored.
  \`--threads\`, \`--cv none\` and \`--censoring marginal\` are always accepted.
- An option whose value ends in \`,…\` takes a list and may be repeated, as may scores and \`--plugin\`. Any other may be
  given once.
- Column names match exactly, or else ignoring case. The status coding is never guessed: a status other than 0/1,
  false/true or no/yes needs \`--cause\`, and \`--censored\` too if 0 does not mean censored.
- Results go to standard output. Notes, warnings and progress go to standard error.
- A file is written whole or not at all, and never over an input or another output.
- The exit status is 0 when done, 1 if the data or the fit failed, and 2 for wrong usage. Ctrl-C ends the process at
  once, which a shell reports as 130.

## Analysis files

\`--plan analysis.yaml\` takes options from a file, in YAML or JSON, and \`--save-plan\` writes one. A flag replaces the
file's value.

\`\`\`yaml
version: 1
time: time
event: death
at: [365, 1826]
scores:
  - marker: bili
  - model: cox:age+log(bili)
measures: [auc, brier]
cvRepeats: 20
\`\`\`

The keys are the flags in camel case, with \`measures\`, \`plugins\` and \`labels\` in the plural. Paths start from the file's
folder, and outputs stay within it. Plug-ins run code, so they must also be given as flags. For editors, there is a
<a href="./analysis.schema.json" target="_self">JSON Schema</a>, which is also \`@tdroc/evaluate/analysis.schema.json\`.

## Formats

\`table\` is for people: it rounds, and shortens long results. \`csv\` and \`json\` hold every row at full precision. In
CSV, text that a spreadsheet would run as a formula gets an apostrophe in front, so the marker \`-x\` is named
\`x (reversed)\`.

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

/** The Markdown of the reference page, in which each option stands once. */
export function referencePage(commands: readonly Command[]): string {
  const index = commands.map(({ name, summary }) => [`[\`${name}\`](#tdroc-${name.replaceAll(" ", "-")})`, summary]);
  const names = commands.map(({ name }) => name).filter((name) => name !== "demo");
  const flagged = Object.entries<Option>(OPTIONS).filter(([, { flag }]) => flag !== false);
  const groups = [...groupBy(flagged, ([, { group }]) => group)].map(([group, options]) =>
    groupOf(group, options, names),
  );
  const sections = [
    INTRODUCTION,
    table(["Command", "Job"], index),
    ...commands.map(sectionOf),
    "## Options",
    ...groups,
  ];
  return `${[...sections, measuresSection(), RULES].join("\n\n")}\n`;
}

/** Every measure with every `@` that it takes, and then what each of those means. */
function measuresSection(): string {
  const items = MEASURE_FORMS.map(({ name, about, isBare, takes }) => {
    const forms = [...(isBare ? [name] : []), ...takes.map(({ key, example }) => `${name}@${key}=${example}`)];
    return `- ${listOf(forms)}: ${about.label}.`;
  });
  const settings = MEASURE_FORMS.flatMap(({ name, takes }) => takes.map((setting) => ({ name, ...setting })));
  const meanings = [...groupBy(settings, ({ key, meaning }) => `${key} ${meaning}`).values()].map(
    (same) => `- \`@${same[0].key}=\` of ${listOf(same.map(({ name }) => name))}: ${same[0].meaning}, ${same[0].rule}.`,
  );
  const lead = "[Accuracy](./methods/accuracy.md) defines them.";
  return ["## Every measure", lead, items.join("\n"), "After the `@`:", meanings.join("\n")].join("\n\n");
}

function sectionOf(command: Command): string {
  const examples = Object.entries(command.examples).map(([purpose, line]) => `# ${purpose}\n${line}`);
  const words = command.arguments.flatMap(({ name, choices }) =>
    choices ? `\`${name}\` is one of ${listOf(choices)}.` : [],
  );
  const description = [`\`${usageOf(command)}\`.`, command.description, ...words].join(" ");
  return `## tdroc ${command.name}\n\n${description}\n\n\`\`\`sh\n${examples.join("\n\n")}\n\`\`\``;
}

/** A group says which commands most of its options have, and an option how it differs. */
function groupOf(group: string, options: [string, Option][], names: readonly CommandName[]): string {
  const takers = ({ commands }: Option) => names.filter((name) => commands.includes(name));
  const [usual] = [
    ...groupBy(
      options.map(([, option]) => takers(option)),
      String,
    ).values(),
  ].sort((a, b) => b.length - a.length)[0];
  const items = options.map(([key, option]) => {
    const variants = Object.entries(option.in ?? {}).flatMap(([name, own]) =>
      (own.help ?? own.default) ? [[name, own.help ?? `default ${own.default}`]] : [],
    );
    const elsewhere = [...groupBy(variants, ([, help]) => help)].map(
      ([help, where]) => `In ${listOf(where.map(([name]) => name))}: ${help}.`,
    );
    const own =
      takers(option).length > 0 ? differenceOf(takers(option), usual, names) : `For ${listOf(option.commands)}.`;
    return [`- \`${synopsisOf(key, option)}\`: ${helpOf(option)}.`, own, ...elsewhere].filter(Boolean).join(" ");
  });
  const lacking = names.filter((name) => !usual.includes(name));
  const reach =
    lacking.length < usual.length ? `all commands${lacking.length ? ` but ${listOf(lacking)}` : ""}` : listOf(usual);
  return `### ${group}\n\nFor ${reach}.\n\n${items.join("\n")}`;
}

function differenceOf(own: readonly string[], usual: readonly string[], all: readonly string[]): string {
  const [more, fewer] = [own.filter((name) => !usual.includes(name)), usual.filter((name) => !own.includes(name))];
  if (more.length > 1 && own.length === all.length) return "For all commands.";
  if (own.length <= more.length + fewer.length) return `Only ${listOf(own)}.`;
  return [more.length && `Also ${listOf(more)}.`, fewer.length && `Not ${listOf(fewer)}.`].filter(Boolean).join(" ");
}

/** A command of a family goes by its own word. */
function listOf(names: readonly string[]): string {
  return names.map((name) => `\`${name.split(" ").at(-1)}\``).join(", ");
}

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
