import "warmplan/elements";
import { createApp, h, ref } from "vue";
import { load } from "warmplan";
import office from "../office.json";

const warmplan = await load();
// A ref wraps the document in proxies, which the element and the core must both take.
const schedule = ref(office.schedule);

function onInput(event) {
  schedule.value = event.target.value;
}

createApp(() =>
  h("form", [
    h("warmplan-editor", { name: "schedule", value: schedule.value, options: office.options, onInput }),
    h("output", { id: "hours" }, warmplan.preview(schedule.value, office.options).estimate?.container_hours),
  ]),
).mount("#app");
