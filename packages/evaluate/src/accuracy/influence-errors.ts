import { Buffers, dot, gather } from "@tdroc/core/internal";
import { sketchInfluence } from "@tdroc/resample";
import { censoringInfluence, influenceOf, wholeInfluence, type Quantity } from "@tdroc/roc/internal";
import type { Group } from "../study/groups.js";
import type { Analysis } from "./analysis.js";
import type { Cell, Layout } from "./layout.js";

/** Turns the quantities of the original data into closed-form standard errors, as they are computed. */
export class InfluenceErrors {
  /** The standard errors, by cell index. */
  readonly errors = new Map<number, number>();
  /** For bands, a short stand-in for each cell's influence values. */
  readonly sketches = new Map<number, Float64Array>();
  readonly #buffers = new Buffers();
  #reference?: { index: number; parts: Float64Array[] };

  /** `wanted` holds the indexes of the cells whose standard errors are to have a closed form. */
  constructor(
    private readonly layout: Layout,
    private readonly wanted: ReadonlySet<number>,
  ) {}

  observe(cell: Cell, quantity: Quantity): void {
    if (!this.wanted.has(cell.index)) return;
    const { analysis, differenceOffset } = this.layout;
    const group = analysis.groups[cell.group];
    const parts = influenceParts(this.layout, cell, quantity, this.#buffers);
    this.#record(cell.index, parts, group);
    if (cell.score === 0) this.#reference = { index: cell.index, parts };
    else if (this.#reference?.index === cell.index - cell.score && this.wanted.has(cell.index + differenceOffset)) {
      this.#reference.parts.forEach((reference, part) => subtract(parts[part], reference));
      this.#record(cell.index + differenceOffset, parts, group);
    }
  }

  #record(index: number, parts: Float64Array[], group: Group): void {
    const { analysis } = this.layout;
    this.errors.set(index, Math.sqrt(varianceOf(analysis, group, parts)));
    if (!analysis.plan.bands) return;
    const { weights, positions } = group.sample;
    const [u, c] = parts;
    const influence = c ? u.map((value, j) => weights[j] * value + Math.sqrt(weights[j]) * c[j]) : u;
    this.sketches.set(index, sketchInfluence(influence, positions ?? Int32Array.from(weights.keys())));
  }
}

/** In a full cohort, the influence values. Under a design, the derivatives by the sampling and the cohort weights. */
export function influenceParts(
  { analysis, items }: Layout,
  cell: Cell,
  quantity: Quantity,
  buffers: Buffers,
): Float64Array[] {
  const { whole, sample, sampleInWhole } = analysis.groups[cell.group];
  const usesCensoring = items[cell.item].measure.reads !== "pairs";
  const through = usesCensoring ? (analysis.plan.controlsAfter ?? analysis.horizons[cell.horizon]) : -1;
  const name = cell.score === 0 ? "reference" : "score";
  const { size } = sample.cohort;
  const influence = influenceOf(quantity, size, buffers);
  if (!sampleInWhole) return [wholeInfluence(whole, influence, through, buffers.get(name, size))];

  const bySampling = buffers.get(name, size);
  const inWhole = buffers.get("in whole", whole.cohort.size).fill(0);
  for (let j = 0; j < size; j++) {
    bySampling[j] = (influence.viaMasses[j] + (influence.viaWeights?.[j] ?? 0)) / sample.weights[j];
    inWhole[sampleInWhole[j]] = influence.viaMasses[j];
  }
  const byCensoring = censoringInfluence(whole, inWhole, through, buffers.get("censoring", inWhole.length));
  for (let i = 0; i < byCensoring.length; i++) byCensoring[i] /= whole.weights[i];
  return [bySampling, gather(byCensoring, sampleInWhole, buffers.get(`${name} censoring`, size))];
}

function varianceOf({ study }: Analysis, { sample: { positions } }: Group, parts: Float64Array[]): number {
  if (!study.design?.variance) return dot(parts[0], parts[0]);
  const [u, c] = parts.map((part) => {
    if (!positions) return part;
    const inSample = new Float64Array(study.sample.cohort.size);
    positions.forEach((position, j) => (inSample[position] = part[j]));
    return inSample;
  });
  return study.design.variance(u, c);
}

function subtract(values: Float64Array, reference: Float64Array): void {
  for (let i = 0; i < values.length; i++) values[i] -= reference[i];
}
