import { html, type TemplateResult } from "lit";
import type { Format } from "warmplan";
import { message } from "../shared/problems.js";
import { basetenForm } from "./baseten/form.js";
import type { Form } from "./form/form.js";
import { messages } from "./form/messages.js";
import { timedWarmerForm } from "./timed-warmer/form.js";

const FORMS: Partial<Record<Format, (form: Form) => TemplateResult>> = {
  "timed-warmer": timedWarmerForm,
  baseten: basetenForm,
};

export function hasForm(format: Format | null | undefined): format is "timed-warmer" | "baseten" {
  return Boolean(format && FORMS[format]);
}

/** The format's fields, under any error that belongs to none of them. */
export function formBody(form: Form, format: Format | null): TemplateResult {
  const fields =
    (format && FORMS[format]?.(form)) ?? message("note", "The form edits timed-warmer and Baseten schedules.");
  return html`${messages(form, form.problems.remainingErrors(), [])}${fields}`;
}
