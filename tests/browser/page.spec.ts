import { readFile } from "node:fs/promises";
import {
  box,
  button,
  card,
  expectDays,
  exportedText,
  figure,
  group,
  headline,
  list,
  openPage,
  openPasted,
  radio,
  retypeText,
} from "./actions.js";
import { daily, OFFICE_ROWS, rows, scaledObject } from "./documents.js";
import { expect, test } from "./fixtures.js";

const textBox = (page) => box(page, "Schedule text");
const YAML = `# The shop's hours
timezone: Europe/Berlin
scale_schedule:
  - cron: 0 9 * * 1-5 # opening
    min_scale: 3
  - cron: 0 18 * * 1-5
    min_scale: 0
`;

test("form and text stay in step, and the text editor is fetched on demand", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openPasted(page, YAML);
  await box(group(page, "Row 1"), "Keep warm").fill("4");
  expect(await exportedText(page)).toBe(YAML.replace("min_scale: 3", "min_scale: 4"));
  expect(fetched.join()).not.toContain("code-mirror");

  await radio(page, "Text").check();
  await expect(textBox(page)).toContainText("min_scale: 4");
  expect(fetched.join()).toContain("code-mirror");
  await textBox(page).press("ControlOrMeta+End");
  await page.keyboard.type("max_scale: 9");
  await radio(page, "Form").check();
  await expect(box(page, "Maximum")).toHaveValue("9");
});

test("undo brings back a removed row with its comment", async ({ page }) => {
  await openPasted(page, YAML);
  await button(page, "Remove row 1").click();
  await button(page, "Undo").click();
  expect(await exportedText(page)).toBe(YAML);
});

test("errors are underlined in place, and broken text leaves a stale preview", async ({ page }) => {
  await openPage(page);
  await radio(page, "Text").check();
  await retypeText(page, YAML.replace("0 18", "0 25"));
  await expect(page.locator(".cm-lintRange-error")).toHaveText("25");
  await expect(textBox(page)).toHaveAccessibleDescription(/Line 6/);
  await retypeText(page, "{ nonsense");
  await expect(textBox(page)).toHaveAccessibleDescription(/Line 1/);
  await expect(page.getByText("Stale")).toBeVisible();
});

test("a dropped file with several schedules offers each", async ({ page }) => {
  await openPage(page);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "apps.yaml"));
      return transfer;
    },
    `${scaledObject("web", 2)}---\n${scaledObject("worker", 7)}`,
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await expectDays(page, "0–2 0–2 0–2 0–2 0–2 0 0");
  await list(page, "Schedule (2 in this file)").selectOption("worker");
  await expectDays(page, "0–7 0–7 0–7 0–7 0–7 0 0");
});

test("a file with a byte order mark and CRLF reads the same", async ({ page }) => {
  await openPage(page);
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open file").click();
  const buffer = Buffer.from(`\uFEFF${YAML.replace("0 18", "0 25").replaceAll("\n", "\r\n")}`);
  await (await chooser).setFiles({ name: "shop.yaml", mimeType: "text/yaml", buffer });
  await expect(box(group(page, "Row 2"), "Cron")).toHaveValue("0 25 * * 1-5");
  await radio(page, "Text").check();
  await expect(page.locator(".cm-lintRange-error")).toHaveText("25");
});

test("own prices apply as typed, and ask for a size that the schedule lacks", async ({ page }) => {
  await openPasted(page, rows(OFFICE_ROWS));
  await expect(group(page, "Estimate for 30 days")).toContainText("No costs");
  await box(page, "Replica CPU").fill("2");
  await box(page, "Replica memory, MB").fill("1024");
  await box(page, "Currency").fill("EUR");
  await expect(figure(page, "Cost")).toHaveText("€50.49");
  await box(page, "vCPU-hour").fill("cheap");
  await expect(box(page, "vCPU-hour")).toHaveAttribute("aria-invalid", "true");
  await expect(headline(page)).toBeVisible();
});

test("compares with the original while editing", async ({ page }) => {
  await openPage(page);
  await box(group(page, "Row 2"), "Cron").fill("0 17 * * 1-5");
  const comparison = card(page, "Compared with the original");
  await expect(comparison).toContainText("−$3.30 and −66 container-hours");
  await expect(comparison).toContainText("Wed 13 Jan 17:00 to 18:00 3 → 0 warm");
  await button(page, "Make this the original").click();
  await expect(comparison).toContainText("No changes yet");
});

test("converts with a lead time, and downloads the result", async ({ page }) => {
  await openPage(page);
  await list(page, "Result").selectOption("keda");
  await box(page, "Lead time, minutes").fill("10");
  await expect(group(page, "Result text")).toContainText("start: 50 8 * * 1-5");
  await expect(card(page, "Export")).toContainText("Exact");
  const download = page.waitForEvent("download");
  await button(page, "Download").click();
  expect((await download).suggestedFilename()).toBe("office-hours.keda.yaml");
  expect(await readFile(await (await download).path(), "utf8")).toContain("start: 50 8 * * 1-5");
});

test.describe("years from now, on the other side of the world", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("every example is valid and keeps something warm", async ({ page }) => {
    await page.clock.setFixedTime("2041-09-25T13:00:00Z");
    await openPage(page);
    const examples = await page.getByRole("navigation", { name: "Examples" }).getByRole("button").all();
    expect(examples).toHaveLength(5);
    for (const example of examples) {
      await example.click();
      await expect(example).toHaveAttribute("aria-current", "true");
      await expect(figure(page, "Cost")).toHaveText(/[1-9]/);
      await expect(list(page, "View in zone")).toHaveValue("Pacific/Auckland");
      await expect(page.getByText("Expired")).toHaveCount(0);
    }
  });
});

test("an AWS listing takes the baseline that it does not hold", async ({ page }) => {
  const action = { ScheduledActionName: "up", ResourceId: "service/shop", Schedule: "at(2027-01-16T00:00:00)" };
  await openPasted(page, { ScheduledActions: [{ ...action, ScalableTargetAction: { MinCapacity: 5 } }] });
  await expectDays(page, "0 0 0 0 0 5 5");
  await box(card(page, "Baseline"), "Minimum").fill("2");
  await expectDays(page, "2 2 2 2 2 5 5");
});

test("messages name no option or call of the library", async ({ page }) => {
  await openPasted(page, rows(OFFICE_ROWS));
  await list(page, "Result").selectOption("baseten");
  await expect(card(page, "Export").locator(".message")).toHaveText(/needs a maximum, and the source has none\.\s*$/);
  await button(page, "Follow the sun").click();
  await list(page, "Result").selectOption("patch");
  await expect(card(page, "Export")).toContainText("Only timed-warmer and Baseten schedules have a PATCH request.");
  await openPasted(page, { autoscaling_schedule_settings: { schedules: [daily("Day", 9, 17)] } });
  await expect(list(page, "Time zone")).toHaveAccessibleDescription(/price it\. Give timezone\.$/);
});
