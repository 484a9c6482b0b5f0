import type { JsonObject, Time, WeekDocument } from "warmplan";
import { stretchText } from "../../shared/dates.js";
import type { Form } from "../form/form.js";

type Stretch = { start: Time; end: Time };

const instants = ({ start, end }: Stretch) => ({ from: Date.parse(start), to: Date.parse(end) });

/**
 * What rows rewritten to hold one `drawn` window of `count` replicas do in the coming year. Any row ends the one before
 * it, so new weekly rows can shorten a dated row, and a dated row can cut into the window.
 */
export function effectOf({ core, document, options }: Form, edited: JsonObject, drawn: WeekDocument, count: number) {
  const as_of = options.as_of ?? new Date();
  const end = core.clock(as_of, { timezone: drawn.timezone, add_days: 365 });
  const year = { as_of, to: end.ok ? end.utc : undefined };
  const comparison = core.compare(document, edited, { ...options, ...year });
  const [wanted, got] = [core.segments(drawn, year), core.segments(edited, { ...options, ...year })];
  if (!comparison.ok || !wanted.ok || !got.ok) return undefined;

  const windows = wanted.segments.filter((segment) => segment.min > 0).map(instants);
  const isInside = ({ from, to }: ReturnType<typeof instants>) => windows.some((w) => w.from <= from && to <= w.to);
  const overlaps = ({ from, to }: ReturnType<typeof instants>) => windows.some((w) => w.from < to && from < w.to);
  const stray = comparison.differences.find(
    (each) => each.after.min !== count || each.before.min > count || !isInside(instants(each)),
  );
  const dip = got.segments.find((segment) => segment.min < count && overlaps(instants(segment)));
  const when = (stretch: Stretch) => stretchText(stretch.start, stretch.end);
  const caution = stray
    ? `This also changed ${when(stray)} from ${stray.before.min} to ${stray.after.min} warm, because of a row on particular dates.`
    : dip && `A row on particular dates cuts into this window: it keeps ${dip.min} warm on ${when(dip)}.`;
  return { same: comparison.same && !dip, caution };
}
