import { css } from "lit";

export const PREVIEW_PARTS = "preview, status, week, findings, estimate, month, badge, button, input, message";

export const editorStyles = css`
  :host { container-type: inline-size; }
  .layout { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; align-items: start; }
  .under { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; }
  @container (width >= 860px) {
    .layout { grid-template: auto 1fr / minmax(340px, 5fr) minmax(0, 8fr); }
    .beside { position: sticky; top: 12px; grid-area: 1 / 2 / span 2; }
  }
  /* The form shows them at their fields. */
  warmplan-preview::part(errors) { display: none; }

  .beside > .field { max-width: 20em; }
  .card { position: relative; padding-top: 12px; }
  .toolbar { flex-wrap: nowrap; margin-bottom: 10px; }
  .push { display: inline-flex; }
  .body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; }
  .body h3 + .hint { margin-top: -8px; }
  .item { gap: 8px; padding: 8px 12px 12px; border: 1px solid var(--_border); border-radius: var(--_radius); }
  .item > .bar > b { font-weight: 600; overflow-wrap: anywhere; }
  [part="row"] { gap: 0; padding-top: 2px; }
  [part="row"] > .messages { margin-top: 8px; }
  .item:has(> .messages > .error) { border-color: var(--_error); }
  form.item { border-color: var(--_accent); }
  .cron input { font-family: var(--_mono); word-spacing: 0.2em; }
  .field.instant { flex-basis: 14em; }
  .fields > .switch { min-height: 32px; }
  .quoted { display: block; white-space: pre-wrap; }
  mark { background: none; color: inherit; font-weight: 700; text-decoration: underline wavy; }
`;
