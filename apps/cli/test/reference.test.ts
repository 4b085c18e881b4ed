import { format } from "prettier";
import { expect, test } from "vitest";
import { referencePage } from "../scripts/reference.js";
import { COMMANDS } from "../src/commands/index.js";

test("docs/cli.md is current", async () => {
  const page = await format(referencePage(COMMANDS), { parser: "markdown" });
  await expect(page).toMatchFileSnapshot("../../../docs/cli.md");
});
