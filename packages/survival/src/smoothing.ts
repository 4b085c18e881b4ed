import { checkChoice, checkNumber, TdrocError } from "@tdroc/core/internal";

const WINDOWS = ["rank", "symmetric", "asymmetric"] as const;
const KERNELS = ["gaussian", "epanechnikov", "uniform"] as const;

/** Who counts as near a score: either a `span` with a `window`, or a `bandwidth` with a `kernel`. */
export interface Smoothing {
  /** The half-width of the window, as a share of the weight. Default: ¼·n^(−1/3). */
  readonly span?: number;
  /**
   * `rank` (the default) takes those whose mid-rank is less than `span` away, so that no increasing transform of the
   * score changes it. `asymmetric` takes the next `span` of the subjects upwards. `symmetric` takes those too, and
   * reaches as far down in units of the score.
   */
  readonly window?: "rank" | "symmetric" | "asymmetric";
  /** The SD of a Gaussian kernel or the half-width of another, in units of the score. Default: SD(score)·n^(−1/3). */
  readonly bandwidth?: number;
  /** The shape of the kernel. Default: `gaussian`, cut off at 8 bandwidths. */
  readonly kernel?: "gaussian" | "epanechnikov" | "uniform";
}

/** Returns just the smoothing options, or throws a usage error if they are out of range or do not combine. */
export function checkSmoothing({ span, window, bandwidth, kernel }: Smoothing): Smoothing {
  if (span !== undefined) checkNumber("--span", span, "above 0 and at most 1", (x) => x > 0 && x <= 1);
  if (bandwidth !== undefined) checkNumber("--bandwidth", bandwidth, "above 0", (x) => x > 0);
  if (window !== undefined) checkChoice("--window", window, WINDOWS);
  if (kernel !== undefined) checkChoice("--kernel", kernel, KERNELS);
  if ((span ?? window) !== undefined && (bandwidth ?? kernel) !== undefined) {
    throw new TdrocError(
      "usage",
      `${span === undefined ? "--window" : "--span"} cannot go with ${bandwidth === undefined ? "--kernel" : "--bandwidth"}. ` +
        "Smooth either over neighbours (--span, --window) or over a distance (--bandwidth, --kernel).",
    );
  }
  return { span, window, bandwidth, kernel };
}
