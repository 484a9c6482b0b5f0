import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { findSchedules } from "warmplan/files";
import { succeeded, warmplan } from "../support/warmplan.js";

/** A Wednesday. */
export const as_of = "2026-10-21T10:00:00Z";

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
export const find = (text) => findSchedules(text, warmplan);

export function schedulesOf(text) {
  const { schedules, errors } = find(text);
  assert.deepEqual(errors, []);
  return schedules;
}

export function onlySchedule(text) {
  const schedules = schedulesOf(text);
  assert.equal(schedules.length, 1);
  return schedules[0];
}

export function onlyError(text) {
  const { schedules, errors } = find(text);
  assert.deepEqual([schedules.length, errors.length], [0, 1]);
  return errors[0];
}

export const previewOf = ({ document, options }) => succeeded(warmplan.preview(document, { ...options, as_of }));

/** Each error of a schedule as `line:column code «the text that it marks»`. */
export function markedErrors(text, schedule = onlySchedule(text)) {
  const { errors } = warmplan.validate(schedule.document, { ...schedule.options, as_of });
  return Object.entries(errors).flatMap(([key, problems]) =>
    problems.map(({ code, span }) => {
      const { line, column, start, end } = schedule.locate(key, span);
      return `${line}:${column} ${code} «${text.slice(start, end)}»`;
    }),
  );
}

export const indented = (text, by) => text.trimEnd().replaceAll("\n", `\n${" ".repeat(by)}`);
export const scaledObjectText = fixture("keda.yaml").split("---\n")[1];
