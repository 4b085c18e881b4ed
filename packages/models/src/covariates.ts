import { gather } from "@tdroc/core/internal";
import type { Covariates } from "./model.js";

/** The covariates of the subjects at `positions`. */
export function pickCovariates({ names, columns, strata, offset }: Covariates, positions: Int32Array): Covariates {
  return {
    names,
    columns: columns.map((column) => gather(column, positions)),
    size: positions.length,
    ...(strata && { strata: positions.map((position) => strata[position]) }),
    ...(offset && { offset: gather(offset, positions) }),
  };
}
