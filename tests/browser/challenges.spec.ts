import { readFileSync } from "node:fs";
import { expect, returning, test } from "./arcade.ts";
import { installClock } from "./clock.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function share(arcade) {
    await arcade.press("share");
    await arcade.page.locator(".copied").waitFor();
    return arcade.page.evaluate(() => navigator.clipboard.readText());
}

test("a shared link lands on a card with the score to beat, and the result says who won", async ({ arcade, page }) => {
    await installClock(page);
    await arcade.start("");
    const score = await arcade.scoreAtLeast(1);
    await arcade.skipToResult();
    const [link] = /http\S+/.exec(await share(arcade));

    await page.goto(link);
    await expect(page.locator("#challenge")).toContainText(`Catch · Classic Score to beat ${score}`, {
        useInnerText: true,
    });
    await arcade.press("start");
    await expect(page.locator("#rival")).toHaveText(`Friend${score}`);
    await arcade.skipToResult();
    await expect(page.locator("#over h2")).toHaveText("Your friend wins");
    await expect(arcade.button("continue")).toHaveCount(0);
    await arcade.press("restart");
    await arcade.scoreAtLeast(score + 1);
    await expect(page.locator("#rival")).toHaveClass(/beaten/);
    await arcade.skipToResult();
    await expect(page.locator("#over h2")).toHaveText("You win!");

    await arcade.press("home");
    await arcade.press("free-play");
    await expect(page).toHaveURL(`${arcade.url}?game=catch`);
    await expect(page.locator("#challenge")).toBeHidden();
});

test("a link with no score names its seed and leaves the other games alone", async ({ arcade, page }) => {
    await arcade.open("?game=flap&seed=123");
    await expect(page.locator("#challenge")).toContainText("Seed 123");
    await arcade.choose("catch");
    await expect(page.locator("#challenge")).toBeHidden();
    await expect(page).toHaveURL(`${arcade.url}?game=catch`);
});

for (const locale of ["en", "ru"]) {
    test.describe(`in ${locale}`, () => {
        test.use({ locale });

        test("another game's result is known by its words alone, as a portal and a messenger may leave it", async ({
            arcade,
            page,
        }) => {
            await arcade.open("?game=flap&seed=123456");
            await arcade.press("start");
            await page.keyboard.press("Space");
            const words = (await share(arcade)).replace(/http\S+|\p{Extended_Pictographic}/gu, "");
            await arcade.open("?game=catch");
            await arcade.press("today");
            await arcade.press("friends-code");
            await page.fill("[name=seed]", words);
            await arcade.press("play-seed");
            await expect(page).toHaveURL(`${arcade.url}?game=flap&seed=123456`);
        });
    });
}

test("the seed box names a mistake and keeps the text, and takes full-width digits with invisible marks", async ({
    arcade,
    page,
}) => {
    await returning(page);
    await arcade.open("");
    await arcade.press("today");
    await arcade.press("friends-code");
    await page.fill("[name=seed]", "12.5");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("fraction");
    await expect(page.locator("[name=seed]")).toHaveValue("12.5");
    await page.fill("[name=seed]", "\u200e１２３\u202f４５６\u200b");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/seed=123456$/);
    await expect(page.getByRole("alert")).toBeHidden();
});

test("a ghost race shows what is being raced, and how it ended", async ({ arcade, page }) => {
    // A replay that was still being stored when the last page closed.
    await page.addInitScript(
        (bytes) => localStorage.setItem("emoji-arcade.replay.flap-best", bytes),
        readFileSync("tests/stored/bce6017/replays/v1-flap.emojireplay", "latin1"),
    );
    await arcade.open("?game=flap");
    await arcade.press("ghost");
    await expect(page.locator("#rival")).toHaveText("Ghost12");
    await page.keyboard.press("Space");
    await expect(page.locator("#over h2")).toHaveText("The ghost wins");
    await expect(page.locator("#over .rival")).toHaveText("Ghost12");
});
