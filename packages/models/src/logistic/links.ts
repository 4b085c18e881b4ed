import { LOGIT, type Link } from "@tdroc/core/internal";
import { normalCdf, normalQuantile } from "@tdroc/core/distributions";

/** The links of the time-specific GLM. */
export const LINK_NAMES = ["logit", "cloglog", "probit"] as const;

/** The name of a link. */
export type LinkName = (typeof LINK_NAMES)[number];

/** Each link, by name. */
export const LINKS: Readonly<Record<LinkName, Link>> = {
  logit: LOGIT,
  cloglog: {
    probability: (x) => -Math.expm1(-Math.exp(x)),
    slope: (x) => Math.exp(x - Math.exp(x)),
    inverse: (probability) => Math.log(-Math.log1p(-probability)),
  },
  probit: {
    probability: normalCdf,
    slope: (x) => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI),
    inverse: normalQuantile,
  },
};
