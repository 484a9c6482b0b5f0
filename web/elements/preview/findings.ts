import { html, nothing, type TemplateResult } from "lit";
import type { Finding } from "warmplan";
import { button } from "../shared/buttons.js";
import { clockOf, dayText, yearOf } from "../shared/dates.js";
import { amountText } from "../shared/numbers.js";
import { message } from "../shared/problems.js";
import { standsBesideCost } from "./estimate.js";
import type { Picture } from "./picture.js";

export interface Review {
  findings: Finding[];
  /** False while the document has changed since. Its fixes would undo that change. */
  current: boolean;
}

type Fix = ((finding: Finding) => void) | undefined;

function findingItem(finding: Finding, current: boolean, fix: Fix): TemplateResult {
  const { at, container_hours: hours, fix_summary: summary } = finding;
  const facts = [
    at && `First on ${dayText(at)} ${yearOf(at)} at ${clockOf(at)}.`,
    hours > 0 && `${amountText(hours)} container-hours at stake in a year.`,
  ];
  const remedy =
    fix && finding.fix
      ? button(`Fix: ${summary ?? "apply the correction"}`, () => fix(finding), { disabled: !current })
      : summary && html`<p>Fix: ${summary}</p>`;
  return message(
    "warning",
    html`<div class="finding">
      <p>${finding.message}</p>
      <p class="muted">${facts.filter(Boolean).join(" ")}</p>
      ${remedy}
    </div>`,
  );
}

/** What is valid and probably not meant, and the assumptions that do not stand beside the cost. */
export function findings(picture: Picture, review: Review | undefined, fix: Fix): TemplateResult {
  const warnings = picture.warnings.filter((warning) => !standsBesideCost(picture, warning));
  const clean = review?.findings.length === 0 && warnings.length === 0;
  return html`<section class="stack" part="findings" role="group" aria-labelledby="findings" aria-busy=${!review?.current}>
    <h3 id="findings" tabindex="-1">Review</h3>
    ${review ? nothing : message("note", "Checking the year ahead…")}
    ${clean ? message("good", "Nothing looks amiss in the year ahead.") : nothing}
    ${review?.findings.map((finding) => findingItem(finding, review.current, fix))}
    ${warnings.map((warning) => message("note", warning.message))}
  </section>`;
}
