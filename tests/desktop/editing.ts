import { expect } from "@playwright/test";

export const FIRST_BOSS_BEATEN = { version: 1, games: { "catch-journey": { stages: { 10: { stars: 1 } } } } };

/** Runs in the page. */
function readWaves() {
    return [...document.querySelectorAll("[data-wave]")].map((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        return { key: card.dataset.wave, x: x + width / 2, y: y + height / 2 };
    });
}

/** From the home, makes a stage, adds a wave, drags it, and scores in a test. Returns how many waves there are. */
export async function editAndTest(app) {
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
    return before.length + 1;
}
