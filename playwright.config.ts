import { defineConfig } from "@playwright/test";

/** The tests need none of the browser's own interface, which doubles the cost of opening a page. */
const launchOptions = {
    executablePath: process.env.CHROMIUM_SHELL ?? process.env.CHROMIUM,
    // Nobody is listening, so the sound can be mixed in few large pieces.
    args: ["--audio-buffer-size=4096"],
};

export default defineConfig<{ framesPerSecond: number | null }>({
    outputDir: "target/playwright",
    reporter: "list",
    forbidOnly: true,
    fullyParallel: true,
    timeout: 120_000,
    expect: { timeout: 30_000 },
    // The games run in real time, so a test often waits, and three workers are needed to keep two cores busy.
    workers: 3,
    // A service worker would hide the page's requests from a test's routes.
    use: { launchOptions: { executablePath: process.env.CHROMIUM }, serviceWorkers: "block" },
    projects: [
        // First, because their tests run one at a time. The browser's then run beside them.
        { name: "desktop", testDir: "tests/desktop", workers: 1, use: { launchOptions, reducedMotion: "reduce" } },
        { name: "firefox", testDir: "tests/firefox", workers: 1 },
        {
            name: "browser",
            testDir: "tests/browser",
            use: {
                launchOptions,
                viewport: { width: 360, height: 640 },
                reducedMotion: "reduce",
                screenshot: "only-on-failure",
            },
        },
        {
            name: "webkit",
            testDir: "tests/webkit",
            workers: 1,
            timeout: 480_000,
            use: { launchOptions, viewport: { width: 480, height: 640 } },
        },
        { name: "listing", testDir: "tools/listing", testMatch: "listing.ts", workers: 1, timeout: 600_000 },
        {
            name: "bench",
            testMatch: ["tests/bench/*.spec.ts", "tests/browser/idle.spec.ts"],
            workers: 1,
            timeout: 900_000,
            use: {
                launchOptions: { executablePath: process.env.CHROMIUM ?? process.env.CHROMIUM_SHELL },
                viewport: { width: 360, height: 640 },
                hasTouch: true,
                framesPerSecond: null,
            },
        },
        { name: "installers", testDir: "tests/release", testIgnore: "clone.spec.ts", workers: 1, timeout: 300_000 },
        { name: "clone", testDir: "tests/release", testMatch: "clone.spec.ts", timeout: 3_600_000 },
    ],
});
