import { PROFILE_KEY } from "../browser/arcade.ts";
import { median, report, test } from "./bench.ts";

/** Runs in the page. Times each press from its first listener to its last. */
function timePresses() {
    window.costs = [];
    let [began, score] = [0, 0];
    const begin = () => {
        [began, score] = [performance.now(), probe.view.score];
    };
    addEventListener("pointerdown", begin, { capture: true });
    addEventListener("pointerdown", () => probe.view.score > score && costs.push(performance.now() - began));
}

for (const years of [0, 10]) {
    test(`a catch in a record run, after ${years} years`, async ({ arcade, page }) => {
        const days = Array.from({ length: 366 * years }, (_, day) => [17_000 + day, 1_000_000 + day]);
        const profile = JSON.stringify({ version: 1, games: { catch: { days, taught: true }, flap: { days } } });
        await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [PROFILE_KEY, profile]);
        await arcade.start();
        await page.evaluate(timePresses);
        await arcade.catchUntil(() => page.evaluate(() => costs.length >= 21));
        report(`A catch in a record run, ${years} years`, `${median(await page.evaluate(() => costs)).toFixed(1)} ms`);
    });
}
