import { App, expect, test } from "./app.ts";
import { START_GREEN } from "./desktop.ts";

test.use({ hasOpenGl: true });

test("Journey's map leads into a stage in the window, and a catch counts toward its goal", async ({ desktop }) => {
    const app = await App.launch(desktop);
    await expect.poll(() => desktop.shows(START_GREEN)).toBe(true);
    await app.choose("catch", "journey");
    await app.press("map");
    await app.reaches("map");
    const firstStage = () => {
        const { x, y, width, height } = document.querySelector("[data-stage='1']").getBoundingClientRect();
        return document.querySelector(".land-orchard .horizon svg") && { x: x + width / 2, y: y + height / 2 };
    };
    await app.tap(await app.waitFor(firstStage));
    await app.start();
    await app.score();
    expect(Number(await app.attribute("#hud [data-goal=collect]", "data-value"))).toBeGreaterThan(0);
    expect([await app.hud("stage"), await app.hud("hearts")]).toEqual([1, 3]);
});
