import { expect, test } from "vitest";
import { examplesOf, findPages } from "./pages.js";

const block = (language, ...lines) => ["```" + language, ...lines, "```", "", ""].join("\n");

test("the READMEs and the manual are found, and the generated reference is not", () => {
  const paths = findPages().map(({ path }) => path);
  expect(paths).toEqual(expect.arrayContaining(["README.md", "packages/roc/README.md", "docs/methods/accuracy.md"]));
  expect(paths.filter((path) => /node_modules|^docs\/api/.test(path))).toEqual([]);
});

test("scripts and tdroc commands are examples, each with the output shown after it", () => {
  const page =
    block("sh", "npm start") +
    block("ts", "fragment();") +
    block("sh", "tdroc fit a.csv \\", "  --model 'cox:log(x) + y' # a comment", "ls", "tdroc demo") +
    block("text", "auc   0.876", "", "…") +
    block("js", "run();");
  expect(examplesOf(page)).toEqual([
    { line: 9, commands: [["fit", "a.csv", "--model", "cox:log(x) + y"], ["demo"]], shown: ["auc 0.876"] },
    { line: 22, script: "run();\n", shown: [] },
  ]);
});

test("a command that a shell would misread is refused", () => {
  expect(() => examplesOf(block("sh", "tdroc fit a.csv --model cox:log(x)"))).toThrow(/Quote/);
});
