import "warmplan/elements";
import { load } from "warmplan";
import office from "../../office.json";

Object.assign(document.querySelector("warmplan-preview"), { value: office.schedule, options: office.options });
load().then((warmplan) => {
  document.querySelector("#hours").value = warmplan.preview(office.schedule, office.options).estimate.container_hours;
});
