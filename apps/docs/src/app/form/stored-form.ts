import { emptyForm, type Form } from "./form.js";

const KEY = "tdroc-form-1";

/** The choices that this tab had before it was reloaded or left. A browser may forbid such storage. */
export function restoreForm(): Form {
  try {
    return { ...emptyForm(), ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return emptyForm();
  }
}

export function storeForm(form: Form): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(form));
  } catch {
    // The choices then last as long as the page.
  }
}
