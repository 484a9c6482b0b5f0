// An edge runtime hands over a compiled module, and refuses to compile any other.
import { readFileSync } from "node:fs";
import { load } from "warmplan";

const module = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve("warmplan/warmplan.wasm"))));
WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("Code generation is not allowed here"));

await load().catch((error) => console.log(error.message));

const { schedule, options } = JSON.parse(readFileSync("../office.json", "utf8"));
const warmplan = await load({ module });
console.log(warmplan.preview(schedule, options).estimate.container_hours, warmplan === (await load()));
