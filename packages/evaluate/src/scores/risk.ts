import { gather, typed, type TimeUnit } from "@tdroc/core/internal";
import { risksOf } from "@tdroc/roc/internal";
import { columnAt, columnsByHorizon } from "./by-horizon.js";
import type { PlannedScore, ScoreKind } from "./kind.js";
import { makePrediction } from "./prediction.js";

export interface RiskPlan extends PlannedScore<"risk"> {
  /** As it was typed. */
  readonly text: string;
  /** Whether the columns hold probabilities of being free of the event. The score is then one minus them. */
  readonly isSurvival: boolean;
}

export function planRisk(text: string, isSurvival: boolean, unit?: TimeUnit): RiskPlan {
  return {
    kind: "risk",
    label: text,
    text,
    isSurvival,
    ...columnsByHorizon(text, isSurvival ? "--survival" : "--risk", unit),
  };
}

export const RISK: ScoreKind<RiskPlan> = {
  settings: ({ isSurvival }) => (isSurvival ? { survival: true } : {}),
  read(plan, { measured, measuredOrder }) {
    const given = plan.columns.map((name) => gather(risksOf(measured, name), measuredOrder));
    const columns = plan.isSurvival ? given.map((column) => column.map((free) => 1 - free)) : given;
    const risk = (horizon: number) => columns[columnAt(plan, horizon)];
    const prediction = makePrediction({ varies: () => columns.length > 1, score: risk, risk });
    return { predict: () => prediction };
  },
  reversal: ({ isSurvival, text }) =>
    isSurvival
      ? `its high values go with high risk. If they are probabilities of the event, use --risk ${typed(text)}`
      : `its low values go with high risk. If they are probabilities of staying free of the event, use --survival ${typed(text)}`,
};
