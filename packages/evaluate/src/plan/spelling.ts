import { flagOf, isTdrocError, replaceMentions } from "@tdroc/core/internal";
import type { OptionTable } from "./options/option.js";
import { OPTIONS } from "./options/table.js";

/** How a caller that is not code knows an option: by its flag, or by the label of its control. */
export type Spelling = "flag" | "label";

const optionAt = (key: string) => (Object.hasOwn(OPTIONS, key) ? (OPTIONS as OptionTable)[key] : undefined);

/** An error's message, a warning's or a row's reason, with the options named in the caller's own terms. */
export function respell(said: unknown, spelling: Spelling): string {
  const message = isTdrocError(said)
    ? (said.template ?? said.message)
    : said instanceof Error
      ? said.message
      : `${said}`;
  return replaceMentions(message, ({ key, value }) => {
    const option = optionAt(key);
    if (!option) return undefined;
    return spelling === "flag"
      ? flagOf(key) + (value ? `=${value}` : "")
      : `“${option.label}”${value ? ` ${value}` : ""}`;
  });
}

/** The same result, with its warnings and reasons in the caller's own terms. */
export function respellResult<Said extends { warnings: readonly { message: string }[]; rows?: readonly object[] }>(
  result: Said,
  spelling: Spelling,
): Said {
  const warnings = result.warnings.map((warning) => ({ ...warning, message: respell(warning.message, spelling) }));
  const hasReason = (row: object): row is { reason: string } => (row as { reason?: string }).reason !== undefined;
  if (!result.rows?.some(hasReason)) return { ...result, warnings };
  const rows = result.rows.map((row) => (hasReason(row) ? { ...row, reason: respell(row.reason, spelling) } : row));
  return { ...result, warnings, rows };
}
