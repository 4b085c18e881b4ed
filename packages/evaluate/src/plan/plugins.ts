import { isTdrocError, TdrocError } from "@tdroc/core";
import { modelKit, type Model } from "@tdroc/models";
import type { Measure } from "@tdroc/roc";
import { usage } from "./usage.js";

/** The models and measures of the user's own. */
export interface Plugins {
  readonly models: readonly Model[];
  readonly measures: readonly Measure[];
}

export async function loadPlugins(urls: readonly (string | URL)[] = []): Promise<Plugins> {
  const exported = (await Promise.all(urls.map(importPlugin))).flat();
  return {
    models: exported.filter((item) => "prepare" in item),
    measures: exported.filter((item) => "compute" in item),
  };
}

async function importPlugin(url: string | URL): Promise<(Model | Measure)[]> {
  let exported: unknown;
  try {
    ({ default: exported } = await import(/* @vite-ignore */ String(url)));
    if (typeof exported === "function") exported = exported(modelKit);
  } catch (cause) {
    throw new TdrocError("bad-file", `The plug-in ${url} does not load: ${messageOf(cause)}`, { cause });
  }
  const items = [exported].flat() as (Partial<Model & Measure> | undefined)[];
  if (items.every((item) => typeof item?.name === "string" && typeof (item.prepare ?? item.compute) === "function")) {
    return items as (Model | Measure)[];
  }
  throw usage(
    `The default export of ${url} must be a model { name, prepare }, a measure { name, compute }, an array of them, or a function that returns those.`,
  );
}

/** Runs a model's code. Whatever it throws becomes a failure that names the score. */
export function blaming<Value>(label: string, action: () => Value): Value {
  try {
    return action();
  } catch (cause) {
    throw new TdrocError(isTdrocError(cause) ? cause.code : "fit-failed", `${label}: ${messageOf(cause)}`, { cause });
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
