import "warmplan/elements";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { load } from "warmplan";
import office from "../office.json";

const warmplan = await load();

function ScheduleForm() {
  const [schedule, setSchedule] = useState(office.schedule);
  return (
    <form>
      <warmplan-editor
        name="schedule"
        value={schedule}
        options={office.options}
        onInput={(event) => setSchedule(event.currentTarget.value)}
      />
      <output id="hours">{warmplan.preview(schedule, office.options).estimate?.container_hours}</output>
    </form>
  );
}

createRoot(document.querySelector("#app")).render(<ScheduleForm />);
