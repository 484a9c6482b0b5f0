import { html, type TemplateResult } from "lit";
import type { TimedWarmerRow } from "warmplan";
import { button } from "../../shared/buttons.js";
import { activeBadge } from "../form/badge.js";
import { numberField, textField, textOf } from "../form/fields.js";
import type { Form } from "../form/form.js";
import { messagesOf } from "../form/messages.js";
import { getAt, idOf, listAt, type Path, setAt } from "../form/paths.js";

/** The first two rows make a working day between them. */
const STARTERS: TimedWarmerRow[] = [
  { cron: "0 9 * * 1-5", min_scale: 1 },
  { cron: "0 18 * * 1-5", min_scale: 0 },
];
const LATER_ROW: TimedWarmerRow = { cron: "0 12 * * 1-5", min_scale: 1 };

const addId = (list: Path) => `${idOf(list)}-add`;

function row(form: Form, list: Path, index: number): TemplateResult {
  const path = [...list, index];
  const reading = form.core.describe(textOf(getAt(form.document, [...path, "cron"])), { count: 0 });
  const remove = () => form.edit(setAt(form.document, path, undefined), { focus: addId(list) });
  const name = `Row ${index + 1}`;
  return html`<div id=${idOf(path)} class="item stack" part="row" role="group" aria-label=${name}>
    <div class="bar">
      <b>${name}</b>${activeBadge(form, path)}<span class="push"></span>
      ${button(`Remove row ${index + 1}`, remove, { look: "icon", icon: "remove", disabled: form.locked })}
    </div>
    <div class="fields">
      ${textField(form, [...path, "cron"], "Cron", {
        look: "wide cron",
        placeholder: "min hour day month weekday",
        hint: reading.ok ? reading.text : undefined,
      })}
      ${numberField(form, [...path, "min_scale"], "Keep warm", { look: "short" })}
    </div>
    ${messagesOf(form, path)}
  </div>`;
}

export function rows(form: Form, list: Path): TemplateResult {
  const { length } = listAt(form.document, list);
  const add = () =>
    form.edit(setAt(form.document, [...list, length], STARTERS[length] ?? LATER_ROW), {
      focus: idOf([...list, length, "cron"]),
    });
  return html`${Array.from({ length }, (_, index) => row(form, list, index))}${messagesOf(form, list)}
    <div class="bar">${button("Add row", add, { icon: "add", id: addId(list), disabled: form.locked })}</div>`;
}
