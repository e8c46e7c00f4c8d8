import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { binary } from "../binaries.ts";
import { RETURNING } from "../browser/arcade.ts";
import { findLoneEmoji, isFolded, modeButton, readHud } from "../page-contract.ts";
import { Desktop } from "./desktop.ts";

async function freePorts(count) {
    const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
    await Promise.all(servers.map((server) => once(server, "listening")));
    const ports = servers.map((server) => server.address().port);
    await Promise.all(servers.map((server) => once(server.close(), "close")));
    return ports;
}

/** The real app in its real window, driven through tauri-driver. */
export class App {
    private url = "";
    private driver;
    /** Presses fall left and right of the middle in turn, so that no two of them make a double click. */
    private offset = 4;
    window = "";

    constructor(readonly desktop) {}

    /** As a player whose home has every menu. */
    static launchReturning(desktop) {
        writeFileSync(join(desktop.data, "profile.json"), JSON.stringify(RETURNING));
        return App.launch(desktop);
    }

    static async launch(desktop, application = binary("emoji-arcade")) {
        const app = new App(desktop);
        const [port, nativePort] = await freePorts(2);
        const ports = ["--port", String(port), "--native-port", String(nativePort)];
        app.driver = desktop.spawn("./tauri-driver", ports, "ignore");
        app.url = `http://127.0.0.1:${port}`;
        await expect(() => app.call("GET", "/status")).toPass();
        const capabilities = { alwaysMatch: { "tauri:options": { application } } };
        app.url += `/session/${(await app.call("POST", "/session", { capabilities })).sessionId}`;
        await app.reaches("home");
        // A notice has no words until the rest of the page is there.
        await app.waitFor(() => !document.querySelector("#stand-in") || null);
        const adopt = () => {
            app.window = desktop.shownWindows().find((id) => !desktop.windows.has(id));
            return app.window;
        };
        await expect.poll(adopt).toBeDefined();
        desktop.windows.add(app.window);
        await app.focus();
        return app;
    }

    async call(method, path, body) {
        const response = await fetch(this.url + path, { method, body: body && JSON.stringify(body) });
        const { value } = await response.json();
        if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
        return value;
    }

    evaluate(script, ...args) {
        return this.call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
    }

    attribute(selector, name) {
        return this.evaluate((selector, name) => document.querySelector(selector)?.getAttribute(name), selector, name);
    }

    reaches(screen) {
        return expect
            .poll(() => this.attribute("body", "data-screen"), { timeout: 60_000, intervals: [30] })
            .toBe(screen);
    }

    hud(name) {
        return this.evaluate(readHud, name);
    }

    notice() {
        return this.evaluate(() => document.querySelector("[role=alert]:not([hidden])")?.textContent ?? "");
    }

    /** Waits until the page gives something other than null. */
    async waitFor(script, ...args) {
        let found = null;
        const look = async () => {
            found = await this.evaluate(script, ...args);
            return found;
        };
        await expect.poll(look, { intervals: [20] }).not.toBeNull();
        return found;
    }

    tap(point) {
        return this.slide([point]);
    }

