import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { binary } from "../binaries.ts";
import { RETURNING } from "../browser/arcade.ts";
import { DrivenPage, freePorts } from "../webdriver.ts";
import { Desktop } from "./desktop.ts";

/** The real app in its real window, driven through tauri-driver. */
export class App extends DrivenPage {
    private driver;
    window = "";

    constructor(readonly desktop) {
        super();
    }

    /** As a player whose home has every menu. */
    static launchReturning(desktop) {
        writeFileSync(join(desktop.data, "profile.json"), JSON.stringify(RETURNING));
        return App.launch(desktop);
    }

    static async launch(desktop, application = binary("emoji-arcade"), { args = [], screen = "home" } = {}) {
        const app = new App(desktop);
        const [port, nativePort] = await freePorts(2);
        const ports = ["--port", String(port), "--native-port", String(nativePort)];
        app.driver = desktop.spawn("./tauri-driver", ports, "ignore");
        await app.connect(port, { "tauri:options": { application, args } });
        await app.reaches(screen);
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

    xdotool(command, ...args) {
        return this.desktop.run("xdotool", command, "--sync", this.window, ...args);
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

    /** Waits for the process to end, which it may do before the driver has heard that the press is over. */
    async endBy(action) {
        const { pid } = this;
        const answer = await this.press(action).catch(String);
        await expect.poll(() => existsSync(`/proc/${pid}/exe`), answer).toBe(false);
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
