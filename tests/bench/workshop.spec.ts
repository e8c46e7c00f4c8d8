import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { clearUpTo } from "../browser/arcade.ts";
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

/**
 * Runs in the page. For each click: was the preview new in the first frame after it, when was that frame done, and when
 * had the cards and the keys been drawn too?
 */
function timeEdits() {
    window.edits = [];
    const flights = () => [...document.querySelectorAll("#editor .rehearsal .flight")];
    // A message is handled once the frame's styles, layout and painting are done.
    const whenDone = (note) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => note(performance.now());
        port2.postMessage(0);
    };
    const time = () => {
        const [before, began, edit] = [flights(), performance.now(), {}];
        edits.push(edit);
        probe.onView = ({ content }) => {
            edit.engine ??= performance.now() - began;
            if (content.editor.sheet) requestAnimationFrame(() => whenDone((now) => (edit.whole ??= now - began)));
        };
        addEventListener("click", () => Object.assign(edit, { script: performance.now() - began }), { once: true });
        requestAnimationFrame(() => {
            const [now, frameBegan] = [flights(), performance.now()];
            edit.isShown = now.length > 0 && !now.some((flight) => before.includes(flight));
            whenDone((now) => (edit.work = edit.script + now - frameBegan));
        });
    };
    addEventListener("click", time, { capture: true });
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
        for (let edit = 0; edit < EDITS; edit++) {
            await keys.nth(edit % (await keys.count())).tap();
            await sleep(PAUSE_MS);
            await page.waitForFunction(() => edits.at(-1).whole);
        }

        const edits = await page.evaluate(() => window.edits);
        const ms = (figure, of = median) => `${of(edits.map((edit) => edit[figure])).toFixed(1)} ms`;
        const shown = edits.filter(({ isShown }) => isShown).length;
        const work = `${ms("work")}, at worst ${ms("work", (all) => percentile(all, 100))}`;
        const parts = `engine ${ms("engine")}, all script ${ms("script")}; cards and keys after ${ms("whole")}`;
        report(`An edit of the ${tab}`, `${shown} of ${EDITS} in the next frame`, work, parts);
        expect(shown).toBe(EDITS);
    });
}
