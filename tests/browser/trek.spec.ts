import { readFileSync } from "node:fs";
import { lookAt } from "../pixels.ts";
import { expect, returning, test } from "./arcade.ts";
import { skipFrames } from "./clock.ts";
import { connectGamepad } from "./gamepad.ts";
import { LIVELY } from "./pace.ts";

test.use(LIVELY);

const SAMPLE = "tests/stored/b9fd219/replays/v2-trek.emojireplay";
const TICK_MS = 1000 / 75;

/** The sample's seed and score, and the tick of each flap. Its tape is a count, then a gap and a zero for each flap. */
function readSample() {
    const file = readFileSync(SAMPLE);
    const end = file.indexOf("}") + 1;
    const [numbers, flaps] = [[], []];
    let [value, scale] = [0, 1];
    for (const byte of file.subarray(end + 1, -8)) {
        value += scale * (byte % 128);
        scale *= 128;
        if (byte >= 128) continue;
        numbers.push(value);
        [value, scale] = [0, 1];
    }
    for (let at = 1; at < numbers.length; at += 2) flaps.push((flaps.at(-1) ?? 0) + numbers[at]);
    return { ...JSON.parse(file.subarray(9, end).toString()), flaps };
}

const { seed, score, flaps } = readSample();
const TREK = `?game=flap&mode=trek&seed=${seed}`;

/** Makes the sample's flaps, each in the middle of its tick. The page's clock moves only between them. */
async function flyTo(page, stretch, flap) {
    await page.clock.pauseAt(600_000);
    let now = 0;
    for (const tick of flaps) {
        const due = tick && Math.round((tick + 0.5) * TICK_MS);
        await skipFrames(page, due - now);
        now = due;
        await flap();
        if ((await page.locator(".trek-hud").getAttribute("data-stretch")) === String(stretch)) break;
    }
}

test("Trek by key: a new stretch has new scenery, the result shows the route, and the best can be raced", async ({
    arcade,
    page,
}) => {
    const zenith = () => page.evaluate(lookAt(".trek", ({ data }) => data.slice(0, 4).join()));
    await page.clock.install({ time: 0 });
    await arcade.open(TREK);
    await expect(page.locator("body")).toHaveAttribute("data-mode", "trek");
    await arcade.press("start");
    await arcade.reaches("ready");
    const meadow = await zenith();
    await flyTo(page, 2, () => page.keyboard.press("Space"));
    await expect(page.locator(".trek-hud")).toBeVisible();
    expect(await zenith()).not.toBe(meadow);

    await skipFrames(page, 5000);
    await page.clock.resume();
    await arcade.reaches("over");
    const figure = async (name) => Number(await page.locator(`[data-figure=${name}]`).getAttribute("data-value"));
    expect(await figure("trekStretch")).toBe(2);
    expect(await arcade.hud("score")).toBe((await figure("trekPipes")) + 2 * (await figure("trekStars")));
    await expect(page.locator(".route .stop")).toHaveCount(3);

    await arcade.press("home");
    await expect(page.locator(".trek-shelf .met")).toHaveCount(1);
    await arcade.press("ghost");
    await arcade.reaches("ready");
    await arcade.press("home");
    await arcade.choose("flap", "classic");
    await expect(page.locator(".trek .surface")).toBeHidden();
    await expect(page.locator(".flap canvas").first()).toBeVisible();
    expect(await arcade.hud("best")).toBe(0);
});

test("a stretch's banner lies on the ground, where no bird flies", async ({ arcade, page }) => {
    const topOfHint = ({ data, width, height }) => new Uint32Array(data.buffer).indexOf(0xff8ae9ff) / width / height;
    await page.clock.install({ time: 0 });
    await arcade.open(TREK);
    await arcade.press("start");
    await arcade.reaches("ready");
    await flyTo(page, 1, () => page.keyboard.press("Space"));
    await skipFrames(page, 100);
    expect(await page.evaluate(lookAt(".trek", topOfHint))).toBeGreaterThan(0.86);
});

test.describe(() => {
    test.use({ hasTouch: true, isMobile: true });

    test("a touch flaps in Trek, even on its HUD, and so does a gamepad", async ({ arcade, page }) => {
        await arcade.open(TREK);
        await arcade.press("start");
        await arcade.reaches("ready");
        await page.touchscreen.tap(40, page.viewportSize().height - 25);
        await arcade.reaches("over");
        await arcade.press("restart");
        await arcade.reaches("ready");
        await (await connectGamepad(page)).press("action");
        await arcade.reaches("over");
    });
});

test("the wasm engine plays a Trek that the native one recorded", async ({ arcade, page }) => {
    await returning(page);
    await arcade.open();
    await arcade.press("records");
    await arcade.upload("open-replay", SAMPLE);
    await expect(page.locator("#replay canvas").first()).toBeVisible();
    expect(await arcade.watchToEnd()).toBe(score);
});
