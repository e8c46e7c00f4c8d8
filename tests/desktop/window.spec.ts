import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, expect, test } from "./app.ts";
import { SCREEN } from "./desktop.ts";

test.use({ hasOpenGl: true });

test("F11 goes to full screen and back, and the window has a least size", async ({ desktop }) => {
    const app = await App.launch(desktop);
    await expect.poll(() => app.size()).toEqual([1024, 720]);
    desktop.run("xdotool", "key", "F11");
    await expect.poll(() => app.size()).toEqual([SCREEN.width, SCREEN.height]);
    desktop.run("xdotool", "key", "F11");
    await expect.poll(() => app.size()).toEqual([1024, 720]);
    desktop.run("xdotool", "windowsize", app.window, 100, 100);
    await expect.poll(() => app.size()).toEqual([320, 320]);
});

test("a window that was left on a large monitor, now gone, comes back whole", async ({ desktop }) => {
    const place = { x: 1380, y: 300, prev_x: 1380, prev_y: 300, width: 3000, height: 1800 };
    const main = { ...place, maximized: false, visible: true, decorated: true, fullscreen: false };
    mkdirSync(desktop.config, { recursive: true });
    writeFileSync(join(desktop.config, ".window-state.json"), JSON.stringify({ main }));
    const app = await App.launch(desktop);
    const isWhole = () => {
        const geometry = desktop.run("xdotool", "getwindowgeometry", "--shell", app.window);
        const [, x, y, width, height] = geometry.match(/-?\d+/g).map(Number);
        // xdotool counts the frame twice.
        return x >= 0 && y >= 0 && x + width <= SCREEN.width + 30 && y + height <= SCREEN.height + 30;
    };
    await expect.poll(isWhole).toBe(true);

    // This window manager helps at launch. It does not when a monitor goes while the game is open.
    app.xdotool("windowsize", 800, 600);
    app.xdotool("windowmove", 1380, 300);
    await expect.poll(isWhole).toBe(false);
    app.xdotool("windowminimize");
    await app.focus();
    await expect.poll(() => app.size()).toEqual([1024, 720]);
    await expect.poll(isWhole).toBe(true);
});

for (const night of [false, true]) {
    test(`the window opens in the colour of the ${night ? "night" : "day"} sky, with no flash`, async ({ desktop }) => {
        writeFileSync(join(desktop.data, "profile.json"), JSON.stringify({ version: 1, settings: { night } }));
        const seen = new Set();
        const look = () => seen.add(desktop.pixel(480, 195));
        const watching = setInterval(look, 1);
        const app = await App.launch(desktop).finally(() => clearInterval(watching));
        await app.start();
        look();
        // The empty display is black.
        seen.delete(0);
        const isSky = (colour) => colour >> 16 < 0x70 && (colour & 0xff) > 0xc0 !== night;
        expect(seen.size).toBeGreaterThan(0);
        expect([...seen].filter((colour) => !isSky(colour)).map((colour) => colour.toString(16))).toEqual([]);
    });
}
