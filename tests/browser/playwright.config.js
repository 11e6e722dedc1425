import { defineConfig } from "@playwright/test";
import { LIGHT } from "./support/browsers.js";

const OTHER_ENGINES = "engines.spec.js";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  // Generous, because no test may depend on the machine's speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: "en-GB",
    timezoneId: "UTC",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: LIGHT,
  },
  projects: [
    { name: "chromium", testIgnore: OTHER_ENGINES },
    // Playwright drives only its own builds of these two, so their spec speaks WebDriver.
    { name: "webkit", testMatch: OTHER_ENGINES },
    { name: "firefox", testMatch: OTHER_ENGINES },
  ],
});
