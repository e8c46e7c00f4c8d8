import { writeFileSync } from "node:fs";
import { PROFILE_KEY, RETURNING } from "../browser/arcade.ts";
import { test as base, expect } from "../desktop/app.ts";
import { startServer } from "../server.ts";
import { DrivenPage, freePorts } from "../webdriver.ts";
import { startDeadEnd, startWatcher } from "./watcher.ts";

const END_KEY = "\uE010";
/** As in Safari, a page may make no sound until it has been pressed. */
const FLAGS = ["--automation", "--autoplay-policy=deny", "--media-playback-requires-user-gesture=true"];

/** The web game in MiniBrowser, which is WebKitGTK's own browser. */
export class WebKit extends DrivenPage {
    constructor(readonly site) {
        super();
    }

    /** Whatever it asks of any address but 127.0.0.1 goes to `proxy`. */
    static async launch(desktop, site, proxy) {
        const [webkit, [port]] = [new WebKit(site), await freePorts(1)];
        desktop.spawn("WebKitWebDriver", [`--port=${port}`], "ignore");
        await webkit.connect(port, {
            "webkitgtk:browserOptions": { args: FLAGS },
            proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] },
        });
        return webkit;
    }

    /** Sets the size of the page, around which the browser has its own bars. */
    async resize({ width, height }) {
        await expect(async () => {
            const [outer, inner] = [await this.call("GET", "/window/rect"), await this.size()];
            const wanted = { width: outer.width + width - inner[0], height: outer.height + height - inner[1] };
            await this.call("POST", "/window/rect", wanted);
            expect(await this.size()).toEqual([width, height]);
        }).toPass({ timeout: 15_000 });
    }

    /** Call this before the game first opens. */
    async startWith(profile) {
        await this.call("POST", "/url", { url: `${this.site.url}licences.txt` });
        await this.evaluate((key, value) => localStorage.setItem(key, value), PROFILE_KEY, JSON.stringify(profile));
    }

    async open(query = "", screen = "home") {
        await this.call("POST", "/url", { url: this.site.url + query });
        await this.opens(screen);
    }

    async reload(screen = "home") {
        await this.call("POST", "/refresh", {});
        await this.opens(screen);
    }

    private async opens(screen) {
        await this.reaches(screen);
        await this.waitFor(() => !document.querySelector("#stand-in, .curtained") || null);
    }

    /** Sees the replay start, skips to its end, and returns the score there. */
    async watchToEnd() {
        await this.reaches("replay");
        await this.waitFor(() => Number(document.querySelector("[name=position]")?.value) || null);
        await this.type("[name=position]", END_KEY);
        await expect.poll(() => this.attribute(".desk [data-action=pause]", "data-label")).toBe("start");
        return Number(await this.attribute(".desk b", "data-value"));
    }

    /** Keeps a picture of the page among the test's files, if `SCREENSHOTS` is set. */
    async photograph(name) {
        if (!process.env.SCREENSHOTS) return;
        // Pictures come late, and cards slide in.
        await this.evaluate(() => new Promise((resolve) => setTimeout(resolve, 400)));
        writeFileSync(test.info().outputPath(`${name}.png`), await this.call("GET", "/screenshot"), "base64");
    }
}

export const test = base.extend({
    profile: [RETURNING, { option: true }],
    /** The real server, which serves dist/web. Any complaint of the page's fails the test. */
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    site: async ({}, use) => {
        const server = await startServer("--stats");
        const site = await startWatcher(server.port);
        await use(site);
        site.stop();
        await server.stop();
        expect(site.complaints).toEqual([]);
    },
    webkit: async ({ site, desktop, profile, viewport }, use) => {
        const proxy = await startDeadEnd((address) => site.complaints.push(`asked for ${address}`));
        await desktop.startSound();
        const webkit = await WebKit.launch(desktop, site, proxy.address);
        await webkit.resize(viewport);
        if (profile) await webkit.startWith(profile);
        await use(webkit);
        await webkit.photograph("last");
        await webkit.call("DELETE", "");
        proxy.stop();
    },
});

export { expect };
