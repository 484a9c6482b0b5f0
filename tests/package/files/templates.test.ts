import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, markedErrors, onlyError, onlySchedule, previewOf, scaledObjectText, schedulesOf } from "./reading.js";

const helm = (from, to) => scaledObjectText.replace(from, to);
const warningsOf = ({ warnings }) => warnings.map(({ line, code }) => `${line} ${code}`);

test("a chart's wrapper, comments, names and labels change nothing", () => {
  const body = helm(
    "name: shop\n",
    'name: {{ include "shop.name" . }}-cron\n  labels:\n    {{- include "labels" . | nindent 4 }}\n',
  );
  const schedule = onlySchedule(
    `{{/*\n  Scaling: by the clock\n*/}}\n{{- if .Values.keda }}\n{{- $x := 1 }}\n${body}{{- end }}\n`,
  );
  assert.equal(previewOf(schedule).now, 4);
  assert.equal(schedule.name, '{{ include "shop.name" . }}-cron');
  assert.deepEqual(schedule.warnings, []);
});

test("an action in a field that is needed is unresolved, quoted or not", () => {
  for (const written of [
    "{{ .Values.n | quote }}",
    '"{{ .Values.n | default "4" }}"',
    "{{ if .a }}1{{ else }}2{{ end }}",
  ]) {
    assert.deepEqual(markedErrors(helm('"4"', written)), [`16:26 unresolved_value «${written}»`]);
  }
});

test("a line that renders a key's whole value is that value", () => {
  const text = helm(/ {4}# Office.*/s, "    {{- toYaml .Values.triggers | nindent 4 }}\n");
  assert.deepEqual(markedErrors(text), ["10:5 unresolved_value «{{- toYaml .Values.triggers | nindent 4 }}»"]);
});

test("of two branches the first is read, with a warning", () => {
  const branches = "  {{- if .big }}\n  maxReplicaCount: 3\n  {{- else }}\n  maxReplicaCount: 2\n  {{- end }}";
  const schedule = onlySchedule(helm("  maxReplicaCount: 10", branches));
  assert.equal(previewOf(schedule).now, 3);
  assert.deepEqual(warningsOf(schedule), ["8 template_logic", "10 template_logic"]);
});

test("a line that renders more triggers is left out, with a warning on its own document only", () => {
  const [first, second] = schedulesOf(
    `${scaledObjectText}    {{- toYaml .more | nindent 4 }}\n---\n${scaledObjectText}`,
  );
  assert.deepEqual([warningsOf(first), warningsOf(second)], [["17 template_logic"], []]);
});

test("a template that hides its schedule says to render it", () => {
  assert.match(onlyError('{{ include "common.scaledObject" . }}\n').message, /helm template/);
});

test("stray braces in comments swallow nothing", () => {
  assert.equal(previewOf(onlySchedule(`# use {{ to open\n${scaledObjectText}# and }} to close\n`)).now, 4);
});

const stack = fixture("cloudformation.yaml");

test("short-form tags become their JSON forms", () => {
  const { ResourceId, RoleARN } = schedulesOf(stack)[1].document;
  assert.deepEqual([Object.keys(ResourceId), RoleARN], [["Fn::Sub"], { "Fn::GetAtt": ["Role", "Arn"] }]);
});

test("a function in a field that is needed is unresolved", () => {
  const text = stack.replace("0 7 * * *", "!Ref Start").replace("MinSize: 1\n", "MinSize: !If [Prod, 2, 1]\n");
  assert.deepEqual(markedErrors(text, schedulesOf(text)[0]), [
    "13:24 unresolved_value «Start»",
    "36:7 unresolved_value «MinSize»",
  ]);
});

test("a group's actions are gathered with its bounds, however they name it", () => {
  const text = stack
    .replace("!Ref Web", "web-prod")
    .replace('MinSize: "1"', 'MinSize: "1"\n      AutoScalingGroupName: web-prod');
  assert.deepEqual(schedulesOf(text)[0].document, {
    MinSize: "1",
    MaxSize: "8",
    ScheduledUpdateGroupActions: [
      { ScheduledActionName: "Morning", Recurrence: "0 7 * * *", MinSize: 3 },
      { ScheduledActionName: "Evening", Recurrence: "0 19 * * *", MinSize: 1 },
    ],
  });
});

test("a group from another stack is a schedule of its own", () => {
  assert.deepEqual(
    schedulesOf(stack.replace("!Ref Web", "!Ref Shared")).map(({ name }) => name),
    ["Shared", "Api", "Web"],
  );
});

test("an action under a condition is read, with a warning", () => {
  const [group] = schedulesOf(stack.replace("  Evening:\n", "  Evening:\n    Condition: IsStaging\n"));
  assert.deepEqual(warningsOf(group), ["32 template_logic"]);
});
