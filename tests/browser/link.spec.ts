import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { box, button, card, clipboard, expectDays, figure, group, headline, list, openPage } from "./actions.js";
import { expect, test } from "./fixtures.js";

/** Links like this one are out in the world: it must keep working as it stands. */
const VERSION_1 =
  "#v1.eJxtykEKwjAQQNGrDLOUKlEQcbZewe4CoaSjHUgnkqQohtxd6lLkrz68ioVfBQmLzPyOygT99WI1-yGwy37icQlMVgG2UH2KSmDgDJu1DmZR96UEh_aD9qc_yjSr2OEjiRe9I2F8rn8TDmNGquijlkGUk5vikpDQ7I7Y2geZ_jTm";

test("a version 1 link opens", async ({ page }) => {
  await page.goto(`./${VERSION_1}`);
  await expect(headline(page)).toHaveText("Scheduled now: 2, until 17:00");
  await expect(figure(page, "Cost")).toHaveText("$240.00");
});

test("a share link holds the whole state", async ({ page }) => {
  await openPage(page);
  await box(group(page, "Row 1"), "Keep warm").fill("5");
  await box(page, "Currency").fill("kr 🪙");
  await list(page, "Result").selectOption("baseten");
  await box(page, "Lead time, minutes").fill("15");
  await button(page, "Next week").click();
  await button(page, "Copy link").click();
  await expect(page.getByText("The link is on the clipboard.")).toBeVisible();
  const link = await clipboard(page);
  await page.goto("host.html");
  await page.evaluate(() => sessionStorage.clear());

  await page.goto(link);
  await expect(figure(page, "Cost")).toHaveText("49.5 kr 🪙");
  await expect(card(page, "Compared with the original")).toContainText("+396 container-hours");
  await expect(box(page, "Lead time, minutes")).toHaveValue("15");
  await expect(page.getByRole("heading", { name: "18 Jan – 24 Jan 2027" })).toBeVisible();
});

test("a reload straight after a keystroke loses nothing, not even an invalid edit", async ({ page }) => {
  await openPage(page);
  await box(group(page, "Row 1"), "Cron").fill("0 9 * *");
  await page.reload();
  await expect(box(group(page, "Row 1"), "Cron")).toHaveValue("0 9 * *");
});

test("Back returns to the work that an example replaced", async ({ page }) => {
  await openPage(page);
  await box(group(page, "Row 1"), "Keep warm").fill("5");
  const entries = await page.evaluate(() => history.length);
  await button(page, "Launch day").click();
  await expect.poll(() => page.evaluate(() => history.length)).toBe(entries + 1);
  await page.goBack();
  await expectDays(page, "0–5 0–5 0–5 0–5 0–5 0 0");
});

test("Back straight after a keystroke, then Forward, loses nothing", async ({ page }) => {
  await openPage(page);
  const entries = await page.evaluate(() => history.length);
  await button(page, "Launch day").click();
  await expect.poll(() => page.evaluate(() => history.length)).toBe(entries + 1);
  // In one task, so that the address cannot be written between the two.
  await box(group(page, "Launch"), "Name").evaluate((input) => {
    input.value = "Premiere";
    input.dispatchEvent(new Event("input"));
    history.back();
  });
  await expect(group(page, "Row 1")).toBeVisible();
  await page.goForward();
  await expect(group(page, "Premiere")).toBeVisible();
});

for (const [name, fragment, text] of [
  ["a link cut short", VERSION_1.slice(0, -3), "damaged"],
  ["a link with one letter changed", `${VERSION_1.slice(0, 60)}.${VERSION_1.slice(61)}`, "damaged"],
  ["a link of a later version", VERSION_1.replace("v1", "v2"), "version 2"],
]) {
  test(`${name} gets a message and a working page`, async ({ page }) => {
    await page.goto(`./${fragment}`);
    await expect(page.getByRole("alert")).toContainText(text);
    await expect(headline(page)).toBeVisible();
  });
}

test("the example in the page's guide makes a link", async ({ page }) => {
  const [, input] = /```js\n(.*?)```/s.exec(readFileSync(new URL("../../docs/page.md", import.meta.url), "utf8"));
  await page.goto(`./${execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" }).trim()}`);
  await expectDays(page, "2 2 2 2 2 2 2");
});
