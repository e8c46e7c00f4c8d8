import { clearUpTo, expect, test } from "./arcade.ts";
import { installClock, skip } from "./clock.ts";

test("the owl comes with its land, fills its hit circle, and shows that it can be hit only in the dark", async ({
    arcade,
    page,
}) => {
    const fetched = new Set();
    page.on("request", (request) =>
        fetched.add(/assets\/(bee|caterpillar|crab|owl|invader)-/.exec(request.url())?.[1]),
    );
    await installClock(page);
    await clearUpTo(page, 39);
    await arcade.open("?game=catch&mode=journey");
    await expect.poll(() => [...fetched].filter(Boolean)).toEqual(["owl"]);
    await arcade.press("start");
    await arcade.reaches("playing");
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 500));

    const [flight, puppet] = [page.locator("[data-emoji='🦉']"), page.locator(".boss-puppet")];
    const windTo = async (face) => {
        while ((await puppet.getAttribute("data-face")) !== face) await skip(page, 200);
    };
    const tapIt = async () => {
        const { x, y, width, height } = await page.evaluate(() => {
            catchUpAnimations();
            return document.querySelector(".boss-figure svg").getBoundingClientRect().toJSON();
        });
        await arcade.tap({ x: x + width / 2, y: y + height / 2 });
    };
    await windTo("smug");
    await expect(page.locator("#field")).toHaveAttribute("data-boss", "owl");
    expect(await puppet.evaluate((one) => one.offsetWidth)).toBe(await flight.evaluate((one) => one.offsetWidth));
    await tapIt();
    await expect(puppet).toHaveAttribute("data-aura", "shield");
    expect(await arcade.hud("score")).toBe(0);

    await windTo("dazed");
    await expect(page.locator("#field")).toHaveAttribute("data-light", "dark");
    await expect(puppet).toHaveAttribute("data-aura", "gold");
    await expect(flight).toHaveCSS("opacity", "1");
    await tapIt();
    await expect(puppet).toHaveAttribute("data-face", "hit");
    expect(await arcade.hud("score")).toBeGreaterThan(0);
});
