import { chromium } from "@playwright/test";
import { Arcade } from "../browser/arcade.ts";
import { App, test as inWindow } from "../desktop/app.ts";
import { loudest } from "../desktop/desktop.ts";
import { findLoneEmoji } from "../page-contract.ts";
import { installProbe } from "../probe.ts";
import { GAMES, median, percentile, report, sleep, test } from "./bench.ts";

const PRESSES = 100;

/**
 * Runs in the page. For each press, notes which frame first shows the game's answer: 1 is the first to begin after the
 * press. An answer drawn inside a frame's callbacks is in that frame, and any other is in the next.
 */
function countFrames() {
    window.answers = [];
    const frames = [];
    let [pressed, isInFrame] = [undefined, false];
    const { requestAnimationFrame: request } = window;
    window.requestAnimationFrame = (callback) =>
        request((time) => {
            isInFrame = true;
            callback(time);
            isInFrame = false;
        });
    const count = () => frames.push(performance.now()) && request(count);
    request(count);

    const isReady = ({ screen, scene }) => {
        const you = scene?.figures?.[scene.you];
        return (
            ["playing", "ready"].includes(screen) &&
            (!you || you.backIn === null) &&
            (!scene.flight || scene.flight.bird.y < 0.7)
        );
    };
    addEventListener("pointerdown", ({ timeStamp }) => (pressed = isReady(probe.view) ? timeStamp : undefined), true);
    const isAnswer = ({ type }) => !["scored", "hit", "earned"].includes(type);
    probe.onView = ({ scene }) => {
        if (pressed === undefined || !(scene?.isWindingUp ?? (scene?.sky ?? scene)?.events.some(isAnswer))) return;
        answers.push(frames.filter((began) => began > pressed).length + (isInFrame ? 0 : 1));
        pressed = undefined;
    };
}

/** As it starts for a player on this machine. */
function launch(desktop) {
    return App.launch(desktop);
}

/** Runs in the page. */
function restartWhenOver() {
    setInterval(
        () => probe.view.content.result?.isArmed && document.querySelector("[data-action=restart]").click(),
        50,
    );
}

/** `page` is an Arcade's page or an App. The gaps are uneven, so presses fall at every phase of a frame. */
async function pressToPicture(name, game, page, press) {
    await page.evaluate(countFrames);
    await page.evaluate(restartWhenOver);
    const gap = { catch: 60, flap: 480, world: 150 }[game];
    let answers = [];
    while (answers.length < PRESSES) {
        for (let count = 0; count < 10; count++) {
            await press();
            await sleep(gap + Math.random() * 50);
        }
        // Taps keep a result's buttons asleep.
        if (await page.evaluate(() => probe.view.screen === "over")) await sleep(900);
        answers = await page.evaluate(() => answers);
    }
    report(`Press to picture, ${name}, ${game}`, `frame ${median(answers)}`, `frame ${percentile(answers, 99)} at p99`);
}

for (const game of GAMES) {
    test(`press to picture in Chromium: ${game}`, async ({ arcade, page }) => {
        await arcade.open(`?game=${game}`);
        await arcade.press("start");
        await pressToPicture("Chromium", game, page, () => page.mouse.click(180, 200, { delay: 45 }));
    });

    for (const [width, height] of [
        [1024, 720],
        [360, 640],
    ]) {
        inWindow(`press to picture in a window of ${width}×${height}: ${game}`, async ({ desktop }) => {
            const app = await launch(desktop);
            desktop.run("xdotool", "windowsize", app.window, width, height);
            await app.waitFor((width) => innerWidth === width || null, width);
            await app.evaluate(installProbe);
            await app.choose(game);
            await app.press("start");
            desktop.run("xdotool", "mousemove", "--window", app.window, 200, 250);
            const press = () => desktop.run("xdotool", "mousedown", 1, "sleep", 0.045, "mouseup", 1);
            await pressToPicture(`window of ${width}×${height}`, game, app, press);
        });
    }
}

const isSilence = (chunk) => chunk.every((byte) => byte === 0);

