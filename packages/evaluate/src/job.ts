import { accuracyJob } from "./accuracy/tasks.js";
import { coefficientJob } from "./coefficients/tasks.js";
import { simulationJob } from "./planning/simulation.js";

const JOBS = { accuracy: accuracyJob, coefficients: coefficientJob, simulation: simulationJob };

/** Makes, in a worker thread, the task that the calling thread is running. Only `workerThreads` has a use for it. */
export default function job(data: { readonly kind: string }): Promise<(index: number) => unknown> {
  return JOBS[data.kind as keyof typeof JOBS](data as never);
}
