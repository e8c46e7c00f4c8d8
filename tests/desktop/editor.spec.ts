import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, expect, test } from "./app.ts";

const FIRST_BOSS_BEATEN = { version: 1, games: { "catch-journey": { stages: { 10: { stars: 1 } } } } };

/** Runs in the page. */
function readWaves() {
    return [...document.querySelectorAll("[data-wave]")].map((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        return { key: card.dataset.wave, x: x + width / 2, y: y + height / 2 };
    });
}

test("a wave is added and dragged in the window, and the stage is tested", async ({ desktop }) => {
    writeFileSync(join(desktop.data, "profile.json"), JSON.stringify(FIRST_BOSS_BEATEN));
    const app = await App.launch(desktop);
    for (const action of ["workshop", "new-stage"]) await app.press(action);
    await app.waitFor(() => document.querySelector("[data-wave]") && true);
    const keys = async () => (await app.evaluate(readWaves)).map(({ key }) => key);
    const before = await keys();
    await app.press("add-wave");
    await expect.poll(keys).toHaveLength(before.length + 1);

    await app.waitFor(
        () => document.querySelector("[data-wave][aria-pressed=true]").getAnimations().length === 0 || null,
    );
    const [one, other] = (await app.evaluate(readWaves)).slice(-2);
    await app.slide([other, { x: other.x, y: other.y - 15 }, one], 100);
    await expect.poll(async () => (await keys()).slice(-2)).toEqual([other.key, one.key]);

    await app.press("test");
    await app.reaches("playing");
    await app.score();
});
