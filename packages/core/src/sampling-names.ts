const SUBCOHORT = /sub[\W_]?co(h|$)|^(in[\W_]?)?sub$/i;
const SETS = /^[\W_]?((match(ed)?|risk|case)[\W_]?)?(set|pair)[\W_]?(id|no|num)?$|^match(ed)?[\W_]?(id|group)$/i;

/** What a column's name suggests that it says of how a sample was drawn. A reader keeps such columns. */
export function samplingRoleOf(name: string): "subcohort" | "sets" | undefined {
  return SETS.test(name) ? "sets" : SUBCOHORT.test(name) ? "subcohort" : undefined;
}
