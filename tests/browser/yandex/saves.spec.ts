import { readFileSync } from "node:fs";
import { installClock } from "../clock.ts";
import { expect, profileWithBest, test } from "./yandex.ts";

test.beforeEach(({ page }) => installClock(page));

/** Winds the clock on until every retry has had its turn. */
const eventually = (portal, read) =>
    expect.poll(async () => {
        await portal.page.clock.runFor(7000);
        return read();
    });

const switchAccount = (portal, account, cloud) =>
    portal.platform(
        (chosen) => {
            platform.emit("ACCOUNT_SELECTION_DIALOG_OPENED");
            Object.assign(platform, chosen);
            platform.emit("ACCOUNT_SELECTION_DIALOG_CLOSED");
        },
        { account, cloud },
    );

test("an upload that fails is made again, though reading gives it back as if it had arrived", async ({ portal }) => {
    await portal.enter({ best: 70, isLoggedIn: true, sharedCache: {}, failing: { setData: "rejects" } });
    await expect.poll(() => portal.calls("setData")).toBe(1);
    await portal.platform(() => delete platform.failing.setData);
    await portal.page.clock.runFor(7000);
    await expect.poll(() => portal.cloudBest()).toBe(70);
});

test("a peak that was reached before an upload failed is not the best, here or on the board", async ({ portal }) => {
    await portal.enter({ isLoggedIn: true });
    await portal.press("start");
    const peak = await portal.scoreAtLeast(25);
    await portal.press("pause");
    await portal.page.clock.runFor(15_000);
    await portal.platform(() => Object.assign(platform.failing, { setData: "rejects" }));
    await portal.press("resume");
    await portal.reaches("playing");
    while ((await portal.hud("score")) >= peak) await portal.tap(await portal.find("bad"));
    await portal.press("pause");
    await portal.page.clock.runFor(15_000);
    const score = await portal.hud("score");
    await portal.press("home");
    await portal.platform(() => delete platform.failing.setData);
    const bests = async () => [await portal.hud("best"), await portal.cloudBest(), await portal.boardScore()];
    await eventually(portal, bests).toEqual([score, score, score]);
});

const CACHES = {
    "by its options": [{}, 7000],
    "whatever its options": [{ ignoresOptions: true }, 370_000],
};

for (const [how, [settings, waitMs]] of Object.entries(CACHES)) {
    test(`an open device keeps what another has written, though the SDK caches a player ${how}`, async ({
        portal,
        page,
    }) => {
        await portal.enter({ best: 70, isLoggedIn: true, ...settings });
        await expect.poll(() => portal.cloudBest()).toBe(70);
        await page.clock.runFor(10_000);
        await portal.platform((profile) => Object.assign(platform.cloud, { profile }), profileWithBest(500));
        await portal.press("night");
        await page.clock.runFor(waitMs);
        const night = () => portal.platform(() => JSON.parse(platform.cloud.profile).settings?.night[1]);
        await expect
            .poll(async () => [await portal.hud("best"), await portal.cloudBest(), await night()])
            .toEqual([500, 500, true]);
    });
}

test("however often a device saves, it never writes over what another has written", async ({ portal, page }) => {
    await portal.enter({ best: 70, isLoggedIn: true });
    await portal.platform(() => {
        let best = 100;
        window.erased = [];
        setInterval(() => {
            const profile = JSON.parse(platform.cloud.profile);
            if (best > 100 && profile.games.catch.best < best) erased.push(best);
            profile.games.catch.best = ++best;
            platform.cloud = { profile: JSON.stringify(profile) };
            document.querySelector("[data-action=night]").click();
        }, 7001);
    });
    await page.clock.runFor(280_000);
    expect(await portal.calls("setData")).toBeGreaterThan(15);
    expect(await portal.platform(() => erased)).toEqual([]);
});

test("a player whom the platform is slow to name keeps their run, and gets nothing of the last one's", async ({
    portal,
    page,
}) => {
    await portal.enter({ best: 70_000, isLoggedIn: true });
    await expect.poll(() => portal.cloudBest()).toBe(70_000);
    await portal.enter({ isLoggedIn: true, account: "other", failing: { getPlayer: "waits" } });
    await expect(portal.frame.getByRole("alert")).toContainText("hasn’t loaded yet");
    expect(await portal.hud("best")).toBe(0);
    await portal.press("start");
    const score = await portal.scoreAtLeast(1);
    await portal.platform(() => {
        delete platform.failing.getPlayer;
        platform.answer();
    });
    await expect.poll(() => portal.calls("getData")).toBeGreaterThan(0);
    await portal.reaches("playing");
    await portal.goHome();
    await page.clock.runFor(7000);
    await eventually(portal, async () => [await portal.cloudBest(), await portal.boardScore()]).toEqual([score, score]);
});

