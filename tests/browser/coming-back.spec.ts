import { Arcade, expect, returning, test } from "./arcade.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"], timezoneId: "Pacific/Auckland" });

async function crash(arcade) {
    await arcade.reaches("ready");
    await arcade.page.keyboard.press("Space");
    await arcade.reaches("over");
}

async function shared(arcade) {
    await arcade.press("share");
    await expect(arcade.page.getByText("Copied")).toBeVisible();
    return arcade.page.evaluate(() => navigator.clipboard.readText());
}

test("the daily goes by the local date, builds a streak, and its shared seed gives a friend the same run", async ({
    arcade,
    page,
}) => {
    const texts = [];
    for (const time of ["2027-03-01T23:50:00+13:00", "2027-03-02T00:10:00+13:00"]) {
        await page.clock.setSystemTime(time);
        await returning(page);
        await arcade.open("?game=flap");
        await arcade.press("today");
        await arcade.press("start");
        await crash(arcade);
        texts.push(await shared(arcade));
    }
    expect(texts[0]).toContain("📅 2027-03-01 🔥1");
    expect(texts[1]).toContain("📅 2027-03-02 🔥2");
    const [seed] = /(?<=Seed )\d+/.exec(texts[1]);
    expect(texts[1]).toContain(`${arcade.url}?game=flap&seed=${seed}`);
    const fingerprint = await page.locator("#over").getAttribute("data-fingerprint");

    await arcade.press("home");
    await arcade.press("today");
    await arcade.press("friends-code");
    await page.getByLabel("A friend’s seed").fill(seed);
    await arcade.press("play-seed");
    await crash(arcade);
    await expect(page.locator("#over")).toHaveAttribute("data-fingerprint", fingerprint);

    await arcade.press("home");
    await arcade.press("ghost");
    await arcade.reaches("ready");
});

test("an open daily card turns over at midnight", async ({ arcade, page }) => {
    await page.clock.install({ time: "2027-03-01T23:58:00+13:00" });
    await returning(page);
    await arcade.open("");
    await arcade.press("today");
    await expect(page.locator("[data-figure=today]")).toHaveAttribute("data-value", "Mar 1");
    await page.clock.runFor(125_000);
    await expect(page.locator("[data-figure=today]")).toHaveAttribute("data-value", "Mar 2");
});

test("the album counts catches, and an exported profile adds them to another browser's", async ({
    arcade,
    browser,
}) => {
    const strawberries = async (one) => {
        await one.press("records");
        await one.press("album");
        await expect(one.page.locator("[data-sticker]")).toHaveCount(51);
        const count = Number(await one.page.locator("[data-sticker=🍓]").getAttribute("data-value"));
        for (const screen of ["records", "home"]) {
            await one.press("back");
            await one.reaches(screen);
        }
        return count;
    };
    const other = new Arcade(await browser.newPage({ viewport: { width: 360, height: 640 } }), arcade.url);
    const [bests, counts] = [[], []];
    for (const [one, points] of [
        [arcade, 15],
        [other, 1],
    ]) {
        await one.start();
        await one.scoreAtLeast(points);
        await one.goHome();
        bests.push(await one.hud("best"));
        counts.push(await strawberries(one));
        await one.press("settings");
        await one.press("data");
    }
    await other.upload("import", await arcade.download("export"));
    await expect(other.page.getByRole("alert")).toContainText("added to yours");
    await other.open();
    expect(Math.min(...counts)).toBeGreaterThan(0);
    expect([await other.hud("best"), await strawberries(other)]).toEqual([Math.max(...bests), counts[0] + counts[1]]);
    await other.page.close();
});

test("a look is fetched only when chosen, is kept, and changes the pictures but not the run", async ({
    arcade,
    page,
}) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    const firstFlight = async () => {
        await arcade.press("start");
        const flight = page.locator("[data-kind]").first();
        const seen = [await flight.getAttribute("data-emoji"), await flight.locator("img").first().getAttribute("src")];
        await arcade.goHome();
        return seen;
    };
    await arcade.open();
    const [emoji, bundled] = await firstFlight();
    expect(fetched.join()).not.toContain("twemoji");

    await arcade.press("settings");
    await arcade.press("looks");
    await expect(page.locator("#looks")).toContainText(/Fluent Emoji.*Twemoji.*CC BY 4.0/);
    await page.locator("button[data-look=twemoji]").click();
    await arcade.open();
    await expect(async () => {
        const [same, picture] = await firstFlight();
        expect([same, picture === bundled]).toEqual([emoji, false]);
    }).toPass();
});
