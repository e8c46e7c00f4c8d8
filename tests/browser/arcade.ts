import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { findLoneEmoji, isFolded, modeButton, readHud } from "../page-contract.ts";
import { startServer } from "../server.ts";
import { skip } from "./clock.ts";
import { FEW_FRAMES, slowDown } from "./pace.ts";

export const PROFILE_KEY = "emoji-arcade.profile";
/** Of a player who has played a little, and won a prize. Their home has every menu. */
export const RETURNING = { version: 1, goals: { stars: 3 }, games: { "catch-journey": { taught: true } } };
/** A result may keep these until More is pressed. */
const FOLDABLE = ["share", "save-replay", "map", "follow", "leaders", "continue"];
const SUB_PATH = "/any/sub/path";

/** Serves on a free loopback port, and returns the origin and a way to stop. */
export async function listen(handler) {
    const server = createServer(handler);
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const close = () => server.close().closeAllConnections();
    return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

export const closePages = (context) => Promise.all(context.pages().map((page) => page.close()));

/** Gives the player a star on each of Journey's stages up to this one. */
export function clearUpTo(page, last) {
    const stages = Object.fromEntries(Array.from({ length: last }, (_, at) => [at + 1, { stars: 1 }]));
    return startWith(page, { version: 1, games: { "catch-journey": { stages } } });
}

/** A first visit's home has no menus but the settings. Call this before the page opens, for one that has them all. */
export function returning(page) {
    return startWith(page, RETURNING);
}

export function startWith(page, profile) {
    return page.addInitScript(
        ([key, profile]) => {
            if (location.href !== "about:blank") localStorage[key] ??= profile;
        },
        [PROFILE_KEY, JSON.stringify(profile)],
    );
}

/** Plays the shipped page with real input events. `frame` is where the game is, if not in the page itself. */
export class Arcade {
    isTouch = false;

    constructor(
        readonly page,
        readonly url,
        public frame = page,
    ) {}

    async open(query = "?seed=5") {
        await this.openFirst(query);
        await this.hasTheRest();
    }

    /** It waits only for the first download. */
    async openFirst(query) {
        await this.page.goto(this.url + query);
        await this.reaches("home");
        await this.frame.waitForSelector("body:not(.curtained)", { state: "attached" });
    }

    hasTheRest() {
        return this.frame.waitForSelector("#stand-in", { state: "detached" });
    }

    async start(query) {
        await this.open(query);
        await this.press("start");
        await this.reaches("playing");
    }

    button(action) {
        return this.frame.locator(`button[data-action=${action}]:visible`);
    }

    /** On a result, it first asks for more if that is where the button is. */
    async press(action) {
        if (FOLDABLE.includes(action)) {
            await this.button(action).or(this.frame.locator("#over:visible")).first().waitFor();
            if (await this.frame.evaluate(isFolded, action)) await this.press("more");
        }
        await this.push(this.button(action));
    }

    /** On the home. With no mode, it chooses the game's original one. */
    choose(game, mode?) {
        return this.push(this.frame.locator(modeButton(game, mode)));
    }

    push(button) {
        return this.isTouch ? button.tap() : button.click();
    }

    reaches(screen) {
        return expect(this.frame.locator("body")).toHaveAttribute("data-screen", screen, { timeout: 60_000 });
    }

    hud(name) {
        return this.frame.evaluate(readHud, name);
    }

    async bar() {
        return Number(await this.frame.locator("[role=progressbar]").getAttribute("aria-valuenow"));
    }

    tap({ x, y }) {
        return this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
    }

    async find(kind) {
        return (await this.frame.waitForFunction(findLoneEmoji, kind)).jsonValue();
    }

    /** Taps good emoji until the condition holds. */
    async catchUntil(isDone) {
        while (!(await isDone())) await this.tap(await this.find("good"));
    }

    async scoreAtLeast(points) {
        await this.catchUntil(async () => (await this.hud("score")) >= points);
        return this.hud("score");
    }

    /** Leaves a run of Catch alone until it ends, without waiting for it. Needs `installClock`. */
    async skipToResult() {
        while ((await this.frame.getAttribute("body", "data-screen")) !== "over") await skip(this.page, 2000);
    }

    /** Returns the path of the file that this button saves. */
    async download(action) {
        const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(action)]);
        return file.path();
    }

    async upload(action, file) {
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(action)]);
        await chooser.setFiles(file);
    }

    /** Sees the replay start, skips to its end, and returns the score there. */
    async watchToEnd() {
        const position = this.frame.locator("[name=position]");
        await this.frame.locator(".cell > *").first().waitFor();
        await expect(position).not.toHaveValue("0");
        await position.fill(await position.getAttribute("max"));
        await expect(this.button("pause")).toHaveAttribute("data-label", "start");
        return Number(await this.frame.locator(".desk b").getAttribute("data-value"));
    }

    async goHome() {
        await this.press("pause");
        await this.press("home");
        await this.reaches("home");
    }
}

export const test = base.extend({
    framesPerSecond: [FEW_FRAMES, { option: true }],
    context: async ({ context, framesPerSecond }, use) => {
        await slowDown(context, framesPerSecond);
        await use(context);
    },
    site: [
        // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
        async ({}, use) => {
            const files = sirv("dist/web", { dev: true });
            const { origin, close } = await listen((request, response) => {
                // Chromium logs a 404 as an error, so the absence of Yandex's SDK is an empty script here.
                if (request.url === "/sdk.js")
                    return response.writeHead(200, { "content-type": "text/javascript" }).end();
                // The whole browser, unlike its shell, asks for this when it shows a bare file.
                if (request.url === "/favicon.ico") return response.writeHead(204).end();
                if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
                request.url = request.url.slice(SUB_PATH.length);
                files(request, response);
            });
            await use(`${origin}${SUB_PATH}/`);
            close();
        },
        { scope: "worker" },
    ],
    serverFlags: ["", { option: true }],
    /** The real server. It outlives the test's pages, which would otherwise complain that it has gone. */
    server: async ({ context, serverFlags }, use) => {
        const server = await startServer(...serverFlags.split(" ").filter(Boolean));
        await use(server);
        await closePages(context);
        await server.stop();
    },
    /** Fails any test during which a page logs an error or a warning. */
    complaints: [
        async ({ context }, use) => {
            const complaints = [];
            const isOurs = (message) => /error|warning/.test(message.type()) && !/by Playwright/.test(message.text());
            context.on("console", (message) => isOurs(message) && complaints.push(message.text()));
            context.on("weberror", (error) => complaints.push(String(error.error())));
            await use(complaints);
            expect(complaints).toEqual([]);
        },
        { auto: true },
    ],
    arcade: async ({ page, site, hasTouch }, use) => {
        await use(Object.assign(new Arcade(page, site), { isTouch: hasTouch }));
    },
});

export { expect };
