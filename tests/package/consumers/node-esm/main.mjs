import { readFileSync } from "node:fs";
import { load } from "warmplan";
import { findSchedules } from "warmplan/files";
import { basetenPrices } from "warmplan/prices";

const { schedule, options } = JSON.parse(readFileSync("../office.json", "utf8"));
const warmplan = await load();
const [found] = findSchedules(JSON.stringify(schedule), warmplan).schedules;
const { estimate } = warmplan.preview(found.document, { ...options, prices: basetenPrices("H100") });
console.log(estimate.container_hours, estimate.currency);
