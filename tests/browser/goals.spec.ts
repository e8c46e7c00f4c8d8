import en from "../../ui/base/text/en.ts";
import ru from "../../ui/base/text/ru.ts";
import { sentence } from "../../ui/screens/missions/sentence.ts";
import { seriousFaults } from "../axe.ts";
import { clearUpTo, expect, PROFILE_KEY, test } from "./arcade.ts";
import { installClock, skip, skipFrames } from "./clock.ts";
import { DECORATED } from "./pace.ts";

test.use(DECORATED);

const missions = (page) => page.locator("[data-mission]");

test("a mission is worded for one and for many, and says “in one run” only where that is news", () => {
    const say = (language, feat, target, rest = {}) =>
        sentence(
            { feat, target, isTotal: false, game: "catch", mode: null, ...rest },
            language,
            { en, ru }[language].missions,
        );
    expect(say("en", "bonuses", 1)).toBe("Grab a bonus");
    expect(say("en", "bonuses", 4)).toBe("Grab 4 bonuses in one run");
    expect(say("en", "bonuses", 4, { isTotal: true })).toBe("Grab 4 bonuses");
    expect(say("en", "goldStreak", 4)).toBe("Catch 4 gold ones in a row");
    expect([21, 22, 25].map((count) => say("ru", "pipes", count, { game: "flap" }))).toEqual(
        ["21 трубу", "22 трубы", "25 труб"].map((pipes) => `Пролети ${pipes} за один полёт`),
    );
    for (const feat of Object.keys(en.missions.feats))
        for (const language of ["en", "ru"])
            for (const target of [2, 5, 21])
                expect(say(language, feat, target)).toMatch(
                    new RegExp(`^[^#~[|]* ${target}(%?|%? [^ #~[|][^#~[|]*)(?<! )$`),
                );
});

test("a first run finishes a mission in play, and its result gives an item to wear and leads to Journey", async ({
    arcade,
    page,
}) => {
    await installClock(page);
    await arcade.open();
    expect([await arcade.hud("rank"), await arcade.hud("stars")]).toEqual([1, 0]);
    await arcade.press("start");
    await page.locator("#missions").waitFor({ state: "attached" });
    await page.evaluate(() => {
        const spoken = document.querySelector("#mission-spoken");
        const note = () => {
            window.mark ??= [spoken.textContent, document.querySelector("#score small").checkVisibility()];
        };
        new MutationObserver(note).observe(spoken, { childList: true });
    });
    await arcade.catchUntil(() => page.evaluate(() => window.mark));
    expect(await page.evaluate(() => mark)).toEqual([expect.stringMatching(/^Mission done! Catch \d+/), true]);

    await arcade.skipToResult();
    await skip(page, 3000);
    await expect(missions(page)).toHaveCount(3);
    const finished = await missions(page).evaluateAll((rows) =>
        rows.filter(({ dataset }) => dataset.value === dataset.target),
    );
    expect([await arcade.hud("rank"), await arcade.hud("stars")]).toEqual([2, finished.length]);
    await expect(page.locator(".new-stickers img[alt=🍓]")).toBeVisible();
    expect(await seriousFaults((script) => page.evaluate(script))).toEqual([]);
    await arcade.press("wear");
    await expect(arcade.button("wear")).toHaveAttribute("aria-pressed", "true");
    await arcade.press("follow");
    await arcade.reaches("home");
    await expect(page.locator("body")).toHaveAttribute("data-mode", "journey");
    await expect(missions(page)).toHaveCount(0);
});

test("pressing a mission goes to where it is done, and one that is stuck can be swapped", async ({ arcade, page }) => {
    await installClock(page);
    await clearUpTo(page, 9);
    await arcade.open("?game=flap");
    await arcade.press("start");
    for (let run = 0; run < 5; run++) {
        await arcade.reaches("ready");
        await arcade.tap({ x: 20, y: 620 });
        while (!(await arcade.button("restart").and(page.locator(":enabled")).count())) await skipFrames(page, 1000);
        await arcade.press(run < 4 ? "restart" : "home");
    }
    await arcade.press("missions");
    await expect(missions(page)).toHaveCount(3);
    const ids = () => missions(page).evaluateAll((rows) => rows.map((row) => row.dataset.mission));
    const [, ...others] = await ids();
    await expect(arcade.button("swap")).toHaveCount(3);
    // The second click lands on the next mission's Swap.
    await arcade.button("swap").first().dblclick();
    expect((await ids()).slice(0, 2)).toEqual(others);
    const elsewhere = missions(page)
        .locator("small", { hasText: /^(Catch|World)/ })
        .first();
    const [game] = (await elsewhere.textContent()).toLowerCase().split(" ");
    await elsewhere.locator("xpath=ancestor::button").click();
    await expect(page.locator("body")).toHaveAttribute("data-game", game);
});

test("a result works without its missions, and its buttons stay put when they come late", async ({
    arcade,
    page,
    complaints,
}) => {
    await installClock(page);
    await page.route("**/assets/missions-*", (route) => route.abort());
    await arcade.start();
    await arcade.scoreAtLeast(1);
    await arcade.skipToResult();
    await expect(arcade.button("restart")).toBeEnabled();
    await expect(page.getByRole("alert")).toBeHidden();

    let release = () => {};
    const released = new Promise((resolve) => {
        release = resolve;
    });
    await page.route("**/assets/missions-*", (route) => released.then(() => route.continue()));
    await arcade.press("restart");
    await arcade.skipToResult();
    await expect(arcade.button("restart")).toBeEnabled();
    const places = () => Promise.all(["restart", "home"].map((action) => arcade.button(action).boundingBox()));
    const before = await places();
    await expect(missions(page)).toHaveCount(0);
    release();
    await expect(missions(page)).toHaveCount(3);
    expect(await places()).toEqual(before);
    for (const complaint of complaints.splice(0)) expect(complaint).toContain("ERR_FAILED");
});

test("the daily shows today's medal, the days played and a hint at tomorrow", async ({ arcade, page }) => {
    await page.clock.setSystemTime("2027-03-10T12:00:00");
    const today = Date.UTC(2027, 2, 10) / 86_400_000;
    const profile = JSON.stringify({
        version: 1,
        games: {
            flap: {
                days: [
                    [today - 7, 0],
                    [today, 20],
                ],
            },
        },
    });
    await page.addInitScript(([key, profile]) => localStorage.setItem(key, profile), [PROFILE_KEY, profile]);
    await arcade.open("?game=flap");
    await arcade.press("today");
    await expect(page.locator("[data-daily-medal].won")).toHaveCount(2);
    await expect(page.locator(".calendar [aria-current]")).toHaveText("10: Silver medal");
    await expect(page.locator("#today")).toContainText(/any 5 days.*2\/5.*Tomorrow’s twist in Rush: \w/);
    expect(await arcade.hud("stars")).toBeGreaterThanOrEqual(2);
});
