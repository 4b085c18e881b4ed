import type { Result } from "@tdroc/evaluate";

/** Which command a result came from, as its shape tells. */
export function kindOf(result: Result): "describe" | "survival" | "screen" | "fit" | "evaluate" {
  const { rows } = result;
  if ("columns" in result) return "describe";
  if (rows.some(({ atRisk }) => atRisk !== undefined)) return "survival";
  if (rows.some((row) => "q" in row)) return "screen";
  return rows.some(({ measure }) => measure === "coef" || measure === "lambda") ? "fit" : "evaluate";
}
