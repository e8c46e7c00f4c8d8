import { NOON_ZONE } from "../server.ts";
import { Arcade, expect, returning, test } from "./arcade.ts";
import { installClock } from "./clock.ts";
import { expectToFit } from "./layout.ts";

test.use({ timezoneId: NOON_ZONE });

const rows = ({ page }) => page.locator("[data-rank]:visible");
const status = ({ page }) => page.locator("#standings .status");

async function optIn(page, url, query) {
    const arcade = new Arcade(page, url);
    await returning(page);
    await arcade.open(query);
    await arcade.press("leaders");
    await expect(page.locator(".consent .small-print")).toBeInViewport({ ratio: 1 });
    await arcade.press("submit");
    await expect(arcade.button("submit")).toHaveAttribute("aria-pressed", "true");
    return arcade;
}

/** Leaves today's daily once it has scored, and returns that score. */
async function playALittle(arcade) {
    await arcade.press("start");
    await arcade.scoreAtLeast(1);
    await arcade.press("pause");
    await arcade.reaches("paused");
    const score = await arcade.hud("score");
    await arcade.press("home");
    return score;
}

test("with no server there is no button", async ({ arcade }) => {
    await returning(arcade.page);
    await arcade.open("");
    await expect(arcade.button("today")).toBeVisible();
    await expect(arcade.button("leaders")).toHaveCount(0);
});

test("a player opts in, plays the daily, sees their place on its result, and removes their entries", async ({
    page,
    server,
}) => {
    await installClock(page);
    const arcade = await optIn(page, server.url, "");
    await expect(page.locator("#standings")).toContainText("Be the first");
    await expect(arcade.button("race-robot")).toHaveCount(3);
    await expect(rows(arcade)).toHaveCount(0);
    await arcade.press("start");
    await arcade.scoreAtLeast(1);
    await arcade.reaches("over");
    await expect(arcade.button("leaders")).toHaveText("Place 1 of 1");
    const score = await arcade.hud("score");
    await arcade.press("leaders");
    await expect(rows(arcade)).toHaveAttribute("data-value", String(score));
    await expect(arcade.button("race")).toHaveCount(0);

    await arcade.open("");
    await arcade.press("today");
    await expect(page.locator(".dailies .placing")).toHaveText("#1");
    await arcade.press("leaders");
    await arcade.press("week-board");
    await expect(page.locator(".you[data-rank='1']")).toHaveAttribute("data-value", "125");
    // A double click is one press, and one press is forgotten with time, or as the screen is left.
    await arcade.button("remove").dblclick();
    await page.clock.fastForward(5000);
    for (const action of ["remove", "back", "leaders", "remove"]) await arcade.press(action);
    await expect(arcade.button("remove")).toContainText("again");
    await expect(rows(arcade)).toHaveCount(1);
    await arcade.press("remove");
    await expect(status(arcade)).toHaveText("Your entries are removed.");
    await expect(rows(arcade)).toHaveCount(0);
    await expect(arcade.button("submit")).toHaveAttribute("aria-pressed", "false");
});

test("a key makes a second device the same player, and is not on the page until it is asked for", async ({
    browser,
    page,
    server,
}) => {
    const first = await optIn(page, server.url, "?game=catch&mode=rush");
    const key = page.locator("#standings code");
    await expect(key).toBeEmpty();
    await first.press("show-key");
    await expect(key).toHaveText(/^[0-9a-f]{32}@http:/);
    await expectToFit(first, 4);

    const second = await optIn(await browser.newPage(), server.url, "?game=catch&mode=rush");
    await second.press("show-key");
    await expect(second.page.getByText("keep this device’s old name")).toBeVisible();
    await second.page.locator("#standings input").fill(await key.innerText());
    await second.press("use-key");
    await expect(second.page.locator("#standings .key-outcome")).toHaveText("This device has your name now.");
    await expect(second.page.locator("#standings code")).toHaveText(await key.innerText());
    await second.page.close();
});

