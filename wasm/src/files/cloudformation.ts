import type { JsonObject, JsonValue } from "../types/documents.js";
import { type Candidate, candidateAt } from "./candidate.js";
import { isObject, type Path, textAt, valueAt, withValueAt } from "./values.js";

const SCALABLE_TARGET = "AWS::ApplicationAutoScaling::ScalableTarget";
const GROUP = "AWS::AutoScaling::AutoScalingGroup";
const GROUP_ACTION = "AWS::AutoScaling::ScheduledAction";
const GROUP_BOUNDS = ["MinSize", "MaxSize"];

/** An Auto Scaling group and its scheduled actions, by their logical ids. */
interface Group {
  name: string;
  /** Undefined for a group that is defined outside the template. */
  id: string | undefined;
  /** What its actions have as `AutoScalingGroupName`. */
  reference: JsonValue | undefined;
  actions: string[];
}

export function isCloudFormation(value: JsonValue | undefined): value is { Resources: JsonObject } {
  return isObject(valueAt(value, "Resources"));
}

/** One for each scalable target that has scheduled actions, and one for each group that has. */
export function* cloudFormationCandidates(resources: JsonObject, place: Path): Generator<Candidate> {
  const groups = groupsByFirstAction(resources);
  const conditions = (ids: string[]) =>
    ids.filter((id) => textAt(resources, id, "Condition")).map((id) => [...place, id, "Condition"]);
  for (const id of Object.keys(resources)) {
    const group = groups.get(id);
    const properties = propertiesOf(resources, id);
    if (group) yield { ...groupCandidate(resources, place, group), conditions: conditions(group.actions) };
    else if (textAt(resources, id, "Type") === SCALABLE_TARGET && properties.ScheduledActions) {
      yield candidateAt([...place, id, "Properties"], properties, id);
    }
  }
}

function propertiesOf(resources: JsonObject, id: string | undefined): JsonObject {
  const properties = id === undefined ? undefined : valueAt(resources, id, "Properties");
  return isObject(properties) ? properties : {};
}

function groupsByFirstAction(resources: JsonObject): Map<string | undefined, Group> {
  const ofType = (type: string) => Object.keys(resources).filter((id) => textAt(resources, id, "Type") === type);
  // An action names its group by a Ref, or by repeating the group's own name.
  const idsByReference = new Map<string, string>();
  for (const id of ofType(GROUP)) {
    for (const reference of [
      { Ref: id },
      { "Fn::Sub": `\${${id}}` },
      propertiesOf(resources, id).AutoScalingGroupName,
    ]) {
      if (reference) idsByReference.set(JSON.stringify(reference), id);
    }
  }
  const groups = new Map<string, Group>();
  for (const action of ofType(GROUP_ACTION)) {
    const reference = propertiesOf(resources, action).AutoScalingGroupName;
    const spelling = JSON.stringify(reference ?? null);
    const id = idsByReference.get(spelling);
    const name = id ?? textAt(reference) ?? textAt(reference, "Ref") ?? action;
    const group = groups.get(id ?? spelling) ?? { name, id, reference, actions: [] };
    group.actions.push(action);
    groups.set(id ?? spelling, group);
  }
  return new Map([...groups.values()].map((group) => [group.actions[0], group]));
}

/** Gathers a group's resources into the listing that `describe-scheduled-actions` would print. */
function groupCandidate(resources: JsonObject, place: Path, group: Group): Candidate {
  const actions = group.actions.map((id) => {
    const { AutoScalingGroupName: _, ...properties } = propertiesOf(resources, id);
    return { ...properties, ScheduledActionName: id };
  });
  return {
    name: group.name,
    document: { ScheduledUpdateGroupActions: actions, ...boundsOf(propertiesOf(resources, group.id)) },
    pathInFile([field = "", index, ...rest]) {
      if (GROUP_BOUNDS.includes(field) && group.id) return [...place, group.id, "Properties", field];
      const action = group.actions[Number(index)] ?? group.actions[0] ?? "";
      return rest.length > 0 ? [...place, action, "Properties", ...rest] : [...place, action];
    },
    replaceIn: (root, edited) => withValueAt(root, place, scatter(resources, group, edited)),
  };
}

function boundsOf(properties: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(properties).filter(([key]) => GROUP_BOUNDS.includes(key)));
}

/** The template's resources, with an edited listing in place of the group's actions. */
function scatter(resources: JsonObject, group: Group, edited: JsonObject): JsonObject {
  const result = new Map(Object.entries(resources));
  for (const id of group.actions) result.delete(id);
  for (const { ScheduledActionName, ...properties } of [edited.ScheduledUpdateGroupActions].flat().filter(isObject)) {
    const stem = textAt(ScheduledActionName)?.replace(/[^A-Za-z0-9]/g, "") || "ScheduledAction";
    let id = stem;
    for (let number = 2; result.has(id); number++) id = `${stem}${number}`;
    const stored = valueAt(resources, id);
    const reference = stored ? propertiesOf(resources, id).AutoScalingGroupName : group.reference;
    const complete = reference === undefined ? properties : { AutoScalingGroupName: reference, ...properties };
    result.set(id, withValueAt(stored ?? { Type: GROUP_ACTION }, ["Properties"], complete));
  }
  if (group.id) {
    const { MinSize: _min, MaxSize: _max, ...others } = propertiesOf(resources, group.id);
    result.set(group.id, withValueAt(result.get(group.id), ["Properties"], { ...others, ...boundsOf(edited) }));
  }
  return Object.fromEntries(result);
}