    /** Presses at the first point, and lets go at the last. It rests for `restMs` on each point before the next. */
    slide(way, restMs = 0) {
        const [first, ...rest] = way.map(({ x, y }) => ({
            type: "pointerMove",
            x: Math.round(x),
            y: Math.round(y),
            duration: 0,
        }));
        const moves = rest.flatMap((move) => [{ type: "pause", duration: restMs }, move]);
        const actions = [first, { type: "pointerDown", button: 0 }, ...moves, { type: "pointerUp", button: 0 }];
        return this.call("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }

    async type(selector, text) {
        await this.waitFor((selector) => document.querySelector(selector)?.offsetWidth || null, selector);
        await this.upload(selector, text);
    }

    /** WebDriver gives a file input its file as it gives any other its text. */
    async upload(selector, text) {
        await this.waitFor((selector) => !!document.querySelector(selector) || null, selector);
        const [id] = Object.values(await this.call("POST", "/element", { using: "css selector", value: selector }));
        await this.call("POST", `/element/${id}/value`, { text });
    }

    /** `type` is keyDown or keyUp. */
    key(type, value) {
        return this.call("POST", "/actions", {
            actions: [{ type: "key", id: "keyboard", actions: [{ type, value }] }],
        });
    }

    async press(action) {
        if (await this.evaluate(isFolded, action)) await this.press("more");
        await this.push(`button[data-action=${action}]`);
    }

    async push(selector) {
        const centre = (selector) => {
            const buttons = [...document.querySelectorAll(`${selector}:enabled`)];
            const button = buttons.find((one) => one.offsetWidth > 0);
            if (!button || button.closest(".card")?.getAnimations().length) return null;
            const { x, y, width, height } = button.getBoundingClientRect();
            return { x: x + width / 2, y: y + height / 2 };
        };
        const { x, y } = await this.waitFor(centre, selector);
        this.offset = -this.offset;
        await this.tap({ x: x + this.offset, y });
    }

    /** Until the page has heard of it, ▶️ is still the last mode's. */
    async choose(game, mode?) {
        await this.push(modeButton(game, mode));
        await expect.poll(() => this.attribute(modeButton(game, mode), "aria-pressed")).toBe("true");
    }

    async start() {
        await this.press("start");
        await this.reaches("playing");
    }

    /** From the home, chooses the lowest speed, which doubles the time that an input has to land in. */
    async halveSpeed() {
        const homeKey = "\uE011";
        for (const action of ["settings", "comfort"]) await this.press(action);
        await this.type("[name=speed]", homeKey);
        await expect.poll(() => this.evaluate(() => document.querySelector("[name=speed]").value)).toBe("50");
        for (const action of ["back", "back"]) await this.press(action);
        await this.reaches("home");
    }

    /** From the home, types a seed for the chosen mode, and starts a run on it. */
    async playSeed(seed) {
        await this.press("today");
        await this.press("friends-code");
        await this.type("[name=seed]", String(seed));
        await this.press("play-seed");
    }

    /** Catches good emoji until the score has risen, and returns it. */
    async score() {
        const before = await this.hud("score");
        await expect(async () => {
            await this.tap(await this.waitFor(findLoneEmoji, "good"));
            await expect.poll(() => this.hud("score"), { timeout: 700, intervals: [20] }).toBeGreaterThan(before);
        }).toPass({ intervals: [0] });
        return this.hud("score");
    }

    /** Walks in World until its tutorial is satisfied, turning whenever something is in the way. */
    async walk() {
        const keys = [..."dsaw"];
        await expect(async () => {
            keys.push(keys.shift());
            await this.key("keyDown", keys[0]);
            try {
                await expect.poll(() => this.attribute(".advice", "data-step"), { timeout: 2000 }).not.toBe("walk");
            } finally {
                await this.key("keyUp", keys[0]);
            }
        }).toPass({ intervals: [0] });
    }

    xdotool(command, ...args) {
        return this.desktop.run("xdotool", command, "--sync", this.window, ...args);
    }

    size() {
        return this.evaluate(() => [innerWidth, innerHeight]);
    }

    async focus() {
        this.xdotool("windowactivate");
        await expect.poll(() => this.evaluate(() => document.hasFocus())).toBe(true);
    }

    get pid() {
        return Number(this.desktop.run("xdotool", "getwindowpid", this.window));
    }

    /** Closes the window as a player would, and waits for the process to end. */
    async quit() {
        const { pid } = this;
        this.desktop.close(this.window);
        await expect.poll(() => existsSync(`/proc/${pid}/exe`)).toBe(false);
        await this.kill();
    }

    /** A window outlives its process for a moment, and the next one may be given the same id. */
    async kill() {
        await this.desktop.stop(this.driver);
        await expect(() => expect(() => this.desktop.run("xdotool", "getwindowname", this.window)).toThrow()).toPass();
        this.desktop.windows.delete(this.window);
    }
}

export const test = base.extend({
    user: [{}, { option: true }],
    /** Draws as a machine with a graphics card would. Emulating that is slow, so only tests of the picture ask for it. */
    hasOpenGl: [false, { option: true }],
    desktop: async ({ user, hasOpenGl }, use) => {
        const desktop = new Desktop(user);
        if (hasOpenGl) desktop.env.WEBKIT_DISABLE_DMABUF_RENDERER = "0";
        try {
            await desktop.boot();
            await use(desktop);
        } finally {
            await desktop.shutDown();
        }
    },
});

export { expect };
