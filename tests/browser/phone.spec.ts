import sirv from "sirv";
import { Arcade, expect, listen, test } from "./arcade.ts";
import { installClock } from "./clock.ts";
import { expectToFitIn, findFaults } from "./layout.ts";

test.use({ hasTouch: true, isMobile: true });

const GRIPS = [
    [
        { width: 375, height: 812 },
        { top: 50, right: 0, bottom: 34, left: 0 },
    ],
    [
        { width: 812, height: 375 },
        { top: 0, right: 50, bottom: 21, left: 50 },
    ],
];

for (const game of ["catch", "flap", "world"]) {
    test(`${game} keeps clear of a notch, and goes on as the phone is turned`, async ({ arcade, page, context }) => {
        const devtools = await context.newCDPSession(page);
        const turn = async () => {
            for (const [size, insets] of GRIPS) {
                await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
                await expectToFitIn(arcade, size, insets);
            }
        };
        if (game === "catch") await installClock(page);
        await arcade.open(`?game=${game}&seed=5`);
        await turn();
        await arcade.press("start");
        await turn();
        if (game === "catch") {
            await arcade.scoreAtLeast(1);
            await arcade.skipToResult();
        }
        if (game === "flap") await arcade.tap({ x: 400, y: 200 });
        if (game === "world") {
            await arcade.press("pause");
            await turn();
            await arcade.press("finish");
        }
        await arcade.reaches("over");
        await turn();
    });
}

/** Runs in the page. Stands in for Tauri on Android, with the wasm engine behind its commands. */
function standInForAndroid() {
    const callbacks = [];
    const engine = import("/engine/engine.js").then(async ({ default: init, Engine }) => {
        const main = await init({ module_or_path: "/engine/engine_bg.wasm" });
        const slots = new Proxy({}, { get: (_, slot) => main.table.get(Number(slot)) });
        await WebAssembly.instantiate(await (await fetch("/engine/parts/rest.wasm")).arrayBuffer(), { main, slots });
        const engine = new Engine(1, { keep() {} });
        const parts = await (await fetch("/engine/parts.json")).json();
        for (const part of Object.keys(parts)) engine.setMissing(part, part !== "rest");
        return engine;
    });
    window.listeners = new Map();
    const commands = {
        attach: () => "android",
        update: async ({ request }) => JSON.parse((await engine).update(JSON.stringify(request))),
        "plugin:app|register_listener": ({ event, handler }) => listeners.set(handler.id, { event, handler }),
        "plugin:app|remove_listener": ({ channelId }) => listeners.delete(channelId),
    };
    window.__TAURI_INTERNALS__ = {
        transformCallback: (callback) => callbacks.push(callback),
        invoke: async (command, args) => commands[command](args),
    };
}

test("Android's Back pauses, then goes home, and is then left to the system", async ({ page }) => {
    const { origin, close } = await listen(sirv("dist", { dev: true }));
    await page.addInitScript(standInForAndroid);
    const arcade = new Arcade(page, `${origin}/app/index.html`);
    const listening = () => page.evaluate(() => [...listeners.values()].map(({ event }) => event));
    const back = () => page.evaluate(() => [...listeners.values()][0].handler.onmessage({ canGoBack: false }));
    await arcade.start();
    expect(await listening()).toEqual(["back-button"]);
    await back();
    await arcade.reaches("paused");
    await back();
    await arcade.reaches("home");
    await expect.poll(listening).toEqual([]);
    close();
});

test("a run goes on, fits and stays sharp when the screen's density changes", async ({ arcade, page, context }) => {
    const devtools = await context.newCDPSession(page);
    await arcade.start("?game=world&seed=5");
    // One screen of 720 by 1440, as Android's display size is turned up and then down.
    for (const density of [2.25, 1.5]) {
        const size = { width: 720 / density, height: 1440 / density };
        await devtools.send("Emulation.setDeviceMetricsOverride", {
            ...size,
            deviceScaleFactor: density,
            mobile: true,
        });
        await expect.poll(() => page.evaluate(() => [innerWidth, devicePixelRatio])).toEqual([size.width, density]);
        await expect.poll(() => page.evaluate(findFaults)).toEqual([]);
        const sharpness = (canvas) => canvas.width / canvas.clientWidth;
        await expect.poll(() => page.locator("canvas.surface:visible").evaluate(sharpness)).toBeCloseTo(density, 1);
        await arcade.reaches("playing");
    }
});
