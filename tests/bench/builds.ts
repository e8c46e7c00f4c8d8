// The builds that are compared: this tree's, and the one in the folder that AGAINST names.
import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { Arcade, test as base, listen } from "../browser/arcade.ts";
import { hideRealGamepads } from "../browser/gamepad.ts";
import { report } from "./bench.ts";

const FOLDERS = [process.env.BUILD ?? "dist/web", process.env.AGAINST].filter(Boolean);
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true };
const TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
};

/** Serves a folder gzipped and cached as our server has it. `sent` lists the files that it has sent. */
async function serve(folder) {
    if (!existsSync(`${folder}/index.html`)) throw new Error(`${folder} holds no build of the web game`);
    const [zipped, sent] = [new Map(), []];
    const { origin, close } = await listen(({ url }, response) => {
        const path = new URL(url, origin).pathname.replace(/\/$/, "/index.html");
        // Chromium logs a 404 as an error, so the absence of Yandex's SDK is an empty script here.
        if (path === "/sdk.js") return response.writeHead(200, { "content-type": TYPES[".js"] }).end();
        if (!existsSync(folder + path)) return response.writeHead(404).end();
        if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(folder + path)));
        sent.push({ path, bytes: zipped.get(path).length });
        response.writeHead(200, {
            "content-encoding": "gzip",
            "content-type": TYPES[extname(path)] ?? "application/octet-stream",
            "cache-control": path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
        });
        response.end(zipped.get(path));
    });
    return { url: `${origin}/`, sent, close };
}

/** A first visit, on a phone of its own. An error in the page fails it, since a broken page may well be a quick one. */
async function visit(browser, build, options, measure) {
    const page = await browser.newPage({ ...PHONE, ...options });
    await page.addInitScript(hideRealGamepads);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const arcade = Object.assign(new Arcade(page, build.url), { isTouch: true });
    const devtools = await page.context().newCDPSession(page);
    build.sent.length = 0;
    try {
        const figures = await measure({ arcade, page, devtools, sent: build.sent });
        if (errors.length > 0) throw errors[0];
        return figures;
    } catch (error) {
        await page.screenshot({ path: base.info().outputPath("failure.png") }).catch(() => {});
        throw error;
    } finally {
        await page.close();
    }
}

export const test = base.extend({
    builds: [
        // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
        async ({}, use) => {
            const builds = await Promise.all(FOLDERS.map(serve));
            await use(builds);
            for (const { close } of builds) close();
        },
        { scope: "worker" },
    ],
    /** Visits this tree's build alone. */
    ours: ({ browser, builds }, use) => use((measure) => visit(browser, builds[0], {}, measure)),
    /**
     * Measures each case in each build, and returns a list of figures for each build. The builds take turns to go
     * first, so that a machine which slows down favours neither.
     */
    sideBySide: async ({ browser, builds }, use) => {
        await use(async (cases, measure, options = {}, isOursAlone = false) => {
            const sides = builds.slice(0, isOursAlone ? 1 : undefined).map((build) => ({ build, figures: [] }));
            for (const [turn, one] of cases.entries()) {
                for (const { build, figures } of turn % 2 ? sides.toReversed() : sides)
                    figures.push(await visit(browser, build, options, (visitor) => measure(visitor, one)));
            }
            return sides.map(({ figures }) => figures);
        });
    },
});

/** Reports one figure: this build's, the other's, and the ratio. `summary` makes it from a build's list. */
export function compare(name, sides, summary, unit = "", digits = 0) {
    const [ours, theirs] = sides.map(summary);
    const shown = (value) => `${typeof value === "number" ? value.toFixed(digits) : value}${unit}`;
    if (theirs === undefined) return report(name, shown(ours));
    const ratio = typeof ours === "number" && theirs > 0 ? `${(ours / theirs).toFixed(2)}×` : "";
    report(name, shown(ours), `against ${shown(theirs)}`, ratio);
}
