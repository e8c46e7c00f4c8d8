// Whatever is slow or fails says so.

import { expect, test } from "./arcade.ts";
import { installClock } from "./clock.ts";

function forgive(complaints) {
    for (const complaint of complaints.splice(0)) expect(complaint).toContain("ERR_FAILED");
}

test("a slow line shows a sign of loading, for the page and for a game", async ({ arcade, page }) => {
    const sign = page.locator("#loading");
    for (const [query, files] of [
        ["", "**/engine_bg-*.wasm"],
        ["?game=flap", "**/flap-*.wasm"],
    ]) {
        const held = [];
        await page.route(files, (route) => void held.push(route));
        await page.goto(arcade.url + query, { waitUntil: "commit" });
        await expect.poll(() => held.length).toBe(1);
        await expect(sign).toBeVisible();
        await page.unroute(files);
        await expect(arcade.button("start")).toBeEnabled();
        await expect(sign).toBeHidden();
    }
});

for (const kind of ["css", "js"]) {
    test(`a game whose ${kind} fails says so, and is whole at the next try`, async ({ arcade, page, complaints }) => {
        await arcade.open("?game=catch");
        const files = `**/assets/component-*.${kind}`;
        await page.route(files, (route) => route.abort());
        const chooseFlap = () => arcade.choose("flap");
        await chooseFlap();
        await expect(page.getByRole("alert")).toContainText("That didn’t load");
        await page.unroute(files);
        await chooseFlap();
        await arcade.press("start");
        await expect(page.locator(".ready")).toHaveCSS("position", "absolute");
        forgive(complaints);
    });
}

test("a look that does not come is not shown as chosen, and can be chosen later", async ({
    arcade,
    page,
    complaints,
}) => {
    const [twemoji, bundled] = ["twemoji", "bundled"].map((look) => page.locator(`#looks [data-look=${look}]`));
    await page.route("**/assets/twemoji-*", (route) => route.abort());
    await arcade.open();
    await arcade.press("settings");
    await arcade.press("looks");
    await twemoji.click();
    await expect(page.getByRole("alert")).toContainText("That didn’t load");
    await arcade.press("looks");
    await expect(bundled).toHaveAttribute("aria-pressed", "true");
    await expect(twemoji.locator("img")).toHaveCount(0);

    await page.unroute("**/assets/twemoji-*");
    await twemoji.click();
    await expect(twemoji).toHaveAttribute("aria-pressed", "true");
    await expect(twemoji.locator("img")).toHaveCount(3);
    forgive(complaints);
});

test.describe("on a phone", () => {
    test.use({ hasTouch: true, isMobile: true, permissions: ["clipboard-read", "clipboard-write"] });

    test("Share copies if the sheet refuses, and says if that fails too", async ({ arcade, page }) => {
        const refuse = (name) =>
            page.evaluate((name) => {
                navigator.share = () => Promise.reject(new DOMException("", name));
            }, name);
        const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
        await installClock(page);
        await arcade.start();
        await arcade.skipToResult();
        await page.evaluate(() => navigator.clipboard.writeText("before"));
        await refuse("AbortError");
        await arcade.press("share");
        expect(await clipboard()).toBe("before");

        await refuse("NotAllowedError");
        await arcade.press("share");
        await expect.poll(clipboard).toContain("seed=5");

        await page.evaluate(() => {
            navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
            document.execCommand = () => false;
        });
        await arcade.press("share");
        await expect(arcade.button("share")).toContainText("Can’t copy");
    });
});
