import { css } from "lit";

/** For the shadow root that holds the picker. */
export const zonePickerStyles = css`
  warmplan-zone-picker { position: relative; display: block; min-width: 0; }
  warmplan-zone-picker input { width: 100%; text-overflow: ellipsis; }
  warmplan-zone-picker ul {
    position: absolute; z-index: 10; inset: calc(100% + 4px) 0 auto auto; min-width: 100%; max-height: 16em;
    overflow: hidden auto; padding: 4px;
    border: 1px solid var(--_edge); border-radius: var(--_radius);
    background: var(--_surface); box-shadow: 0 8px 24px #0003;
  }
  warmplan-zone-picker li { padding: 4px 8px; border-radius: 4px; white-space: nowrap; cursor: pointer; }
  warmplan-zone-picker li:hover { background: var(--_sunken); }
  warmplan-zone-picker li[aria-selected="true"] { background: var(--_accent); color: var(--_surface); }
`;