test("a page on another host watches and races the leader, and Back returns to the board", async ({
    browser,
    page,
    server,
    site,
}) => {
    const leader = await optIn(await browser.newPage(), server.url, "?game=catch&mode=rush");
    const score = await playALittle(leader);
    await leader.press("leaders");
    await expect(status(leader)).toHaveText("Place 1 of 1");
    await leader.page.close();

    await page.addInitScript((url) => {
        const meta = Object.assign(document.createElement("meta"), { name: "server", content: url });
        document.addEventListener("readystatechange", () => document.head.append(meta), { once: true });
    }, server.url);
    const arcade = await optIn(page, site, "?game=catch&mode=rush");
    await expect(rows(arcade)).toHaveAttribute("data-value", String(score));
    await arcade.press("watch");
    expect(await arcade.watchToEnd()).toBe(score);
    await page.goBack();
    await arcade.reaches("leaders");
    await arcade.press("race");
    await expect(page.locator("#rival")).toHaveText(`Place 1:${score}`);
    await expect(page.locator("[data-lead]")).toHaveAttribute("data-lead", String(-score));
});

test("a run that could not be sent goes after a reload, once the line is back", async ({
    page,
    server,
    complaints,
}) => {
    const arcade = await optIn(page, server.url, "?game=catch&mode=rush");
    await page.route("**/boards/**", (route) => route.abort());
    const score = await playALittle(arcade);
    await arcade.press("leaders");
    await expect(page.locator("#standings")).toContainText("out of reach");
    await expect(status(arcade)).toContainText("will be sent later");
    await page.unrouteAll();
    await page.reload();
    await arcade.press("leaders");
    await expect(page.locator(".you[data-rank='1']")).toHaveAttribute("data-value", String(score));
    expect(complaints.splice(0).filter((line) => !line.includes("ERR_FAILED"))).toEqual([]);
});

for (const locale of ["en", "ru"]) {
    test.describe(`in ${locale}`, () => {
        test.use({ locale });

        test("a large board fits, pages, and shows whatever the server sends as text", async ({ page, server }) => {
            const [total, own] = [1_888_888, 888_888];
            const entry = (rank) => ({
                ...{ rank, name: rank === 2 ? `<img src=x onerror=alert(1)>${"W".repeat(40)}` : "Yamwari" },
                ...{
                    emoji: ["🦊", "<b>"][rank % 2],
                    score: 1e13 - rank,
                    replay: `/boards/${rank}`,
                    isYou: rank === own,
                },
            });
            const from = (first, length) => Array.from({ length }, (_, at) => entry(first + at));
            await page.route("**/boards/**", (route) => {
                const { offset = 0, limit } = Object.fromEntries(new URL(route.request().url()).searchParams);
                const you = { place: { rank: own, score: 1, total, topPercent: 48 }, neighbours: from(own - 2, 5) };
                return route.fulfill({ json: { entries: from(1 + Number(offset), limit), total, you } });
            });
            const arcade = await optIn(page, server.url, "?game=flap&mode=trek");
            await expect(rows(arcade)).toHaveCount(15);
            await expect(rows(arcade).nth(1)).toContainText("<img src=x");
            await expectToFit(arcade, 4);
            for (const figure of ["b", ".rank:not(:has(img))"]) {
                const texts = await rows(arcade).locator(figure).allTextContents();
                expect(new Set(texts).size, "each reads differently").toBe(texts.length);
            }
            await arcade.button("more").press("Enter");
            await expect(rows(arcade)).toHaveCount(55);
            await expect(page.locator("#standings ol :focus")).toBeInViewport();
            await status(arcade).click();
            await expect(page.locator(".you")).toBeInViewport();
            await page.locator(".you .player").click();
            await expect(page.locator(".you [data-action=race]")).toBeVisible();
            await expectToFit(arcade, 4);
        });
    });
}
