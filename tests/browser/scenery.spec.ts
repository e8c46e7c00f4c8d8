import { FIRST_LEVELS } from "../../ui/first-levels.ts";
import { installProbe } from "../probe.ts";
import { expect, returning, test } from "./arcade.ts";
import { expectWhole, withholdTheRest } from "./first-download.ts";
import { DECORATED } from "./pace.ts";

test.use(DECORATED);

const LAND_FILE = /\/assets\/(orchard|beach|kitchen|forest|snow|space)-/;

test.beforeEach(({ context }) => context.addInitScript(installProbe));

/** Runs in the page. Taps through the run without drawing it, until this level is nearly done. The page then takes over. */
function playToEndOf(level) {
    const { engine } = probe;
    const send = (now, ...inputs) =>
        engine.update(JSON.stringify({ now, inputs: inputs.map((input) => ({ at: now, input })) }));
    let now = performance.now();
    while (probe.view.scene.level !== level || probe.view.scene.bar.value < 70) {
        now += 170;
        const { screen, scene } = JSON.parse(send(now)).view;
        if (screen !== "playing") throw new Error(`the run stopped on level ${scene.level}`);
        const target = probe.aim(now);
        if (target) JSON.parse(send(now, { control: { tap: { x: target.x, y: target.y } } }));
    }
    engine.update = (request) => {
        delete engine.update;
        return send(JSON.parse(request).now, "loaded");
    };
}

/** Runs in the page. */
function findBestEmoji() {
    const target = probe.aim(performance.now());
    const { left, top, width } = document.querySelector("#field").getBoundingClientRect();
    const scale = width / probe.view.scene.sky.field.width;
    return target && { x: left + target.x * scale, y: top + target.y * scale };
}

test("a land is fetched ahead, a run goes on without it, and it comes later", async ({ arcade, page, complaints }) => {
    const [asked, backdrop] = [[], page.locator("#backdrop")];
    let isOnline = false;
    let hasImportFailed = false;
    await page.route(LAND_FILE, (route) => {
        const address = route.request().url();
        asked.push(LAND_FILE.exec(address)[1]);
        // Some browsers remember a failed import for good.
        const isImport = route.request().resourceType() === "script";
        hasImportFailed ||= isImport && !isOnline;
        return isOnline && !(isImport && hasImportFailed) ? route.continue() : route.abort();
    });
    await arcade.start();
    await arcade.find("good");
    expect(asked).toEqual([]);

    await page.evaluate(playToEndOf, 10);
    await expect.poll(() => asked).toContain("beach");
    // A banner soon goes, so its words are noted as it comes.
    await page.evaluate(() => {
        const banners = document.querySelector("#banners");
        window.said = "";
        new MutationObserver(() => (window.said += banners.textContent)).observe(banners, { childList: true });
    });
    while ((await arcade.hud("level")) === 10) {
        await arcade.tap(await (await page.waitForFunction(findBestEmoji)).jsonValue());
    }
    expect(await page.evaluate(() => said)).toContain("scenery hasn’t loaded");
    await expect(page.locator("body")).toHaveAttribute("data-screen", "playing");
    await expect(backdrop).toHaveAttribute("data-land", "orchard");

    isOnline = true;
    await arcade.press("pause");
    await expect(backdrop).toHaveAttribute("data-land", "beach");
    await expect(page.locator(".land-beach .palm").first()).toHaveCSS("top", "0px");
    await expect(page.locator(".land.orchard")).toBeHidden();
    await arcade.press("home");
    await expect(page.locator(".scenery")).toHaveCount(0);
    await expect(page.locator(".land.orchard")).toBeVisible();
    expect(new Set(asked)).toEqual(new Set(["beach"]));
    for (const complaint of complaints.splice(0)) expect(complaint).toContain("ERR_FAILED");
});

test("a run is paused before a level whose pictures have not come, and goes on once they have", async ({
    arcade,
    page,
}) => {
    const release = await withholdTheRest(page);
    await arcade.openFirst("");
    await arcade.press("start");
    await arcade.find("good");
    await page.evaluate(playToEndOf, FIRST_LEVELS - 1);
    await arcade.reaches("paused");
    await expectWhole(page);
    await expect(page.locator("#loading")).toBeVisible();
    await expect(arcade.button("resume")).toBeHidden();
    await release();
    await arcade.press("resume");
    await arcade.reaches("playing");
    expect(await arcade.hud("level")).toBe(FIRST_LEVELS - 1);
});

test("a replay shows each land, and rings the best emoji only while there is no gold one", async ({ arcade, page }) => {
    await returning(page);
    await arcade.open();
    await arcade.press("records");
    await arcade.upload("open-replay", "tests/stored/bce6017/runs/catch-strong.emojireplay");
    await page.locator(".cell > *").waitFor();
    await arcade.press("pause");
    const seek = async (seconds) => {
        await page.locator("[name=position]").fill(String(seconds * 1000));
        await page.waitForFunction((ms) => probe.view.content.viewer.position === ms, seconds * 1000);
    };
    const layers = (selector) =>
        page.locator(`[data-kind=good]${selector}`).evaluateAll((all) => all.map(({ style }) => Number(style.zIndex)));

    for (const [land, seconds] of Object.entries({ beach: 150, kitchen: 245, forest: 360, space: 700, snow: 492 })) {
        await seek(seconds);
        await expect(page.locator(`.land-${land} .land`)).toBeVisible();
    }
    await expect(page.locator(".scenery")).toHaveCount(1);
    expect(await layers(".newest")).toEqual([]);
    expect(new Set(await layers(".ringed"))).toEqual(new Set([Math.max(...(await layers("")))]));
    expect(Math.max(...(await layers(".stale")))).toBe(45 - 6);

    await seek(487);
    expect(await layers(".newest")).not.toEqual([]);
    expect(await layers(".ringed")).toEqual([]);

    await page.emulateMedia({ contrast: "more" });
    await expect(page.locator(".scenery")).toBeHidden();
});
