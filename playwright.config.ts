import { defineConfig } from "@playwright/test";

export default defineConfig({
    outputDir: "target/playwright",
    reporter: "list",
    forbidOnly: true,
    fullyParallel: true,
    // The games run in real time, so most of a test is spent waiting on them.
    timeout: 120_000,
    expect: { timeout: 30_000 },
    workers: 2,
    use: { launchOptions: { executablePath: process.env.CHROMIUM } },
    projects: [
        {
            name: "browser",
            testDir: "tests/browser",
            use: {
                viewport: { width: 360, height: 640 },
                screenshot: "only-on-failure",
            },
        },
        { name: "listing", testDir: "tools/listing", testMatch: "listing.ts", workers: 1, timeout: 600_000 },
        { name: "desktop", testDir: "tests/desktop", workers: 1 },
        {
            name: "bench",
            testMatch: ["tests/bench/*.spec.ts", "tests/browser/idle.spec.ts"],
            workers: 1,
            timeout: 900_000,
            use: { viewport: { width: 360, height: 640 }, hasTouch: true },
        },
        { name: "installers", testDir: "tests/release", testMatch: "installers.spec.ts", workers: 1, timeout: 300_000 },
        { name: "clone", testDir: "tests/release", testMatch: "clone.spec.ts", timeout: 3_600_000 },
    ],
});
