import { html, nothing, type TemplateResult } from "lit";
import { type IconName, icon } from "./icons.js";

interface ButtonOptions {
  icon?: IconName;
  /** `icon` shows the icon alone, and `link` looks like text. */
  look?: "primary" | "icon" | "link";
  disabled?: boolean;
  id?: string;
}

export function button(label: string, act: () => void, options: ButtonOptions = {}): TemplateResult {
  const iconOnly = options.look === "icon";
  return html`<button
    type="button"
    part="button"
    id=${options.id ?? nothing}
    class=${options.look ? `${options.look}-button` : nothing}
    aria-label=${iconOnly ? label : nothing}
    title=${iconOnly ? label : nothing}
    ?disabled=${options.disabled}
    @click=${act}
  >${options.icon ? icon(options.icon) : nothing}${iconOnly ? nothing : label}</button>`;
}
