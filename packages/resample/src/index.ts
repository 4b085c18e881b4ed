export { bandCriticalValue } from "./bands.js";
export { makeFolds } from "./folds.js";
export { influenceReplicates, sketchInfluence, type SketchOptions } from "./influence-sketch.js";
export { replicateTask, type ReplicateKind, type ReplicateOptions } from "./replicate-task.js";
export { resample, type Resampled, type ResampledValue, type ResampleOptions } from "./resample.js";
export { runTasks, type TaskOptions } from "./run-tasks.js";
export { standardDeviation, type Spread } from "./standard-deviation.js";
export type { Statistic } from "./statistic-task.js";
export { serveTasks, type Assignment, type Job, type Listener, type Threads } from "./threads.js";
