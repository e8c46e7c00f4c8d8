import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { Arcade, listen } from "../browser/arcade.ts";
import { median, report, test } from "./bench.ts";

const TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
};

/** Runs in the page. ▶️ works as soon as the engine has named a screen, and can be seen from the next frame. */
function noteWhenPlayable() {
    window.playable = new Promise((resolve) => {
        const afterPaint = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        new MutationObserver(afterPaint).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
    });
}

test("download and time until playable", async ({ browser }) => {
    let sent = 0;
    const zipped = new Map();
    const { origin, close } = await listen(({ url }, response) => {
        const path = `dist/web${new URL(url, origin).pathname.replace(/\/$/, "/index.html")}`;
        if (!existsSync(path)) return response.writeHead(404).end();
        if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(path)));
        sent += zipped.get(path).length;
        response.writeHead(200, { "content-encoding": "gzip", "content-type": TYPES[extname(path)] ?? "font/woff2" });
        response.end(zipped.get(path));
    });
    const times = [];
    for (let visit = 0; visit < 7; visit++) {
        const page = await browser.newPage({ locale: "ru" });
        await page.addInitScript(noteWhenPlayable);
        const devtools = await page.context().newCDPSession(page);
        const line = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", line);
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        await page.goto(origin, { waitUntil: "commit" });
        times.push(await page.evaluate(() => playable));
        await page.close();
    }
    report("Playable after load", `${median(times).toFixed(0)} ms`, `${Math.max(...times).toFixed(0)} ms at worst`);

    const arcade = new Arcade(await browser.newPage({ locale: "ru" }), `${origin}/`);
    const download = async (name, visit) => {
        sent = 0;
        await visit();
        await arcade.page.waitForLoadState("networkidle");
        await arcade.button("start").click({ trial: true });
        report(`Download, ${name}`, `${(sent / 1000).toFixed(1)} kB`);
    };
    await download("Catch", () => arcade.open());
    await download("Rush", () => arcade.choose("catch", "rush"));
    for (const game of ["flap", "world"]) await download(game, () => arcade.choose(game));
    close();
});
