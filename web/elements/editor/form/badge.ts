import { html, nothing, type TemplateResult } from "lit";
import type { Form } from "./form.js";
import { keyOf, type Path } from "./paths.js";

export function badge(tone: "good" | "warning" | "note", text: string): TemplateResult {
  return html`<span class="badge ${tone}" part="badge">${text}</span>`;
}

/** "Active" follows what is really applied where the document says, and the schedule otherwise. */
export function activeBadge({ preview }: Form, path: Path | null): TemplateResult | typeof nothing {
  if (!preview) return nothing;
  const key = path && keyOf(path);
  const { active, applied } = preview;
  // `warm_scale` holds a count and names no row, so the scheduled row is active unless that count lags.
  const appliedSource = applied?.lagging ? applied.source : active.source;
  if (key === appliedSource) return badge("good", "Active");
  return key === active.source ? badge("warning", "Due, not applied yet") : nothing;
}
