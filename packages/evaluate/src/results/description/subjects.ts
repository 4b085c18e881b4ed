import { aboutDesign } from "@tdroc/designs/internal";
import type { Result } from "../result.js";
import { accountForRows } from "../row-account.js";
import { listed, thousands } from "../words.js";
import { stating, type Statements } from "./statement.js";

/** Who was analysed, how they were sampled and followed, and who was left out. */
export function subjectStatements({ n, counts, settings }: Result<object>): Statements {
  const { design, cause, event, entry, weights, augment } = settings;
  const { rows, followUp, leftOut } = accountForRows(counts, settings);
  const coding = cause === undefined ? event : `${event} = ${listed([cause].flat(), "or")}`;
  const events = event === undefined ? "" : `, of whom ${thousands(counts.events)} had the event (${coding})`;
  const sampling = design && aboutDesign({ ...settings, design });
  const cohort = counts.cohort === undefined ? "" : ` from a cohort of ${thousands(counts.cohort)}`;
  const briefs = [
    `${thousands(n)}${events}.`,
    sampling && cohort && `They are a ${sampling.label}${cohort}.`,
    entry && !counts.followed && `Follow-up starts at ${entry}.`,
    weights && `Estimates are weighted by ${weights}.`,
    augment && `Weights are raked to ${augment}.`,
  ];
  const others = Object.keys(counts.otherCauses ?? {});
  return [
    { topic: "Rows", brief: rows },
    {
      topic: "Subjects",
      brief: briefs.filter(Boolean).join(" "),
      sentence: `We analysed ${thousands(n)} subjects${sampling ? cohort : ""}${events}.`,
    },
    others.length > 0 && {
      topic: "Subjects",
      sentence: `The competing events were ${event ?? "status"} = ${listed(others, "or")}.`,
    },
    sampling && stating("Subjects", sampling),
    weights && { topic: "Subjects", sentence: `Subjects were weighted by ${weights}.` },
    entry &&
      !counts.followed && {
        topic: "Subjects",
        sentence: `Subjects joined the risk sets at their entry times (${entry}).`,
      },
    { topic: "Follow-up", brief: followUp },
    settings.censorAt !== undefined &&
      followUp && { topic: "Follow-up", sentence: followUp.replace(/^.*Censored/, "Follow-up was censored") },
    leftOut && { topic: "Left out", brief: leftOut, sentence: `We left out ${leftOut}` },
  ];
}
