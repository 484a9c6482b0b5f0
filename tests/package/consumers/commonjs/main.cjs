const { load } = require("warmplan");
const { findSchedules } = require("warmplan/files");
const { basetenPrices } = require("warmplan/prices");
const { schedule, options } = require("../office.json");

load().then((warmplan) => {
  const { document } = findSchedules(JSON.stringify(schedule), warmplan).schedules[0];
  const result = warmplan.preview(document, { ...options, prices: basetenPrices("H100") });
  console.log(result.estimate.container_hours, result.estimate.currency);
});