/** Music leaves no silence, so this listens for a catch's own pitch, which takes some of its attack to stand out. */
function withoutCatch() {
    let recent = [];
    return (chunk) => {
        const samples = Array.from({ length: chunk.length >> 1 }, (_, index) => chunk.readInt16LE(2 * index) / 32768);
        recent = [...recent, ...samples].slice(-480);
        return loudest(recent, 880, 480) < 0.07;
    };
}

/** From each press in Catch to the first sample of its sound coming back from the sound server, after a quiet. */
async function pressToSound(name, desktop, page, press, isQuiet = isSilence) {
    const clock = () => performance.timeOrigin + performance.now();
    const onsets = [];
    let quiet = 0;
    const format = ["--format=s16le", "--rate=48000", "--channels=1", "--latency-msec=2"];
    const recorder = desktop.spawn("parec", ["--device=speaker.monitor", ...format]);
    recorder.stdout.on("data", (chunk) => {
        const isSilent = isQuiet(chunk);
        if (!isSilent && quiet > 4800) onsets.push(clock());
        quiet = isSilent ? quiet + chunk.length : 0;
    });
    await page.evaluate(restartWhenOver);
    await page.evaluate(() => {
        // The page's clock and the wall's drift apart, so each press is dated afresh.
        const date = ({ timeStamp }) => Date.now() + 0.5 - (performance.now() - timeStamp);
        addEventListener(
            "pointerdown",
            (event) => (window.pressed = probe.view.screen === "playing" && date(event)),
            true,
        );
    });
    const delays = [];
    while (delays.length < 40) {
        await sleep(100 + Math.random() * 50);
        if (quiet <= 4800) continue;
        onsets.length = 0;
        await press();
        await sleep(250);
        const pressed = await page.evaluate(() => window.pressed);
        if (!pressed) await sleep(900);
        else if (onsets[0] > pressed) delays.push(onsets[0] - pressed);
    }
    await desktop.stop(recorder);
    report(
        `Press to sound, ${name}`,
        `${median(delays).toFixed(0)} ms`,
        `${percentile(delays, 90).toFixed(0)} ms at p90`,
    );
}

/** `player` is an Arcade or an App, in a run. It leaves the music off. */
async function catchToSound(name, desktop, page, player) {
    const catchOne = async () => {
        const at = await page.evaluate(findLoneEmoji, "good");
        await page.evaluate(() => (window.pressed = false));
        if (at) await player.tap(at);
    };
    await pressToSound(`${name}, a catch over music`, desktop, page, catchOne, withoutCatch());
    for (const action of ["pause", "music", "resume"]) await player.press(action);
    await pressToSound(`${name}, a catch with no music`, desktop, page, catchOne, withoutCatch());
}

inWindow("press to sound in the window", async ({ desktop }) => {
    await desktop.startSound();
    const app = await launch(desktop);
    await app.evaluate(installProbe);
    await app.start();
    await catchToSound("window", desktop, app, app);
    desktop.run("xdotool", "mousemove", "--window", app.window, 200, 150);
    await pressToSound("window", desktop, app, () => desktop.spawn("xdotool", ["mousedown", 1, "mouseup", 1]));
});

/** Runs in the page. The least that a page could do. */
function beepWhenPressed() {
    const audio = new AudioContext();
    probe.view = { screen: "playing" };
    addEventListener("pointerdown", () => {
        const beep = audio.createOscillator();
        beep.connect(audio.destination);
        beep.start();
        beep.stop(audio.currentTime + 0.1);
        audio.resume();
    });
}

inWindow("press to sound in Chromium", async ({ desktop, launchOptions }) => {
    await desktop.startSound();
    const browser = await chromium.launch({ ...launchOptions, env: desktop.env, ignoreDefaultArgs: ["--mute-audio"] });
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    await page.addInitScript(installProbe);
    const arcade = new Arcade(page, `file://${process.cwd()}/dist/web/index.html`);
    await arcade.start();
    await catchToSound("Chromium", desktop, page, arcade);
    await pressToSound("Chromium", desktop, page, () => page.mouse.click(180, 150));

    await page.goto("about:blank");
    await page.evaluate(beepWhenPressed);
    await pressToSound("Chromium, a page that only beeps", desktop, page, () => page.mouse.click(180, 150));
    await browser.close();
});
