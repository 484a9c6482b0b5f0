import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../shared/buttons.js";
import { oneOf } from "../../shared/choices.js";
import { valueFrom } from "../../shared/events.js";
import { numberField, textOf } from "../form/fields.js";
import type { Form } from "../form/form.js";
import { messagesOf } from "../form/messages.js";
import { getAt, idOf, isObject, keyOf, listAt, setAt } from "../form/paths.js";
import { swap } from "../form/swap.js";
import { rows } from "./rows.js";

const MODES = { follow: "Follow project", replace: "Own rows", off: "Off" };
const NAME_ID = "new-environment";

export function environmentNames(document: unknown): string[] {
  const environments = getAt(document, ["environments"]);
  return isObject(environments) ? Object.keys(environments) : [];
}

function environment(form: Form, name: string): TemplateResult {
  const { document, locked } = form;
  const path = ["environments", name];
  const list = [...path, "overrides", "scale_schedule"];
  const own = getAt(document, list) ?? null;
  const mode = own === null ? "follow" : Array.isArray(own) && own.length === 0 ? "off" : "replace";
  const projectRows = listAt(document, ["scale_schedule"]);
  const rowsOf = {
    follow: undefined,
    replace: projectRows.length > 0 ? projectRows : [{ cron: "0 9 * * 1-5", min_scale: 1 }],
    off: [],
  };
  const choose = (chosen: keyof typeof MODES) =>
    form.edit(setAt(document, list, swap(form, keyOf(list), mode, own ?? undefined, chosen) ?? rowsOf[chosen]));
  const override = (key: string, label: string) =>
    numberField(form, [...path, "overrides", key], label, { placeholder: textOf(getAt(document, [key])) });
  const remove = () => form.edit(setAt(document, path, undefined), { focus: NAME_ID });
  return html`<div id=${idOf(path)} class="item stack" part="environment" role="group" aria-label="Environment ${name}">
    <div class="bar">
      <b>${name}</b><span class="push"></span>
      ${button(`Remove ${name}`, remove, { look: "icon", icon: "remove", disabled: locked })}
    </div>
    ${oneOf({ id: idOf(list), label: "Rows", hideLabel: true, disabled: locked }, MODES, mode, choose)}
    ${mode === "replace" ? rows(form, list) : nothing}
    <div class="fields">${override("min_scale", "Minimum")}${override("max_scale", "Maximum")}</div>
    ${messagesOf(form, path)}
  </div>`;
}

function nameBox(form: Form): TemplateResult {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const box = event.target as HTMLFormElement;
    const name = String(new FormData(box).get("name")).trim();
    box.reset();
    form.edit(setAt(form.document, ["environments", name], { overrides: {} }));
  };
  const refuseTaken = (event: Event) => {
    const taken = environmentNames(form.document).includes(valueFrom(event).trim());
    (event.target as HTMLInputElement).setCustomValidity(taken ? "There is an environment of that name." : "");
  };
  return html`<form class="fields" @submit=${submit}>
    <label class="field wide">
      <span class="label">New environment</span>
      <input id=${NAME_ID} part="input" name="name" required pattern=".*\\S.*" autocomplete="off" @input=${refuseTaken} />
    </label>
    <button part="button">Add environment</button>
  </form>`;
}

export function environments(form: Form): TemplateResult {
  return html`<div class="stack">
    ${environmentNames(form.document).map((name) => environment(form, name))}${form.locked ? nothing : nameBox(form)}
  </div>`;
}
