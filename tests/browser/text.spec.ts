import {
  box,
  button,
  card,
  editorValue,
  expectDays,
  exportedText,
  figure,
  group,
  list,
  openPasted,
  radio,
  retype,
  retypeText,
} from "./actions.js";
import { daily, environment, OFFICE_ROWS, rows, scaledObject } from "./documents.js";
import { expect, test } from "./fixtures.js";

const textBox = (page) => box(page, "Schedule text");
const comparison = (page) => card(page, "Compared with the original");
const TWO = "timezone: UTC\nmin_scale: 2 # ours\n---\ntimezone: Asia/Tokyo\nmin_scale: 5\n";
const COMMENTED = `# agreed with finance
max_scale: 6 # hard cap
timezone: Europe/Berlin
scale_schedule:
  # morning
  - min_scale: 3 # three
    cron: 0 9 * * 1-5
  # evening
  - cron: 0 18 * * 1-5
    min_scale: 0
`;

test("blanking the only count leaves the file's other schedule alone", async ({ page }) => {
  await openPasted(page, TWO);
  await retype(box(page, "Minimum"), "3");
  expect(await exportedText(page)).toBe(TWO.replace("2", "3"));
});

test("a schedule whose only count is blank is still there after a reload", async ({ page }) => {
  await openPasted(page, TWO);
  await box(page, "Minimum").clear();
  await page.reload();
  await expectDays(page, "0 0 0 0 0 0 0");
  await box(page, "Minimum").fill("3");
  expect(await exportedText(page)).toBe(TWO.replace("2", "3"));
});

test("a value that is blanked and typed again keeps its place and its comments", async ({ page }) => {
  await openPasted(page, COMMENTED);
  await retype(box(page, "Maximum"), "7");
  await retype(box(group(page, "Row 1"), "Keep warm"), "4");
  expect(await exportedText(page)).toBe(COMMENTED.replace("6", "7").replace("3", "4"));
});

test("a row that is rewritten after another was removed keeps its own comment", async ({ page }) => {
  await openPasted(page, COMMENTED);
  await button(page, "Remove row 1").click();
  const shorter = await exportedText(page);
  await box(page, "Cron").fill("0 20 * * *");
  await retype(box(page, "Keep warm"), "3");
  expect(shorter).toContain("# evening");
  expect(await exportedText(page)).toBe(
    shorter.replace("18 * * 1-5", "20 * * *").replace("min_scale: 0", "min_scale: 3"),
  );
});

test("edits of the form and of the text can be undone after a change of tab", async ({ page }) => {
  await openPasted(page, COMMENTED);
  await box(page, "Maximum").fill("9");
  await radio(page, "Text").check();
  await textBox(page).press("ControlOrMeta+End");
  await page.keyboard.type("gpus: 1 # new");
  await radio(page, "Form").check();
  await expect(textBox(page)).toBeHidden();
  await radio(page, "Text").check();
  await textBox(page).press("ControlOrMeta+z");
  expect(await exportedText(page)).toBe(COMMENTED.replace("6", "9"));

  await button(page, "Undo").click();
  await expect(textBox(page)).toContainText("gpus: 1 # new");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  expect(await exportedText(page)).toBe(COMMENTED);
});

test("the form writes over the text as it was last typed", async ({ page }) => {
  await openPasted(page, COMMENTED);
  await box(page, "Maximum").fill("9");
  await radio(page, "Text").check();
  await textBox(page).press("ControlOrMeta+End");
  await page.keyboard.type("# the end");
  await radio(page, "Form").check();
  await box(page, "Maximum").fill("6");
  expect(await exportedText(page)).toBe(`${COMMENTED}# the end`);
});

test("another schedule of the file has no picture and no undo from the last", async ({ page }) => {
  await openPasted(page, `${TWO}---\n${scaledObject("web", 2).replace("0 8", "0 99")}`);
  await box(page, "Minimum").fill("5");
  await list(page, "in this file").selectOption({ index: 1 });
  expect(await editorValue(page)).toEqual({ timezone: "Asia/Tokyo", min_scale: 5 });
  await expect(button(page, "Undo")).toBeDisabled();
  await list(page, "in this file").selectOption("web");
  await expect(page.getByText("The preview appears once")).toBeVisible();
});

test("the prices follow the instance in the text, and the original keeps its own", async ({ page }) => {
  const document = environment([daily("Day", 9, 17)]);
  await openPasted(page, document);
  await radio(page, "Text").check();
  await retypeText(page, JSON.stringify(document).replace("H100", "H200"));
  // 352 hours at 0.125 a minute, against 0.10833.
  await expect(figure(page, "Cost")).toHaveText("$2,640.00");
  await expect(comparison(page)).toContainText("+$352.07 and +0 container-hours");
  await button(page, "Undo").click();
  await expect(figure(page, "Cost")).toHaveText("$2,287.93");
  await retypeText(page, JSON.stringify(document).replace("H100", "Z9"));
  await expect(card(page, "Prices")).toContainText("Z9 has no list price, so H100 is used.");
});

test("an instance that the user picked outlasts a slip in the text", async ({ page }) => {
  await openPasted(page, environment([daily("Day", 9, 17)]));
  await list(page, "Instance").selectOption("H200");
  await radio(page, "Text").check();
  await textBox(page).press("ControlOrMeta+End");
  await page.keyboard.type("x");
  await expect(page.getByText("Stale")).toBeVisible();
  await page.keyboard.press("Backspace");
  await expect(page.getByText("Stale")).toBeHidden();
  await expect(list(page, "Instance")).toHaveValue("H200");
});

test("the comparison names the edited environments that it leaves out", async ({ page }) => {
  const off = { overrides: { scale_schedule: [] } };
  await openPasted(page, rows(OFFICE_ROWS, { environments: { staging: off, test: off } }));
  await page.getByText("Environments (2)").click();
  await radio(group(page, "Environment staging"), "Follow project").check();
  await expect(comparison(page)).toContainText("This compares the project only. Also edited: staging.");
  await list(page, "Preview of").selectOption("staging");
  await expect(comparison(page)).toContainText("+594 container-hours");
  await expect(comparison(page).locator(".message")).toHaveText("This compares staging only.");
});

test("the comparison blames the original only for its own errors", async ({ page }) => {
  const action = { ScheduledActionName: "up", ResourceId: "service/shop", Schedule: "at(2027-01-16T00:00:00)" };
  const text = (MinCapacity) =>
    JSON.stringify({ ScheduledActions: [{ ...action, ScalableTargetAction: { MinCapacity } }] });
  await openPasted(page, text(5));
  await retypeText(page, text(6));
  await box(card(page, "Baseline"), "Minimum").fill("x");
  await expect(comparison(page)).toContainText("Mend the errors to compare.");
  await openPasted(page, text(-1));
  await retypeText(page, text(6));
  await expect(comparison(page)).toContainText("The original is not valid");
});
