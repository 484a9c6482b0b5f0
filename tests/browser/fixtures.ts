import { test as base, expect } from "@playwright/test";
import { servePage } from "./serve.js";

export { expect };

/** Wednesday, 11:00 in Berlin. */
export const NOW = "2027-01-13T10:00:00Z";

/** Every test fails on a policy violation, a script error, a missing file or a request that leaves the site. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, close } = await servePage();
      await use(url);
      await close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  page: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (entry) => entry.type() === "error" && faults.push(entry.text()));
    page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on(
      "request",
      (request) => /^http/.test(request.url()) && !request.url().startsWith(site) && faults.push(request.url()),
    );
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) =>
        console.error(`${event.violatedDirective} ${event.blockedURI}`),
      ),
    );
    await page.clock.setFixedTime(NOW);
    await use(page);
    expect(faults).toEqual([]);
  },
});
