import { flagOf } from "@tdroc/core/internal";
import {
  OPTIONS,
  optionsOf,
  requireOptions,
  withFlag,
  type GivenOptions,
  type OptionTable,
} from "@tdroc/evaluate/internal";
import { Argument, Command as Parser, CommanderError, Option } from "commander";
import type { Command } from "./command.js";
import { usageError } from "./failure.js";
import { helpText } from "./help.js";
import { sentence } from "./text/words.js";
import { version } from "./version.js";

const DESCRIPTION = `How well does a marker or a risk model predict an event by time t, and how sure are we?

  tdroc demo
  tdroc evaluate FILE --time COL --event COL --marker COL --at T`;
const END = `
\`tdroc COMMAND --help\` gives a command's examples and options.
Exit status: 0 done, 1 the data or the fit failed, 2 wrong usage.`;

/** Parses the command line and runs the command that it names. */
export async function runProgram(commands: readonly Command[], words: readonly string[]): Promise<void> {
  const program = new Parser("tdroc")
    .description(DESCRIPTION)
    .version(version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand(false)
    .addHelpText("after", END)
    .enablePositionalOptions()
    .configureHelp({ subcommandTerm: (parser) => parser.name() })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const command of commands) {
    const names = command.name.split(" ");
    const parser = names.reduce(subcommand, program).summary(command.summary);
    // A command that is not named needs only its line in the help, and setting up its options takes time.
    if (names.every((name) => words.includes(name))) setUp(parser, command);
  }
  const asksForHelp = words.length === 0 || words[0] === "help";
  try {
    await program.parseAsync(asksForHelp ? [...words.slice(1), "--help"] : withCommandFirst(words), { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === "commander.help" && error.exitCode !== 0) throw usageError("Name one of these commands.");
    if (error.exitCode !== 0) throw usageError(`${reword(error.message)} See --help.`);
  }
}

function setUp(parser: Parser, command: Command): void {
  parser.helpInformation = () => helpText(command, false);
  parser.option("--help-all").on("option:help-all", () => {
    parser.helpInformation = () => helpText(command, true);
    parser.help();
  });
  for (const { name, choices } of command.arguments) {
    const argument = new Argument(`<${name}>`);
    parser.addArgument(choices ? argument.choices(choices) : argument);
  }
  let given: GivenOptions = {};
  const options = optionsOf(command.name);
  for (const [key, option] of Object.entries(options)) {
    if (option.flag === false) continue;
    const [flag, { placeholder }] = [flagOf(key), option.value];
    parser.addOption(new Option(placeholder ? `${flag} <${placeholder}>` : flag));
    parser.on(`option:${flag.slice(2)}`, (text?: string) => {
      // There may be thousands of scores, so their list is added to, and not copied each time.
      const list = option.into && (given[option.into] as unknown[] | undefined);
      if (list && option.into) list.push(...(withFlag({}, key, option, text)[option.into] as unknown[]));
      else given = withFlag(given, key, option, text);
    });
  }
  for (const [key, { neutral }] of Object.entries(OPTIONS as OptionTable)) {
    if (neutral && !options[key])
      parser.addOption(new Option(`${flagOf(key)} <VALUE>`).choices([`${neutral}`]).hideHelp());
  }
  parser.action(async () => {
    const files = given.plan || given.savePlan ? await import("./analysis-file.js") : undefined;
    if (files && given.plan) given = await files.underAnalysisFile(command.name, String(given.plan), given);
    requireOptions(command.name, given, Object.keys(options));
    const data = parser.args.filter((_, k) => !command.arguments[k].choices);
    const save = given.savePlan ? files?.analysisSaver(String(given.savePlan), given, data) : undefined;
    await command.run(given as never, ...parser.args);
    await save?.();
  });
}

/** The command `name` within `parent`, made if it is new. A family's summary lists its members. */
function subcommand(parent: Parser, name: string): Parser {
  const parser = parent.commands.find((known) => known.name() === name) ?? parent.command(name).helpCommand(false);
  if (parent.parent) parent.summary(parent.commands.map((member) => member.name()).join(", "));
  return parser;
}

/** Lets `--plugin` come before the command too, as it is about the program as much as about one job. */
function withCommandFirst(words: readonly string[]): readonly string[] {
  let start = 0;
  while (/^--plugin(=|$)/.test(words[start] ?? "")) start += words[start].includes("=") ? 1 : 2;
  return [...words.slice(start), ...words.slice(0, start)];
}

function reword(message: string): string {
  const [problem, suggestion] = message.replace(/^error: /, "").split("\n(");
  return [sentence(problem), suggestion?.slice(0, -1)].filter(Boolean).join(" ");
}
