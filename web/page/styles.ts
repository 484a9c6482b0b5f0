import { css } from "lit";

export const pageStyles = css`
  .top { gap: 10px 16px; margin-bottom: 14px; }
  .problem { margin-bottom: 14px; padding-block: 10px; border-color: var(--_error); }
  .gallery { gap: 6px; }
  .gallery button { border-color: var(--_border); border-radius: 99px; padding-inline: 13px; }
  .gallery button[aria-current="true"] { border-color: var(--_accent); background: var(--_tint); color: var(--_accent); }
  .picker { max-width: 32em; }
  [slot="toolbar"] { gap: 12px; }
  [slot="toolbar"] h2 { font-size: 1.1em; }
  [slot="toolbar"] .choices label { padding: 3px 12px; }
  section.card { padding-block: 14px; }
  .field.third { flex: 1 1 28%; }

  .delta { font-size: 1.3em; }
  .differences { font-size: 0.93em; }
  .differences li { display: flex; flex-wrap: wrap; gap: 0 12px; justify-content: space-between; padding: 3px 0; }
  .differences li + li { border-top: 1px solid var(--_border); }
  .differences b { font-weight: 500; }
  pre {
    max-height: 20em; overflow: auto; padding: 10px 12px; border-radius: var(--_radius);
    background: var(--_sunken); font-size: 12px;
  }
  .toast {
    position: fixed; z-index: 20; inset: auto 12px 24px; width: fit-content; margin: auto; padding: 9px 16px;
    border-radius: var(--_radius); background: var(--_text); color: var(--_surface);
  }
  @media (width < 600px) { .top .push { margin: 0; } .top .hint { display: none; } }
  @media (width < 420px) {
    [slot="toolbar"] { gap: 8px; }
    [slot="toolbar"] h2 { font-size: 1em; }
    [slot="toolbar"] .choices label { padding-inline: 8px; }
  }
`;
