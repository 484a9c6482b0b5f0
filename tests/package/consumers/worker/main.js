import office from "../office.json";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => {
  document.querySelector("#hours").value = data.estimate.container_hours;
};
worker.postMessage(office);
