import { expect } from "./fixtures.js";

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const group = (scope, name) => scope.getByRole("group", { name, exact: true });
export const box = (scope, name) => scope.getByRole("textbox", { name, exact: true });
export const radio = (scope, name) => scope.getByRole("radio", { name, exact: true });
export const list = (scope, name) => scope.getByRole("combobox", { name });
export const card = (page, name) => page.getByRole("region", { name });

export const headline = (scope) => scope.locator(".headline").first();
export const week = (scope) => scope.getByRole("application").first();
export const readout = (scope) => scope.locator("warmplan-week").first().getByRole("status");
export const figure = (scope, name) => scope.locator(`dt:text-is("${name}") + dd`).first();
export const editorValue = (page) => page.locator("warmplan-editor").evaluate((editor) => editor.value);
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The least and most kept warm on each day, Monday first, as in `0–3 0–3 0–3 0–3 0–3 0 0`. */
export async function expectDays(scope, ranges) {
  const days = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
  const expected = ranges.split(" ").map((range, index) => `${days[index]} ${range}`);
  await expect(scope.locator("warmplan-week").first().getByRole("listitem")).toHaveText(expected);
}

export async function openPage(page, example?) {
  await page.goto("./");
  await expect(headline(page)).toBeVisible();
  if (example) await button(page, example).click();
}

/** Opens the page and pastes a text, or a document as JSON, outside any field. */
export async function openPasted(page, content) {
  await openPage(page);
  const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(button(page, "Office hours")).toHaveAttribute("aria-current", "false");
}

/** Monday is day 0. */
export async function pointAt(page, day, hour) {
  await week(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await week(page).boundingBox();
  await page.mouse.move(x + (width * hour) / 24, y + (height * (day + 0.5)) / 7, { steps: 2 });
}

export async function drawWindow(page, [fromDay, fromHour], [toDay, toHour], count) {
  await pointAt(page, fromDay, fromHour);
  await page.mouse.down();
  await pointAt(page, toDay, toHour);
  await page.mouse.up();
  await expect(page.getByRole("spinbutton", { name: "Keep warm" })).toBeFocused();
  await page.keyboard.type(`${count}\n`);
}

/** Backspace over a field's last character, then `text`. */
export async function retype(field, text) {
  await field.press("End");
  await field.press("Backspace");
  await field.pressSequentially(text);
}

/** `fill` selects behind CodeMirror's back, and may type before it has noticed. */
export async function retypeText(page, text) {
  await box(page, "Schedule text").press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** The text of the page, as Copy gives it. */
export async function exportedText(page) {
  await button(card(page, "Export"), "Copy").click();
  await expect(page.getByText("The result is on the clipboard.")).toBeVisible();
  return clipboard(page);
}
