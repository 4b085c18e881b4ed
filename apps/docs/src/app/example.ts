import pbc from "../../../../tools/testing/data/pbc.csv?raw";
import { emptyForm, scoreOf, type Form } from "./form/form.js";

export const EXAMPLE: { file: File; credit: string; form: Form } = {
  file: new File([pbc], "pbc.csv"),
  credit: "The Mayo Clinic trial in primary biliary cirrhosis (Therneau and Grambsch 2000), from R's survival package.",
  form: {
    ...emptyForm(),
    texts: { time: "time", event: "death", unit: "days", at: "5y" },
    scores: [scoreOf("marker", "bili"), scoreOf("marker", "-albumin")],
  },
};
