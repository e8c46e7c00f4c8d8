import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { unzipSync } from "fflate";
import { Arcade, test as base, expect, listen, PROFILE_KEY } from "../arcade.ts";
import { standIn } from "./stand-in.ts";

const CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

export const profileWithBest = (best) => JSON.stringify({ version: 1, games: { catch: { best, taught: true } } });

/** The game as the platform shows it: the zip's files, in a frame, beside /sdk.js. */
class Portal extends Arcade {
    /** `platform` configures the stand-in. `best` is already in this browser's profile. */
    async enter({ best, query = "", screen = "home", waitForSdk = true, ...platform } = {}) {
        const prepare = ([platform, key, profile]) => {
            window.platform = platform;
            if (profile && !localStorage.getItem(key)) localStorage.setItem(key, profile);
        };
        await this.page.addInitScript(prepare, [platform, PROFILE_KEY, best && profileWithBest(best)]);
        await this.page.goto(this.url + query, { waitUntil: "commit" });
        this.frame = await (await this.page.waitForSelector("iframe")).contentFrame();
        await this.reaches(screen);
        if (waitForSdk) await expect.poll(() => this.calls("ready")).toBe(1);
    }

    platform(script, argument) {
        return this.frame.evaluate(script, argument);
    }

    calls(name) {
        return this.platform((name) => platform.calls?.filter((call) => call === name).length ?? 0, name);
    }

    /** Calls the latest ad's callbacks. */
    ad(...callbacks) {
        return this.platform((callbacks) => callbacks.forEach(platform.ad), callbacks);
    }

    boardScore(board = "leader") {
        return this.platform((board) => platform.boards[board].find(({ id }) => id === platform.account)?.score, board);
    }

    cloudBest() {
        return this.platform(() => JSON.parse(platform.cloud.profile ?? "{}").games?.catch?.best);
    }

    /** Idles through a run, once it has these points. Needs the page's clock to have been installed. */
    async lose(points = 0) {
        await this.reaches("playing");
        if (points > 0) await this.scoreAtLeast(points);
        await this.page.clock.runFor(18_000);
        await expect(this.button("restart")).toBeEnabled();
    }
}

export const test = base.extend({
    portal: async ({ page, hasTouch }, use) => {
        const files = unzipSync(readFileSync("dist/emoji-arcade-yandex.zip"));
        const { origin, close } = await listen((request, response) => {
            const { pathname, search } = new URL(request.url, "http://localhost");
            const frame = `<iframe src="/games/1/index.html${search}" style="position:fixed;inset:0;width:100%;height:100%;border:0">`;
            const head = '<link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">';
            if (pathname === "/")
                return response.writeHead(200, { "content-type": "text/html" }).end(`${head}${frame}</iframe>`);
            const body = pathname === "/sdk.js" ? `(${standIn})()` : files[pathname.replace("/games/1/", "")];
            const type = TYPES[extname(pathname)] ?? "application/octet-stream";
            response.writeHead(body ? 200 : 404, { "content-type": type, "content-security-policy": CSP }).end(body);
        });
        const portal = Object.assign(new Portal(page, `${origin}/`), { isTouch: hasTouch });
        await use(portal);
        const breaches = await portal.platform(() => window.platform?.breaches ?? []);
        close();
        expect(breaches).toEqual([]);
    },
});

export { expect };
