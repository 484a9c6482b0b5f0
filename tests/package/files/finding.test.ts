import assert from "node:assert/strict";
import { test } from "node:test";
import { findSchedules, printDocument } from "warmplan/files";
import { warmplan } from "../support/warmplan.js";
import {
  find,
  fixture,
  indented,
  onlyError,
  onlySchedule,
  previewOf,
  scaledObjectText,
  schedulesOf,
} from "./reading.js";

const summaryOf = (text) => schedulesOf(text).map((one) => [one.name, one.format, previewOf(one).now]);
const named = (name) => scaledObjectText.replace("name: shop", name);

const FIXTURES = {
  "keda.yaml": [["shop", "keda", 4]],
  "timed-warmer.json": [["timed-warmer", "timed-warmer", 3]],
  "baseten.json": [["production", "baseten", 2]],
  "gcloud.yaml": [["render-farm", "gce", 5]],
  "cloudformation.yaml": [
    ["Web", "aws", 3],
    ["Api", "aws", 2],
  ],
  "aws-listing.json": [
    ["dynamodb/table/orders/dynamodb:table:ReadCapacityUnits", "aws", 20],
    ["dynamodb/table/orders/dynamodb:table:WriteCapacityUnits", "aws", 5],
  ],
};

const SAVED_AS = {
  "as it is": (text) => text,
  "with a byte order mark and CRLF": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  "with CR": (text) => text.replaceAll("\n", "\r"),
  "with spaces after each line and blank lines around": (text) => `\n\n${text.replaceAll("\n", " \t\n")}\n\n`,
  "without a last line break": (text) => text.trimEnd(),
};

for (const [name, expected] of Object.entries(FIXTURES)) {
  for (const [how, save] of Object.entries(SAVED_AS)) {
    test(`${name} ${how}`, () => assert.deepEqual(summaryOf(save(fixture(name))), expected));
  }
}

test("a Kubernetes List gives its ScaledObjects, in YAML and in JSON", () => {
  const items = [named("name: a"), "kind: Service\napiVersion: v1", named("name: b\n  namespace: prod")];
  const yaml = `apiVersion: v1\nitems:\n${items.map((item) => `- ${indented(item, 2)}\n`).join("")}kind: List\n`;
  const json = JSON.stringify({ kind: "List", items: schedulesOf(yaml).map(({ document }) => document) });
  const expected = [
    ["a", "keda", 4],
    ["prod/b", "keda", 4],
  ];
  assert.deepEqual([summaryOf(yaml), summaryOf(json)], [expected, expected]);
  assert.deepEqual([find(yaml).syntax, find(json).syntax], ["yaml", "json"]);
});

test("schedules of one name are told apart", () => {
  const names = schedulesOf(Array(3).fill(scaledObjectText).join("---\n")).map(({ name }) => name);
  assert.deepEqual(names, ["shop", "shop (2)", "shop (3)"]);
});

test("directives, empty documents and end markers are no obstacle", () => {
  assert.equal(onlySchedule(`%YAML 1.1\n---\n${scaledObjectText}...\n---\n# nothing\n---\n`).name, "shop");
});

test("aliases and merge keys are written out, and a map's own keys win", () => {
  const text =
    "a: &a { cron: 0 9 * * *, min_scale: 1 }\nscale_schedule:\n- *a\n- min_scale: 2\n  <<: [{ x: 1 }, *a, { x: 2 }]\n";
  const [first, second] = onlySchedule(text).document.scale_schedule;
  assert.deepEqual(first, { cron: "0 9 * * *", min_scale: 1 });
  assert.deepEqual(second, { cron: "0 9 * * *", min_scale: 2, x: 1 });
});

test("dates, clock times and what JSON cannot hold stay text", () => {
  const { document } = onlySchedule(
    "min_scale: 1\nat: 2026-10-21T10:00:00Z\nstart: 18:00\nmost: .inf\nblob: !!binary aGk=",
  );
  assert.deepEqual(document, { min_scale: 1, at: "2026-10-21T10:00:00Z", start: "18:00", most: ".inf", blob: "aGk=" });
});

test("a key named __proto__ is a key like any other", () => {
  const { document } = onlySchedule("min_scale: 1\n__proto__: { max_scale: 9 }");
  assert.deepEqual(Object.keys(document), ["min_scale", "__proto__"]);
  assert.equal(document.max_scale, undefined);
});

test("a broken document does not hide its neighbours", () => {
  const { schedules, errors } = find(`min_scale: 1\n  oops: 2\n---\n${scaledObjectText}`);
  assert.deepEqual([schedules.map(({ name }) => name), errors.map(({ code }) => code)], [["shop"], ["invalid_yaml"]]);
});

test("options.format reads a document whose shape says nothing", () => {
  assert.equal(onlyError("timezone: UTC").code, "unknown_format");
  assert.equal(
    findSchedules("timezone: UTC", warmplan, { format: "timed-warmer" }).schedules[0].format,
    "timed-warmer",
  );
});

test("printDocument writes what reads back the same, quoting what YAML 1.1 would misread", () => {
  const document = { min_scale: 1, list: ["no", "18:00", "*/5 * * * *", "4", "{{ x }}", "a\nb\u001b"] };
  for (const syntax of ["json", "yaml"])
    assert.deepEqual(onlySchedule(printDocument(document, syntax)).document, document);
  assert.match(printDocument(document, "yaml"), /- "no"\n {2}- "18:00"\n/);
});

const UNREADABLE = [
  ["nothing", "", "1:1 unknown_format", /no schedule/],
  ["other kinds only", "apiVersion: v1\nkind: Service\n", "1:1 unknown_format", /no schedule/],
  ["a trailing comma in JSON", '{\n  "min_scale": 1,\n}', "3:1 invalid_json", /Remove the comma/],
  ["a comment in JSON", '// mine\n{"min_scale": 1}', "1:1 invalid_json", /no comments/],
  ["a Markdown fence", "```yaml\nmin_scale: 1\n```", "1:1 invalid_yaml", /Markdown fences/],
  ["a tab as indentation", "spec:\n\ttriggers: []", "2:1 invalid_yaml", /[Tt]ab/],
  ["a no-break space", "min_scale:\u00a01\nmax_scale: 2", "1:11 invalid_yaml", /no-break space/],
  ["a key twice", "min_scale: 1\nmin_scale: 2", "2:1 invalid_yaml", /"min_scale" is in this map twice/],
  ["a bare cron that starts with a step", "scale_schedule:\n- cron: */5 * * * *", "2:9 invalid_yaml", /in quotes/],
  ["a bare cron that starts with a star", "scale_schedule:\n- cron: * 9 * * *", "2:9 invalid_yaml", /in quotes/],
  ["an alias without an anchor", "min_scale: *low", "1:12 invalid_yaml", /no anchor &low/],
  ["an alias inside its anchor", "min_scale: &a [*a]", "1:16 invalid_yaml", /inside its own anchor/],
  ["a merge of a number", "min_scale: 1\n<<: 2", "2:5 invalid_yaml", /takes a map/],
  ["a missing ---", `apiVersion: v1\nkind: Service\n${scaledObjectText}`, "3:1 invalid_yaml", /twice/],
];

for (const [name, text, expected, cause] of UNREADABLE) {
  test(`${name} is an error that names the place and the cause`, () => {
    const { line, column, code, message } = onlyError(text);
    assert.equal(`${line}:${column} ${code}`, expected);
    assert.match(message, cause);
  });
}
