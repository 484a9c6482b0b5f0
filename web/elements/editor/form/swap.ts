import type { Form } from "./form.js";

/**
 * Sets aside what the choice being `left` held, and gives what the `chosen` one held when it was last left. Arrow keys
 * choose every radio button that they pass, and that must cost the user nothing.
 */
export function swap<Held>({ setAside }: Form, group: string, left: unknown, held: Held, chosen: unknown) {
  setAside.set(`${group} ${left}`, held);
  return setAside.get(`${group} ${chosen}`) as Held | undefined;
}
