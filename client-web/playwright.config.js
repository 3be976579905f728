import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const file = process.env.LUDUS_TEST_NAME ?? "all";
// What `scripts/test NAME` asks for: a whole file, or some of its tests.
const wanted = new RegExp(process.env.LUDUS_TEST_PATTERN ?? "");

export default defineConfig({
  testDir: "tests",
  // CTest runs the files side by side, each in a run of its own, and a run empties its folder.
  outputDir: `test-results/${file}`,
  grep: wanted.test(`Playwright.${file}`) ? /./ : wanted,
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1366, height: 768 },
    launchOptions: {
      executablePath: process.env.LUDUS_CHROMIUM ?? execSync("command -v chromium-headless-shell").toString().trim(),
      // A browser trusts localhost as it does HTTPS. Under this name, the page gets only what it would on a LAN.
      args: ["--host-resolver-rules=MAP school.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server", "--disable-gpu"],
    },
  },
});