test("a game whose player was never named is added to the account that claims it", async ({ portal }) => {
    await portal.enter({ isLoggedIn: true });
    await portal.enter({ isLoggedIn: true, failing: { getPlayer: "rejects" } });
    await portal.press("start");
    const score = await portal.scoreAtLeast(1);
    await portal.goHome();
    await portal.enter({ isLoggedIn: true });
    await expect(portal.frame.getByRole("alert")).toContainText("Was it you?");
    expect(await portal.hud("best")).toBe(0);
    await portal.press("accept");
    await eventually(portal, () => portal.boardScore()).toBe(score);
    await portal.press("records");
    await expect(portal.button("watch-best")).toHaveAttribute("data-value", String(score));
});

test("an untouched guest writes nothing, and on logging in gets the account's night mode", async ({ portal }) => {
    await portal.enter();
    await expect.poll(() => portal.calls("getData")).toBeGreaterThan(0);
    expect(await portal.calls("setData")).toBe(0);
    const profile = JSON.stringify({ version: 1, settings: { night: true } });
    await portal.platform(() => Object.assign(platform, { isLoggedIn: true }));
    await switchAccount(portal, "me", { profile });
    await eventually(portal, () => portal.frame.getAttribute("html", "class")).toContain("night");
    expect(await portal.platform(() => JSON.parse(platform.cloud.profile).settings.night[1])).toBe(true);
});

test("another account gets nothing of the first's, who gets it all back", async ({ portal }) => {
    await portal.enter({ isLoggedIn: true });
    await portal.press("start");
    const score = await portal.scoreAtLeast(1);
    await portal.goHome();
    await eventually(portal, () => portal.boardScore()).toBe(score);

    await switchAccount(portal, "other", {});
    await eventually(portal, () => portal.hud("best")).toBe(0);
    await expect(portal.button("records")).toHaveCount(0);
    const bests = [await portal.hud("best"), await portal.cloudBest(), await portal.boardScore()];
    expect(bests).toEqual([0, undefined, undefined]);

    await switchAccount(portal, "me", {});
    await eventually(portal, () => portal.hud("best")).toBe(score);
    await portal.press("records");
    await expect(portal.button("watch-best")).toHaveAttribute("data-value", String(score));
});

test("the save of whoever played last sends nothing to the board of whoever is logged in now", async ({ portal }) => {
    await portal.enter({ best: 70, isLoggedIn: true });
    await eventually(portal, () => portal.boardScore()).toBe(70);
    await portal.enter({ isLoggedIn: true, account: "other" });
    await eventually(portal, () => portal.calls("getData")).toBeGreaterThan(0);
    await portal.page.clock.runFor(10_000);
    expect([await portal.hud("best"), await portal.calls("setScore")]).toEqual([0, 0]);
});

test("the cloud's pair of values from b9fd219 opens, and one value replaces it", async ({ portal }) => {
    const read = (name) => JSON.parse(readFileSync(`tests/stored/b9fd219/cloud/${name}.json`, "utf8"));
    const shown = read("shown");
    await portal.enter({ isLoggedIn: true, cloud: read("data") });
    await eventually(portal, () => portal.platform(() => Object.keys(platform.cloud))).toEqual(["profile"]);
    await expect(portal.frame.locator("html")).toHaveAttribute("lang", shown.language);
    const { best } = shown.modes["catch/classic"];
    expect([await portal.hud("stars"), await portal.hud("best"), await portal.cloudBest()]).toEqual([
        shown.stars,
        best,
        best,
    ]);
});

test("an imported best is not sent to the board", async ({ portal }) => {
    await portal.enter({ best: 70, isLoggedIn: true });
    // A portal hides this button, but a profile may bring an import from elsewhere.
    await portal.platform(() => document.body.classList.remove("on-portal"));
    await portal.press("settings");
    await portal.press("data");
    await portal.upload("import", "tests/stored/bce6017/profiles/v1-everything.json");
    await eventually(portal, () => portal.cloudBest()).toBe(48_210);
    expect(await portal.boardScore()).toBe(70);
});
