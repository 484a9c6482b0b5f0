import type { Failure, JsonObject, JsonValue, Warmplan } from "warmplan";
import type { DrawnWindow } from "../drawing/add-window.js";
import { textOf } from "../form/fields.js";
import type { Form } from "../form/form.js";
import { getAt, listAt, type Path, setAt } from "../form/paths.js";

const cronOf = (row: JsonValue) => textOf(getAt(row, ["cron"]));

function isWeekly(core: Warmplan, row: JsonValue): boolean {
  const reading = core.describe(cronOf(row), { count: 0 });
  return reading.ok && reading.weekly;
}

/** A row that survives keeps its own spelling and any keys that we do not know. */
function survivor(core: Warmplan, before: JsonValue[], row: JsonValue): JsonValue {
  const meaning = (each: JsonValue) => {
    const reading = core.describe(cronOf(each), { count: 0 });
    return reading.ok ? reading.text : cronOf(each);
  };
  const old = before.find((each) => meaning(each) === meaning(row)) as JsonObject | undefined;
  return old ? setAt(old, ["min_scale"], getAt(row, ["min_scale"])) : row;
}

/** `rows` with each of the `old` ones back that leaves the week as it is, in place of a row that it makes needless. */
function withIdleRows({ core, options }: Form, rows: JsonValue[], old: JsonValue[], timezone: string): JsonValue[] {
  const isSameWeek = (scale_schedule: JsonValue[]) => {
    const sides = [
      { timezone, scale_schedule: rows },
      { timezone, scale_schedule },
    ] as const;
    const comparison = core.compare(...sides, { as_of: options.as_of });
    return comparison.ok && comparison.same;
  };
  const isOld = (row: JsonValue) => old.some((each) => JSON.stringify(each) === JSON.stringify(row));
  let kept = rows;
  for (const row of old) {
    if (!kept.some((each) => cronOf(each) === cronOf(row)) && isSameWeek([...kept, row])) kept = [...kept, row];
  }
  for (const row of rows.filter((each) => !isOld(each))) {
    const fewer = kept.filter((each) => each !== row);
    if (fewer.length > 0 && isSameWeek(fewer)) kept = fewer;
  }
  return kept;
}

/** The document with the previewed rows rewritten to hold the window. Rows on particular dates stay as they are. */
export function drawOnRows(
  form: Form,
  window: DrawnWindow,
  timezone: string,
): { ok: true; document: JsonObject } | Failure {
  const { core, document, options } = form;
  const overrides: Path = options.environment === undefined ? [] : ["environments", options.environment, "overrides"];
  const setting = (key: string) => getAt(document, [...overrides, key]) ?? document[key];
  const rows = listAt(setting("scale_schedule"), []);
  const weekly = rows.filter((row) => isWeekly(core, row));
  // The first rows take over from `min_scale`, so they have to carry it on.
  const min_scale = rows.length === 0 ? (setting("min_scale") ?? 0) : 0;

  const week = core.convert({ timezone, min_scale, scale_schedule: weekly }, { as_of: options.as_of, target: "week" });
  if (!week.ok) return week;
  const widened = setAt(week.document, ["week"], [...listAt(week.document, ["week"]), window]);
  const written = core.convert(widened, { as_of: options.as_of, target: "timed-warmer" });
  if (!written.ok) return written;

  // A week that never changes needs no rows of its own, but beside dated rows it does.
  const constant = [{ cron: "0 0 * * *", min_scale: written.document.min_scale ?? window.min }];
  const converted = listAt(written.document, ["scale_schedule"]);
  const drawn = (converted.length > 0 ? converted : constant).map((row) => survivor(core, weekly, row));
  const dated = rows.filter((row) => !weekly.includes(row));
  // A row that changes nothing in an ordinary week may still be what ends a dated one.
  const kept = dated.length === 0 ? drawn : withIdleRows(form, drawn, weekly, timezone);
  return { ok: true, document: setAt(document, [...overrides, "scale_schedule"], [...kept, ...dated]) };
}
