import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { clearUpTo } from "../browser/arcade.ts";
import { Hand } from "../browser/hand.ts";
import { few, median, percentile, report, sleep, test } from "./bench.ts";
import { throttle } from "./meters.ts";

const [WAVES, BOSS] = readFileSync(new URL("largest-stages.tsv", import.meta.url), "utf8").match(/(?<=\t)\w+/g);
/** Each tries the keys of one tab in turn, on the first card of a row. */
const SCENES = few([
    { code: WAVES, row: "waves", tab: "shape" },
    { code: WAVES, row: "waves", tab: "path" },
    { code: WAVES, row: "waves", tab: "emoji" },
    { code: BOSS, row: "phases", tab: "trick" },
]);
const EDITS = 20;
const PAUSE_MS = 400;
/** From a finger's landing to its lift, in a brisk tap. */
const PRESS_MS = 100;

/**
 * Runs in the page. For each tap: in which frame after its click was the preview new, when was that frame shown,
 * and when had the cards and the keys been drawn too? Times run from the lift itself, so a wait for the page counts.
 */
function timeEdits() {
    [window.edits, window.misses] = [[], []];
    const flights = () => [...document.querySelectorAll("#editor .rehearsal .flight")];
    // A message is handled once the frame's styles, layout and painting are done.
    const whenDone = (note) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => note(performance.now());
        port2.postMessage(0);
    };
    const time = ({ timeStamp, target }) => {
        const [before, edit] = [flights(), { timeStamp, frames: 0, shown: 16 }];
        if (!target.matches("button")) return misses.push(edit);
        edits.push(edit);
        probe.onView = ({ content }) => {
            if (content.editor.sheet) requestAnimationFrame(() => whenDone((now) => (edit.whole ??= now - timeStamp)));
        };
        const look = () => {
            const now = flights();
            edit.frames++;
            if (now.length === 0 || now.some((flight) => before.includes(flight))) requestAnimationFrame(look);
        };
        addEventListener("click", () => requestAnimationFrame(look), { once: true, capture: true });
    };
    addEventListener("pointerup", time, { capture: true });
    // The browser's own time from an event to its frame on the screen, in steps of 8 ms. It reports none under 16.
    // The click has the lift's time stamp, but may be handled a frame later.
    new PerformanceObserver((list) => {
        for (const { startTime, duration } of list.getEntriesByName("click")) {
            const tap = [...edits, ...misses].find(({ timeStamp }) => Math.abs(timeStamp - startTime) < 1);
            if (tap) tap.shown = duration;
        }
    }).observe({ type: "event", durationThreshold: 16 });
}

for (const { code, row, tab } of SCENES) {
    test(`editing the ${tab} of the largest stage`, async ({ arcade, page }) => {
        arcade.isTouch = true;
        await clearUpTo(page, 60);
        await page.goto(`${arcade.url}?made=${code}`);
        await arcade.press("remix");
        await page.locator(`#editor [data-row=${row}][data-index="0"]`).tap();
        await page.locator(`#editor [data-tab=${tab}]`).tap();
        await expect(page.locator("#editor .rehearsal .flight").first()).toBeAttached();

        await page.evaluate(timeEdits);
        await throttle(await page.context().newCDPSession(page));
        // Marks and spikes are left out, because a cloud would hide the edits that follow it.
        const keys = page.locator(
            "#editor [data-pick]:visible:not(.special, [aria-pressed=true], [aria-disabled=true])",
        );
        const hand = await Hand.on(page);
        const tap = async (control) => {
            await control.scrollIntoViewIfNeeded();
            const { x, y, width, height } = await control.boundingBox();
            await sleep(PAUSE_MS);
            const landing = hand.put("thumb", { x: x + width / 2, y: y + height / 2 });
            await sleep(PRESS_MS);
            await Promise.all([landing, hand.lift("thumb")]);
            await sleep(PAUSE_MS);
        };
        for (let edit = 0; edit < EDITS; edit++) {
            await tap(keys.nth(edit % (await keys.count())));
            await page.waitForFunction((edit) => edits[edit]?.whole, edit);
            // For comparison: the preview itself takes no taps.
            await tap(page.locator("#editor .rehearsal"));
        }

        const [edits, misses] = await page.evaluate(() => [window.edits, window.misses]);
        const ms = (figure, of = median) => `${of(edits.map((edit) => edit[figure])).toFixed(1)} ms`;
        const inTime = edits.filter(({ frames }) => frames === 1).length;
        const shown = `${ms("shown")}, at worst ${ms("shown", (all) => percentile(all, 100))}`;
        const others = `a tap on nothing ${median(misses.map(({ shown }) => shown))} ms; the cards ${ms("whole")}`;
        report(`An edit of the ${tab}`, `${inTime} of ${EDITS} in the next frame`, shown, others);
        expect(inTime).toBe(EDITS);
    });
}
