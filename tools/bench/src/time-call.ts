// Times one call of the libraries in a process of its own, so that no job warms up or burdens another.
import { loadCohort } from "./data.js";
import { JOBS, sidesOf } from "./jobs/index.js";
import type { CallRequest } from "./measure.js";
import { medianColdRun, medianRun, timed } from "./timing.js";

const request: CallRequest = JSON.parse(process.argv[2]);
const job = JOBS.find(({ name }) => name === request.job);
const side = job && sidesOf(job)[request.side];
if (side?.kind !== "call") throw new Error(`${request.job} has no such call.`);
const run = side.prepare(loadCohort(request.data));
const isCold = job?.isCold && request.side === 0 && !request.once;
const timing = await (isCold ? medianColdRun(() => timed(run)) : medianRun(() => timed(run), request.once));
console.log(JSON.stringify(timing));
