import type { Method, Plan } from "@tdroc/evaluate";

/** The state of the form. An empty string is a choice not made. */
export interface Choices {
  time: string;
  event: string;
  cause: string;
  censored: string;
  markers: { column: string; reversed: boolean }[];
  combine: boolean;
  horizon: number | "";
  by: string;
  method: Method;
  intervals: boolean;
}

export function noChoices(): Choices {
  return {
    time: "",
    event: "",
    cause: "",
    censored: "",
    markers: [{ column: "", reversed: false }],
    combine: false,
    horizon: "",
    by: "",
    method: "ipw",
    intervals: true,
  };
}

export function exampleChoices(): Choices {
  const markers = [
    { column: "bili", reversed: false },
    { column: "albumin", reversed: true },
  ];
  return { ...noChoices(), time: "time", event: "death", markers, horizon: 1826 };
}

/** The plan, with only the options that differ from the defaults, or nothing while the form is incomplete. */
export function planOf(choices: Choices): Plan | undefined {
  const { time, event, cause, censored, combine, horizon, by, method, intervals } = choices;
  const markers = choices.markers.filter(({ column }) => column !== "");
  if (time === "" || event === "" || horizon === "" || markers.length === 0) return undefined;
  const model = { model: `cox:${markers.map(({ column }) => termOf(column)).join("+")}` };
  return {
    time,
    event,
    cause: cause.trim() || undefined,
    censored: censored.trim() ? censored.split(",").map((value) => value.trim()) : undefined,
    scores: [
      ...markers.map(({ column, reversed }) => ({ marker: reversed ? `-${column}` : column })),
      ...(combine && markers.length > 1 ? [model] : []),
    ],
    at: [horizon],
    by: by || undefined,
    method: method === "ipw" ? undefined : method,
    ci: intervals ? undefined : "none",
  };
}

/** A round step that gives the slider over five hundred stops. */
export function stepFor(longestTime: number): number {
  return Number(`1e${Math.floor(Math.log10(longestTime / 500))}`);
}

function termOf(column: string): string {
  return /^[A-Za-z_][\w.]*$/.test(column) ? column : `\`${column}\``;
}
