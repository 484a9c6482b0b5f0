import "warmplan/elements";
import { load } from "warmplan";
import { findSchedules } from "warmplan/files";
import office from "../office.json";

const warmplan = await load();
const [found] = findSchedules(JSON.stringify(office.schedule), warmplan).schedules;
Object.assign(document.querySelector("warmplan-preview"), { value: found.document, options: office.options });
document.querySelector("#hours").value = warmplan.preview(found.document, office.options).estimate.container_hours;
