import "../node_modules/warmplan/dist/elements.bundled.js";
import { load } from "../node_modules/warmplan/dist/index.js";

const { schedule, options } = await (await fetch("../office.json")).json();
Object.assign(document.querySelector("warmplan-preview"), { value: schedule, options });
document.querySelector("#hours").value = await load().then(
  (warmplan) => warmplan.preview(schedule, options).estimate.container_hours,
  (error) => error.message,
);
