import { seriousFaults } from "../../axe.ts";
import { SLOW } from "../../slow.ts";
import { returning } from "../arcade.ts";
import { installClock } from "../clock.ts";
import { expectToFit } from "../layout.ts";
import { expect, profileWithBest, test } from "./yandex.ts";

const rivals = Array.from({ length: 30 }, (_, index) => ({
    id: `r${index}`,
    name: `Rival ${index}`,
    score: 3000 - 100 * index,
}));
const rows = (portal) => portal.frame.locator(".board li");

test("1.2: a guest plays and saves, is offered a login, and then has the score sent", async ({ portal }) => {
    await portal.enter({ boards: { leader: rivals } });
    await portal.press("start");
    const score = await portal.scoreAtLeast(1);
    await portal.goHome();
    await expect.poll(() => portal.cloudBest()).toBe(score);
    await portal.press("leaders");
    await expect(rows(portal)).toHaveCount(8);
    await expect(portal.frame.getByText("Log in to Yandex to join the board")).toBeVisible();
    await expectToFit(portal);
    expect(await seriousFaults((script) => portal.frame.evaluate(script))).toEqual([]);
    expect(await portal.calls("openAuthDialog")).toBe(0);

    await portal.press("login");
    await expect(portal.frame.locator(".board .you")).toHaveText(`31You${score}`);
    await expect(portal.button("login")).toHaveCount(0);
});

test("the board shows the top and the player's neighbours, and never lowers a better score", async ({ portal }) => {
    await portal.enter({ best: 40, isLoggedIn: true, boards: { leader: [...rivals, { id: "me", score: 1050 }] } });
    await portal.press("leaders");
    await expect(rows(portal).locator("bdi")).toHaveText(
        [0, 1, 2, 3, 4, 19].map((n) => `Rival ${n}`).concat("You", "Rival 20"),
    );
    await expect.poll(() => portal.calls("getPlayerEntry")).toBe(1);
    await expectToFit(portal);
    expect(await portal.boardScore()).toBe(1050);
});

test("other players' names are text, whatever they contain", async ({ portal }) => {
    const names = ['<img src=x onerror="alert(1)">', "</ol><b>x", "\u202eevil", "W".repeat(500), ""];
    await returning(portal.page);
    await portal.enter({ boards: { leader: names.map((name, index) => ({ id: index, name, score: 9e15 - index })) } });
    await portal.press("leaders");
    await expect(rows(portal).locator("bdi")).toHaveText([...names.slice(0, -1), "Hidden player"]);
    await expect(rows(portal).locator("bdi img, bdi b")).toHaveCount(0);
    await expectToFit(portal);
});

for (const [best, cloud] of [
    [900, 50],
    [50, 900],
]) {
    test(`a local best of ${best} and a cloud best of ${cloud} both become 900`, async ({ portal }) => {
        await portal.enter({ best, isLoggedIn: true, cloud: { profile: profileWithBest(cloud) } });
        await expect
            .poll(async () => [await portal.hud("best"), await portal.cloudBest(), await portal.boardScore()])
            .toEqual([900, 900, 900]);
    });
}

test("a damaged cloud save is kept aside and replaced without a word", async ({ portal }) => {
    await portal.enter({ best: 70, cloud: { profile: [1, "two"] } });
    await expect.poll(() => portal.platform(() => platform.cloud.damaged)).toBe('[1,"two"]');
    expect(await portal.cloudBest()).toBe(70);
    await expect(portal.frame.getByRole("alert")).toBeHidden();
});

for (const how of ["rejects", "hangs"]) {
    test(`1.14: while each call ${how} in turn, it retries within the limits and loses nothing`, async ({
        portal,
        page,
    }) => {
        const methods = ["getPlayer", "getData", "getPlayerEntry", "setData", "setScore", "getEntries"];
        await installClock(page);
        await portal.enter({
            best: 70,
            isLoggedIn: true,
            failing: Object.fromEntries(methods.map((name) => [name, how])),
        });
        await portal.press("leaders");
        for (const name of methods) {
            await expect(async () => {
                await page.clock.runFor(75_000);
                expect(await portal.calls(name)).toBeGreaterThan(1);
            }).toPass({ intervals: [0] });
            await expect(portal.frame.locator(".board")).toHaveText(/out of reach just now/);
            if (name === "getData") expect(await portal.calls("setData")).toBe(0);
            if (name === "getPlayerEntry") expect(await portal.calls("setScore")).toBe(0);
            await portal.platform((name) => delete platform.failing[name], name);
        }
        await page.clock.runFor(75_000);
        await expect(rows(portal)).toHaveText(["You70"]);
        expect(await portal.cloudBest()).toBe(70);
    });
}

test("ten restless minutes stay within the rate limits", SLOW, async ({ portal, page }) => {
    await installClock(page);
    await portal.enter({ best: 70, isLoggedIn: true });
    await portal.platform(() => {
        const click = (action) => document.querySelector(`[data-action=${action}]`).click();
        setInterval(() => ["back", "night", "leaders"].forEach(click), 2000);
    });
    await page.clock.runFor(600_000);
    expect(await portal.calls("getData")).toBeGreaterThan(50);
    expect(await portal.calls("getEntries")).toBeGreaterThan(20);
});

test("syncing stops while an account is being chosen, and starts from that account's save", async ({
    portal,
    page,
}) => {
    await installClock(page);
    await portal.enter({ best: 70 });
    await expect.poll(() => portal.cloudBest()).toBe(70);
    await portal.platform(() => platform.emit("ACCOUNT_SELECTION_DIALOG_OPENED"));
    const calls = () => Promise.all(["getPlayer", "setData"].map((name) => portal.calls(name)));
    const before = await calls();
    await portal.press("night");
    await page.clock.runFor(30_000);
    expect(await calls()).toEqual(before);
    await portal.platform((profile) => {
        Object.assign(platform, { isLoggedIn: true, cloud: { profile } });
        platform.emit("ACCOUNT_SELECTION_DIALOG_CLOSED");
    }, profileWithBest(500));
    await page.clock.runFor(60_000);
    await expect.poll(() => portal.hud("best")).toBe(500);
    expect(await portal.calls("getPlayer")).toBeGreaterThan(before[0]);
});

test("Flap's best goes to its own board", async ({ portal }) => {
    const profile = JSON.stringify({ version: 1, games: { flap: { best: 12 } } });
    await portal.enter({ isLoggedIn: true, cloud: { profile }, query: "?game=flap" });
    await portal.press("leaders");
    await expect(rows(portal)).toHaveText(["You12"]);
    expect([await portal.boardScore("flap"), await portal.boardScore("leader")]).toEqual([12, undefined]);
});
