import type { JsonObject, JsonValue } from "../types/documents.js";
import { type Candidate, candidateAt } from "./candidate.js";
import { cloudFormationCandidates, isCloudFormation } from "./cloudformation.js";
import { isObject, type Path, textAt, valueAt } from "./values.js";

/** Unwraps what the platforms' tools put round a schedule. The core says which of these are schedules. */
export function* candidatesIn(value: JsonValue | undefined, place: Path = []): Generator<Candidate> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* candidatesIn(item, [...place, String(index)]);
  } else if (isCloudFormation(value)) {
    yield* cloudFormationCandidates(value.Resources, [...place, "Resources"]);
  } else if (isObject(value)) {
    // A Kubernetes List, and `gcloud compute instance-groups managed describe`.
    const wrapper = Array.isArray(value.items) ? "items" : isObject(value.autoscaler) ? "autoscaler" : undefined;
    if (wrapper) yield* candidatesIn(valueAt(value, wrapper), [...place, wrapper]);
    else yield candidateAt(place, value, nameOf(value));
  }
}

function nameOf(document: JsonObject): string | undefined {
  const [namespace, name] = [textAt(document, "metadata", "namespace"), textAt(document, "metadata", "name")];
  if (name) return namespace ? `${namespace}/${name}` : name;
  return textAt(document, "slug") ?? textAt(document, "name") ?? textAt(document, "environment", "name");
}

/** The targets that the actions of an AWS listing name, as `options.scalable_target` spells them. */
export function awsTargets({ ScheduledActions, ScheduledUpdateGroupActions }: JsonObject): string[] {
  const targets = [ScheduledActions, ScheduledUpdateGroupActions].flat().map((action) => {
    const parts = ["ServiceNamespace", "ResourceId", "ScalableDimension"].map((key) => textAt(action, key));
    return textAt(action, "AutoScalingGroupName") ?? (parts.every(Boolean) ? parts.join("/") : parts[1]);
  });
  return [...new Set(targets.filter((target) => target !== undefined))];
}
