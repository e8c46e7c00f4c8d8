import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findLoneEmoji, isFolded, modeButton, readHud } from "./page-contract.ts";

export async function freePorts(count) {
    const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
    await Promise.all(servers.map((server) => once(server, "listening")));
    const ports = servers.map((server) => server.address().port);
    await Promise.all(servers.map((server) => once(server.close(), "close")));
    return ports;
}

/** Plays the page with real input over WebDriver, in the app's window or in a browser's. */
export class DrivenPage {
    private url = "";
    /** Presses fall left and right of the middle in turn, so that no two of them make a double click. */
    private offset = 4;

    /** Waits for the driver on this port, and has it start the program that the capabilities name. */
    async connect(port, alwaysMatch) {
        this.url = `http://127.0.0.1:${port}`;
        await expect(() => this.call("GET", "/status")).toPass();
        this.url += `/session/${(await this.call("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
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

    size() {
        return this.evaluate(() => [innerWidth, innerHeight]);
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

    async strike(value) {
        for (const type of ["keyDown", "keyUp"]) await this.key(type, value);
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

    /** Walks in World until its tutorial is satisfied. */
    walk() {
        return this.roamUntil(async () => (await this.attribute(".advice", "data-step")) !== "walk");
    }

    /** Turns every two seconds, in case something is in the way. */
    async roamUntil(isDone) {
        const keys = [..."dsaw"];
        await expect(async () => {
            keys.push(keys.shift());
            await this.key("keyDown", keys[0]);
            try {
                await expect.poll(isDone, { timeout: 2000 }).toBe(true);
            } finally {
                await this.key("keyUp", keys[0]);
            }
        }).toPass({ intervals: [0] });
    }
}
