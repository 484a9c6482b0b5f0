import { load } from "warmplan";

self.onmessage = async ({ data }) => self.postMessage((await load()).preview(data.schedule, data.options));
