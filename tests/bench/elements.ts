// From a keystroke in a row to the updated picture, on the built page in Chromium.

import { chromium } from "@playwright/test";
import { servePage } from "../browser/serve.js";

const WARM_UP = 10;
const KEYSTROKES = 60;

const SCHEDULES = {
  "ten rows": Array.from({ length: 10 }, (_, row) => ({
    cron: `${row * 5} ${2 * row + 2} * * 1-5`,
    min_scale: row % 4,
  })),
  "every-minute rows": [
    { cron: "0-58/2 * * * *", min_scale: 3 },
    { cron: "1-59/2 * * * *", min_scale: 0 },
  ],
};

// From the key going down until the next frame is painted, any wait for that frame included. Lit updates in
// microtasks, so that frame holds the new picture. This is text because tsx adds helpers to functions.
const TIME_KEYSTROKES = `
  addEventListener("keydown", () => {
    const began = performance.now();
    window.lastKeystroke = new Promise((done) => {
      const painted = () => scheduler.postTask(() => done(performance.now() - began), { priority: "user-blocking" });
      addEventListener("input", () => requestAnimationFrame(painted), { capture: true, once: true });
    });
  }, true);
`;

async function measure(page, scale_schedule) {
  const buffer = Buffer.from(
    JSON.stringify({ timezone: "Europe/Berlin", cpu: "1", memory_mb: 512, scale_schedule }, null, 2),
  );
  await page.locator("[type=file]").setInputFiles({ name: "bench.json", mimeType: "application/json", buffer });
  await page.locator('[aria-current="true"]').waitFor({ state: "detached" });
  const count = page.getByRole("textbox", { name: "Keep warm" }).first();
  const times = [];
  for (let stroke = 0; stroke < WARM_UP + KEYSTROKES; stroke++) {
    const digit = String(5 + (stroke % 4));
    await count.selectText();
    await page.keyboard.press(digit);
    times.push(await page.evaluate("window.lastKeystroke"));
    await page.locator(".ranges li").first().getByText(`0–${digit}`).waitFor();
    await page.locator('[part="findings"][aria-busy="false"]').waitFor();
  }
  return times.slice(WARM_UP).sort((a, b) => a - b);
}

const site = await servePage();
const browser = await chromium.launch({ executablePath: process.env.WARMPLAN_BROWSER });
try {
  console.log(`Keystroke to picture, on the whole page in Chromium ${browser.version()}, ${KEYSTROKES} keystrokes\n`);
  console.log("| Schedule | Median, ms | 95th percentile, ms |\n| --- | ---: | ---: |");
  for (const [name, rows] of Object.entries(SCHEDULES)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
    await page.addInitScript(TIME_KEYSTROKES);
    await page.goto(site.url);
    const times = await measure(page, rows);
    const at = (share) => times[Math.floor(share * times.length)].toFixed(1);
    console.log(`| ${name} | ${at(0.5)} | ${at(0.95)} |`);
    await page.close();
  }
} finally {
  await browser.close();
  await site.close();
}
