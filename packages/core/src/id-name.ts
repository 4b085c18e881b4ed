const PERSON = "patient|subject|subj|participant|person|individual";
const ID_NAME = new RegExp(
  `^(id|${PERSON}|(${PERSON}|pat|pt|case|record)(id|no|nr|num|number|code|identifier|barcode|uuid)|` +
    "usubjid|uniquesubjectidentifier|bcrpatient(barcode|uuid)|(case|cases)?submitterid|casescaseid|" +
    "eid|feid|pid|ptid|iid|mrn|seqn)$",
);

/** Whether a column is named like a subject's id: `id`, `patient_id`, `USUBJID`, `_PATIENT` and the like. */
export function isIdName(name: string): boolean {
  return ID_NAME.test(name.toLowerCase().replace(/[\s_.#-]/g, ""));
}
