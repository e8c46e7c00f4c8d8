import { App, test } from "../desktop/app.ts";
import { autopilot, installProbe } from "../probe.ts";
import { GAMES, percent, report, sleep } from "./bench.ts";

const SECONDS = 12;

async function frameRate(app) {
    await app.evaluate(() => {
        const frames = [];
        window.counted = frames;
        const count = (time) => frames.push(time) && window.counted === frames && requestAnimationFrame(count);
        requestAnimationFrame(count);
    });
    await sleep(SECONDS * 1000);
    return app.evaluate(() => (1000 * (counted.length - 1)) / (counted.at(-1) - counted[0]));
}

/** Runs in the page. The least that a game could do: one flat colour over the window, changed every frame. */
function fillTheWindow() {
    const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
    document.body.append(canvas);
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    const fill = (time) => {
        pen.fillStyle = `hsl(${time / 50} 50% 50%)`;
        pen.fillRect(0, 0, innerWidth, innerHeight);
        requestAnimationFrame(fill);
    };
    fill(0);
}

for (const [width, height] of [
    [1024, 720],
    [360, 640],
]) {
    test(`frame rates in a window of ${width}×${height}`, async ({ desktop }) => {
        const measure = async (prepare) => {
            const app = await App.launch(desktop);
            desktop.run("xdotool", "windowsize", app.window, width, height);
            await app.waitFor((width) => innerWidth === width || null, width);
            await prepare(app);
            const rate = await frameRate(app);
            await app.kill();
            return rate;
        };
        const empty = (app) => app.evaluate(() => document.body.replaceChildren());
        const most = await measure(empty);
        const row = (name, rate) =>
            report(`${width}×${height}, ${name}`, `${rate.toFixed(1)} fps`, percent(rate / most));
        row("empty page", most);
        row("one flat colour", await measure((app) => empty(app).then(() => app.evaluate(fillTheWindow))));
        for (const game of GAMES) {
            const play = async (app) => {
                await app.evaluate(installProbe);
                if (game !== "catch") await app.press(game);
                await app.press("start");
                await app.waitFor(() => probe.view?.scene?.game ?? null);
                await app.evaluate(autopilot);
            };
            row(game, await measure(play));
        }
    });
}
