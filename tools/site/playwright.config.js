import { defineConfig } from "@playwright/test";
import { BROWSER, FIREFOX, ROOT } from "./tests/machine.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/site-build/test-results",
  // The tests wait for states and never for times, so these only bound a failure.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  webServer: {
    command: "cargo course site --serve --port 0",
    cwd: ROOT,
    // Playwright puts the named group in the environment.
    wait: { stdout: /Open (?<site_address>http\S+)/ },
    timeout: 1_800_000,
  },
  use: {
    baseURL: process.env.SITE_ADDRESS,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "chromium", use: { launchOptions: BROWSER } },
    {
      name: "firefox",
      testMatch: "short.spec.js",
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: FIREFOX },
    },
  ],
});
