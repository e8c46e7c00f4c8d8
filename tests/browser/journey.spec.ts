import * as bindings from "../../ui/base/bridge/types.ts";
import { DRAWINGS } from "../../ui/base/looks/ascii-drawings.ts";
import { clearUpTo, expect, PROFILE_KEY, test } from "./arcade.ts";
import { installClock, skip } from "./clock.ts";
import { clear, goodPlaces, stopClock } from "./journey.ts";
import { DECORATED } from "./pace.ts";

test.use(DECORATED);

const JOURNEY = "?game=catch&mode=journey";

const stage = (page, number) => page.locator(`button[data-stage="${number}"]`);

test("a first stage is cleared, its stars outlast a reload, and its replay plays", async ({ arcade, page }) => {
    await installClock(page);
    await arcade.open("");
    await arcade.choose("catch", "journey");
    await arcade.press("start");
    await arcade.reaches("playing");
    await expect(page.locator("body")).toHaveAttribute("data-mode", "journey");
    expect([await arcade.hud("stage"), await arcade.hud("hearts")]).toEqual([1, 3]);
    await expect(page.locator("#hud [data-goal=collect]")).toHaveAttribute("data-value", "0");
    await clear(arcade);

    const [score, stars] = [await arcade.hud("score"), await arcade.hud("stageStars")];
    expect(stars).toBeGreaterThan(0);
    await expect(page.locator(".won-stars .lit")).toHaveCount(stars);
    await arcade.press("next");
    await expect(page.locator("[data-hud=stage]")).toHaveAttribute("data-value", "2");

    await page.reload();
    await arcade.reaches("map");
    await expect(page.getByRole("dialog")).toContainText("Stage 2");
    await expect(stage(page, 1)).toHaveAttribute("data-stars", String(stars));
    await expect(stage(page, 3)).toBeDisabled();
    await arcade.press("dismiss");
    await arcade.press("back");
    await arcade.press("records");
    await arcade.press("watch-best");
    expect(await arcade.watchToEnd()).toBe(score);
});

test("the map opens where the player left off, fetches only the lands near there, and works by keys", async ({
    arcade,
    page,
}) => {
    const lands = new Set();
    page.on("request", (request) =>
        lands.add(/assets\/(orchard|beach|kitchen|forest|snow|space)-/.exec(request.url())?.[1]),
    );
    await clearUpTo(page, 34);
    await arcade.open(JOURNEY);
    await arcade.press("map");
    await expect(stage(page, 35)).toBeInViewport();
    await expect(page.locator(".trail.land-forest .horizon svg")).toBeAttached();
    expect(await page.locator("#map .scroll").evaluate((map) => map.scrollWidth - map.clientWidth)).toBe(0);
    // The orchard comes with the mode.
    expect(["beach", "space"].filter((land) => lands.has(land))).toEqual([]);

    await page.keyboard.press("ArrowUp");
    await expect(stage(page, 35)).toBeFocused();
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await expect(page.locator("[role=dialog] [data-mark] .lit")).toHaveCount(1);
    await expect(page.getByRole("dialog")).toContainText("catch with Space");
    await page.goBack();
    await expect(stage(page, 34)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(arcade.button("start")).toBeFocused();
    await page.keyboard.press("Enter");
    await arcade.reaches("playing");
    await expect(page.locator("#backdrop")).toHaveAttribute("data-land", "forest");
    await expect(page.locator("#advice")).toContainText("catch with Space");
    await page.keyboard.press("Escape");
    await expect(arcade.button("resume")).toBeFocused();
});

test("a slide takes a row, and a third loss says how far short it was and offers a skip", async ({ arcade, page }) => {
    await installClock(page);
    const profile = { version: 2, games: { "catch-journey": { stages: { 1: { stars: 1 }, 2: { losses: 2 } } } } };
    await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [PROFILE_KEY, JSON.stringify(profile)]);
    await arcade.start(JOURNEY);
    await stopClock(page);
    while ((await goodPlaces(page)).length < 5) await skip(page, 500);
    await skip(page, 500);
    const row = await goodPlaces(page);
    await page.mouse.move(...row[0]);
    await page.mouse.down();
    for (const place of row) await page.mouse.move(...place);
    await page.mouse.up();
    expect(await arcade.hud("combo")).toBeGreaterThanOrEqual(5);

    await page.clock.resume();
    await arcade.skipToResult();
    const { value, target } = await page.locator("#over [data-goal]").evaluate(({ dataset }) => ({ ...dataset }));
    for (const words of ["Time’s up!", `next star: ${target - value}`, "Slide a finger"])
        await expect(page.locator("#over")).toContainText(words);
    await expect(arcade.button("slow")).toBeVisible();
    await arcade.press("skip");
    await expect(page.locator("[data-hud=stage]")).toHaveAttribute("data-value", "3");
});

test("every emoji of every stage has a drawing in ASCII", () => {
    const lists = Object.entries(bindings).filter(([name]) => /^CATCH_.*EMOJI$/.test(name));
    expect(lists.length).toBeGreaterThan(6);
    expect(lists.flatMap(([, emoji]) => emoji).filter((emoji) => !DRAWINGS.has(emoji))).toEqual([]);
});

test("a link to a locked stage or to none, and a tap on a locked one, say why", async ({ arcade, page }) => {
    for (const [number, words] of Object.entries({ 7: "still locked", 61: "no stage with that number" })) {
        await page.goto(`${arcade.url}${JOURNEY}&stage=${number}`);
        await expect(page.getByRole("alert")).toContainText(words);
        await expect(stage(page, 1)).toBeInViewport();
    }
    await stage(page, 3).click({ force: true });
    await expect(page.locator("#map").getByRole("status")).toHaveText("Clear stage 2 first");
});

test("a land that cannot be fetched is told of, costs nothing, and comes at the next try", async ({
    arcade,
    page,
    complaints,
}) => {
    await clearUpTo(page, 10);
    await page.route("**/assets/beach-*", (route) => route.abort());
    await arcade.open(JOURNEY);
    await arcade.press("start");
    await expect(page.getByRole("alert")).toContainText("That didn’t load");
    await arcade.reaches("map");
    expect(await arcade.hud("stageStars")).toBe(10);

    await page.unroute("**/assets/beach-*");
    await stage(page, 11).click();
    await arcade.press("start");
    await arcade.reaches("playing");
    await expect(page.locator("[data-emoji='🐚'] img").first()).toHaveAttribute("src", /path/);
    for (const complaint of complaints.splice(0)) expect(complaint).toContain("ERR_FAILED");
});
