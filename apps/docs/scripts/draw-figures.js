// Draws the figure of every command in the manual that has --plot, by running it.
import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { findPages } from "@tdroc/examples/pages";
import { run, scratchFolder } from "@tdroc/examples/run";
import { figurePath, plotOf, PUBLIC } from "./figures.js";

const WRITES_A_FILE = /^--(out|save|plot)/;

rmSync(join(PUBLIC, "figures"), { recursive: true, force: true });
await Promise.all(findPages("docs/").map(({ path, examples }) => drawFigures(path.slice("docs/".length), examples)));

async function drawFigures(page, examples) {
  const steps = examples.flatMap(({ script, commands }) =>
    script
      ? { script }
      : commands.filter((words) => words.some((word) => WRITES_A_FILE.test(word))).map((command) => ({ command })),
  );
  const needed = steps.slice(0, steps.findLastIndex(({ command }) => command && plotOf(command)) + 1);
  const folder = scratchFolder();
  try {
    for (const { script, command } of needed)
      await run({ script, commands: command && [redirect(command, page)] }, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function redirect(command, page) {
  const plot = plotOf(command);
  if (!plot) return command;
  const path = join(PUBLIC, figurePath(page, plot));
  mkdirSync(dirname(path), { recursive: true });
  return command.with(command.indexOf("--plot") + 1, path);
}
