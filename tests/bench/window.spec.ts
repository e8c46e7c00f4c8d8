import { App, test } from "../desktop/app.ts";
import { autopilot, installProbe } from "../probe.ts";
import { GAMES, percent, report, sleep } from "./bench.ts";

const SECONDS = 10;

/** Counts the frames that reach the display, by a dot in the window's corner that changes colour in each. */
async function frameRate(app) {
    const [x, y] = await app.evaluate(() => {
        const dot = document.body.appendChild(document.createElement("i"));
        dot.style.cssText = "position:fixed;z-index:9;left:0;bottom:0;width:24px;height:24px";
        let frames = 0;
        const count = () => {
            dot.style.background = `rgb(${++frames % 256} 0 0)`;
            requestAnimationFrame(count);
        };
        count();
        return [12, innerHeight - 12];
    });
    const [left, top] = app.desktop
        .run("xwininfo", "-id", app.window)
        .match(/(?<=Absolute upper-left .: +)\d+/g)
        .map(Number);
    let [last, changes] = [-1, 0];
    for (const end = performance.now() + SECONDS * 1000; performance.now() < end; await sleep(2)) {
        const colour = app.desktop.pixel(left + x, top + y);
        if (colour !== last) changes++;
        last = colour;
    }
    return changes / SECONDS;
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

for (const isEmulated of [false, true]) {
    test(`frame rates in the window${isEmulated ? ", with OpenGL emulated" : ""}`, async ({ desktop }) => {
        if (isEmulated) desktop.env.WEBKIT_DISABLE_DMABUF_RENDERER = "0";
        const measure = async (prepare) => {
            const app = await App.launch(desktop);
            await prepare(app);
            const rate = await frameRate(app);
            await app.kill();
            return rate;
        };
        const empty = (app) => app.evaluate(() => document.body.replaceChildren());
        const most = await measure(empty);
        const row = (name, rate) =>
            report(
                `${isEmulated ? "Emulated OpenGL" : "As it starts"}, ${name}`,
                `${rate.toFixed(1)} fps`,
                percent(rate / most),
            );
        row("empty page", most);
        row("one flat colour", await measure((app) => empty(app).then(() => app.evaluate(fillTheWindow))));
        for (const game of GAMES) {
            const play = async (app) => {
                await app.evaluate(installProbe);
                await app.choose(game);
                await app.press("start");
                await app.waitFor(() => probe.view?.scene?.mode ?? null);
                await app.evaluate(autopilot);
            };
            row(game, await measure(play));
        }
    });
}
