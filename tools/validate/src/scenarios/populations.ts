import { riskBy, type Population, type Trait } from "../population.js";

/** y1 triples the hazard for each SD, and y2 is a noisy copy of it. p1 is the true risk by time 1. */
function population(rate: number, correlation: number): Population {
  const hazard: Trait = (y1) => rate * 3 ** y1;
  const columns: Record<string, Trait> = {
    p1: (y1, y2) => riskBy(1, hazard(y1, y2)),
    p2: (_, y2) => 1 / (1 + Math.exp(1.8 - y2)),
    z2: (_, y2) => +(y2 > 0),
  };
  return { correlation, hazard, followUp: [0.5, 2], columns };
}

/** One in five has an event during follow-up. */
export const STANDARD = population(0.125, 0.8);

/** A competing event, which is as common as the event of interest and goes with y2. */
export const COMPETING: Population = { ...population(0.145, 0.8), competing: (_, y2) => 0.2 * 1.5 ** y2 };

/** Those with a high y1 drop out sooner. */
export const DEPENDENT: Population = { ...population(0.12, 0.8), followUp: undefined, dropout: (y1) => 0.5 * 2 ** y1 };

/** The population behind the two-phase simulations of Zheng (2015). */
export const SCENARIO_A = population(0.1, 0.5);
