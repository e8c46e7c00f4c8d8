import { readFileSync } from "node:fs";
import { binary } from "../binaries.ts";
import { App, test } from "../desktop/app.ts";
import { START_GREEN } from "../desktop/desktop.ts";
import { autopilot, installProbe } from "../probe.ts";
import { median, percent, report, sleep, sum } from "./bench.ts";

const MINUTES = Number(process.env.MINUTES ?? 30);
const TICKS_A_SECOND = 100;

const read = (pid, file) => readFileSync(`/proc/${pid}/${file}`, "utf8");

/** The app and WebKit's processes. */
function family(pid) {
    const children = read(pid, `task/${pid}/children`).split(" ").filter(Boolean);
    return [pid, ...children.flatMap(family)];
}

const megabytes = (pid) => sum(family(pid).map((one) => /^Pss: +(\d+)/m.exec(read(one, "smaps_rollup"))[1] / 1024));

async function shareOfACore(pid, seconds) {
    const ticks = () =>
        sum(family(pid).flatMap((one) => read(one, "stat").split(") ")[1].split(" ").slice(11, 13).map(Number)));
    const before = ticks();
    await sleep(seconds * 1000);
    return percent((ticks() - before) / TICKS_A_SECOND / seconds);
}

/** As a player starts it, with no driver, until ▶️ is on the display. */
async function start(desktop) {
    const began = performance.now();
    const app = desktop.spawn(binary("emoji-arcade"));
    while (!desktop.shows(START_GREEN)) await sleep(10);
    return { app, seconds: (performance.now() - began) / 1000 };
}

// About 140 MB of the memory is libraries' code. WebKit loads 40 MB of Mesa even for a blank page.
test("start-up and the home screen", async ({ desktop }) => {
    const times = [];
    for (let count = 0; count < 7; count++) {
        const { app, seconds } = await start(desktop);
        times.push(seconds);
        await sleep(2000);
        if (count === 1)
            report("Home", `${await shareOfACore(app.pid, 15)} of a core`, `${megabytes(app.pid).toFixed(0)} MB`);
        if (count === 2) {
            // Any small window takes the focus.
            desktop.spawn("xev", ["-geometry", "50x50+0+0"], "ignore");
            await sleep(1000);
            report("Home, without focus", `${await shareOfACore(app.pid, 10)} of a core`);
        }
        await desktop.stop(app);
        while (desktop.shows(START_GREEN)) await sleep(10);
    }
    report("Start-up", `${median(times).toFixed(2)} s`);
});

test("memory in World", async ({ desktop }) => {
    test.setTimeout((MINUTES + 5) * 60_000);
    const app = await App.launch(desktop);
    await app.evaluate(installProbe);
    await app.choose("world");
    await app.start();
    await app.evaluate(autopilot);
    const samples = [];
    for (let seconds = 150; seconds <= MINUTES * 60; seconds += 150) {
        await sleep(150_000);
        samples.push(megabytes(app.pid).toFixed(0));
    }
    report("World, every 150 s", `${samples.join(", ")} MB`);
});
