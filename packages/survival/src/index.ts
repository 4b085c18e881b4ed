export {
  censoringWeightsAt,
  coxCensoring,
  kaplanMeierCensoring,
  subsetCensoring,
  type Censoring,
} from "./censoring.js";
