import type { FoundSchedule } from "warmplan/files";
import { baseten } from "warmplan/prices";
import { getAt } from "../../elements/editor/form/paths.js";

/** The Baseten instance that a schedule names. */
export function instanceOf(schedule: FoundSchedule | undefined): string | undefined {
  const name = getAt(schedule?.document.environment ?? schedule?.document, ["instance_type", "name"]);
  return typeof name === "string" ? name : undefined;
}

export function isListed(instance: string | undefined): instance is string {
  return instance !== undefined && Object.hasOwn(baseten.per_replica_minute, instance);
}
