// Writes each fuzz run's first inputs, and a dictionary, from the conformance cases. Usage: seeds.ts FOLDER
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { load } from "warmplan";

const folder = process.argv[2];
const warmplan = await load();
const CASES = new URL("../cases/", import.meta.url);
const seeds = new Map();
const words = new Set(["L", "W", "#", "?", "*/", "cron(", "at(", "rate(", "minutes", "null", "America/Santiago"]);

function add(run, text) {
  seeds.set(run, (seeds.get(run) ?? new Set()).add(text));
}

function collect(key, value) {
  if (/^\w+$/.test(key)) words.add(`"${key}":`);
  if (typeof value !== "string") return value;
  if (/^\d{4}-\d\d-/.test(value)) add("time", value);
  else if (["cron", "start", "end", "schedule", "Schedule", "Recurrence"].includes(key)) add("cron", value);
  else if (key === "cpu") add("quantity", value);
  return value;
}

for (const file of readdirSync(CASES).sort()) {
  for (const { document } of JSON.parse(readFileSync(new URL(file, CASES), "utf8"), collect)) {
    const { format } = warmplan.validate(document);
    if (format) add(format, typeof document === "string" ? document : JSON.stringify(document));
  }
}
const drawn = { days: ["FRIDAY"], start: "22:00", end: "06:00", min: 2 };
add("week", JSON.stringify({ timezone: "Europe/Berlin", max: 5, week: [drawn, { ...drawn, end: "23:30", min: 4 }] }));

for (const [run, texts] of seeds) {
  mkdirSync(`${folder}/${run}`, { recursive: true });
  for (const [index, text] of [...texts].entries()) writeFileSync(`${folder}/${run}/seed-${index}`, text);
}
writeFileSync(`${folder}/words`, [...words].map((word) => `${JSON.stringify(word)}\n`).join(""));
