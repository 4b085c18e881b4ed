import { badCell, numbersOf, splineColumns, toTable, type Table, type TableLike } from "@tdroc/core/internal";
import type { Covariates } from "../model.js";
import { arithmeticColumns, compute } from "./arithmetic.js";
import { levelCodes } from "./levels.js";
import { combinations, type LearnedVariable, type Terms } from "./terms.js";

const TRANSFORMS = {
  log: { apply: Math.log, needs: "a positive value" },
  sqrt: { apply: Math.sqrt, needs: "a positive value or 0" },
};

/** The model's columns for the rows of a table, in its order. They may be the table's own arrays, so never write to them. */
export function expandTerms({ names, terms, strata, offsets }: Terms, data: TableLike): Covariates {
  const table = toTable(data);
  const multiply = (a: Float64Array, b: Float64Array) => a.map((value, i) => value * b[i]);
  const columns = terms.flatMap((term) =>
    combinations(
      term.map((variable) => variableColumns(variable, table)),
      multiply,
    ),
  );
  const offset = offsets
    ?.map((variable) => transformedNumbers(variable, table))
    .reduce((total, values) => total.map((value, i) => value + values[i]));
  return {
    names,
    columns,
    size: table.rowCount,
    ...(strata && { strata: strataCodes(strata, table) }),
    ...(offset && { offset }),
  };
}

/** Each row's combination of levels, with the first variable varying fastest. */
function strataCodes(strata: readonly LearnedVariable[], table: Table): Int32Array {
  return strata.reduceRight<Int32Array>(
    (later, { column, levels = [] }) =>
      levelCodes(table, column, levels).map((code, row) => code + levels.length * later[row]),
    new Int32Array(table.rowCount),
  );
}

/** A variable's column as numbers, after its transforms. */
export function transformedNumbers(
  { label, column, arithmetic, transforms }: LearnedVariable,
  table: Table,
): Float64Array {
  if (arithmetic !== undefined) {
    const inner = compute(arithmetic, table.rowCount, (name) => numbersOf(table, name));
    const values = transforms.reduce((result, transform) => result.map(TRANSFORMS[transform].apply), inner);
    const row = values.findIndex((value) => !Number.isFinite(value));
    if (row < 0) return values;
    const rule = `There ${label} is not a finite number. Change the formula, or leave the row out.`;
    throw badCell(table, arithmeticColumns(arithmetic)[0], row, rule);
  }
  return transforms.reduce(
    (values, transform) => {
      const { apply, needs } = TRANSFORMS[transform];
      const result = values.map(apply);
      const row = result.findIndex((value) => !Number.isFinite(value));
      if (row < 0) return result;
      throw badCell(table, column, row, `${transform}() needs ${needs}. Shift the column, or use another transform.`);
    },
    numbersOf(table, column),
  );
}

function variableColumns(variable: LearnedVariable, table: Table): Float64Array[] {
  const { column, levels, keepsBaseline, knots } = variable;
  if (levels) {
    const indicators = levels.map(() => new Float64Array(table.rowCount));
    levelCodes(table, column, levels).forEach((code, row) => (indicators[code][row] = 1));
    return indicators.slice(keepsBaseline ? 0 : 1);
  }
  const values = transformedNumbers(variable, table);
  if (!knots) return [values];
  // Harrell's scaling keeps the columns in the unit of the variable, and lets coefficients from rms be typed in.
  const scale = (knots[knots.length - 1] - knots[0]) ** 2;
  return [values, ...splineColumns(values, knots).map((cubes) => cubes.map((cube) => cube / scale))];
}
