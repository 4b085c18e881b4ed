import type { Command } from "../command.js";
import { curveCommand } from "./curve.js";
import { demoCommand } from "./demo.js";
import { describeCommand } from "./describe.js";
import { designAllocateCommand } from "./design-allocate.js";
import { designSampleCommand } from "./design-sample.js";
import { designSimulateCommand } from "./design-simulate.js";
import { designWeightsCommand } from "./design-weights.js";
import { evaluateCommand } from "./evaluate.js";
import { fitCommand } from "./fit.js";
import { predictCommand } from "./predict.js";
import { reportCommand } from "./report.js";
import { screenCommand } from "./screen.js";
import { survivalCommand } from "./survival.js";

/** Every command, in the order of the help. */
export const COMMANDS: readonly Command[] = [
  demoCommand,
  describeCommand,
  evaluateCommand,
  curveCommand,
  reportCommand,
  survivalCommand,
  fitCommand,
  screenCommand,
  predictCommand,
  designSampleCommand,
  designWeightsCommand,
  designAllocateCommand,
  designSimulateCommand,
];
