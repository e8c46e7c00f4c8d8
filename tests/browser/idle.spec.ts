import { installProbe } from "../probe.ts";
import { slowUnless } from "../slow.ts";
import { expect, test } from "./arcade.ts";
import { spyOnAudio } from "./audio.ts";
import { LIVELY } from "./pace.ts";

test.use(LIVELY);

/** Runs in the page. Keeps the set of frames and timers that have been asked for and have not yet come. */
function trackWakeUps() {
    window.pending = new Set();
    for (const [ask, cancel] of [
        ["requestAnimationFrame", "cancelAnimationFrame"],
        ["setTimeout", "clearTimeout"],
        ["setInterval", "clearInterval"],
    ]) {
        const [realAsk, realCancel] = [window[ask], window[cancel]];
        window[ask] = (callback, ...rest) => {
            const id = realAsk(
                (...args) => {
                    if (ask !== "setInterval") pending.delete(`${ask} ${id}`);
                    callback(...args);
                },
                ...rest,
            );
            pending.add(`${ask} ${id}`);
            return id;
        };
        window[cancel] = (id) => pending.delete(`${ask} ${id}`) && realCancel(id);
    }
}

/** With nothing pending, nothing but the player can wake the page or call the engine. */
async function expectRest(page, message, { isStill = true } = {}) {
    const stirring = (isStill) => [
        ...pending,
        ...document
            .getAnimations()
            .filter((one) => isStill && one.playState === "running")
            .map((one) => one.animationName ?? "an animation"),
        ...(window.audio?.state === "running" ? ["audio"] : []),
    ];
    await expect.poll(() => page.evaluate(stirring, isStill), { message, timeout: 10_000 }).toEqual([]);
    if (test.info().project.name === "bench") {
        const before = await page.evaluate(() => probe.calls);
        await page.waitForTimeout(3000);
        console.log(
            `| At rest: ${message} | ${(await page.evaluate(() => probe.calls)) - before} engine calls in 3 s |`,
        );
    }
}

for (const game of ["catch", "flap", "world"]) {
    test(
        `${game} asks for no frame, timer or sound while paused, hidden or on a menu`,
        slowUnless(game === "catch"),
        async ({ arcade, page }) => {
            await page.addInitScript(installProbe);
            await page.addInitScript(trackWakeUps);
            await spyOnAudio(page);
            await arcade.open(`?game=${game}&seed=5`);
            await arcade.press("settings");
            await expectRest(page, `${game}, settings`);
            await arcade.press("back");
            // Its emoji bob for half a minute, on the compositor.
            await expectRest(page, `${game}, home`, { isStill: false });
            await page.evaluate(() => dispatchEvent(new Event("blur")));
            await expectRest(page, `${game}, home without focus`);
            await page.evaluate(() => dispatchEvent(new Event("focus")));

            await arcade.press("start");
            if (game === "catch") await arcade.find("good");
            if (game === "flap") await arcade.tap({ x: 180, y: 300 });
            await page.keyboard.press("p");
            await arcade.reaches("paused");
            await expectRest(page, `${game}, paused`);

            // Hidden by the very press that wakes the sound, while the browser is still starting it.
            await page.evaluate(() =>
                addEventListener("click", () => {
                    Object.defineProperty(document, "hidden", { value: true });
                    document.dispatchEvent(new Event("visibilitychange"));
                }),
            );
            await arcade.press("resume");
            await expectRest(page, `${game}, hidden`);
        },
    );
}

test("a hint that is hidden keeps no animation, which would cost a frame at every refresh", async ({
    arcade,
    page,
}) => {
    await arcade.open();
    const counts = await page.evaluate(async () => {
        const hint = document.querySelector("#hint");
        const click = (...actions) => actions.map((one) => document.querySelector(`[data-action=${one}]`).click());
        const frame = () => new Promise(requestAnimationFrame);
        click("start");
        while (hint.hidden) await frame();
        const shown = hint.getAnimations().length;
        click("pause", "home");
        while (!hint.hidden) await frame();
        return [shown, hint.getAnimations().length];
    });
    expect(counts).toEqual([1, 0]);
});
