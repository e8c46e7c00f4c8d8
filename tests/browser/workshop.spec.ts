import jsQR from "jsqr";
import { MADE } from "../made-stages.ts";
import { Arcade, clearUpTo, expect, test } from "./arcade.ts";
import { standIn } from "./yandex/stand-in.ts";

const [FIRST, SECOND] = MADE;
const LONGEST_CODE = 512;

test.use({ viewport: { width: 320, height: 480 }, permissions: ["clipboard-read", "clipboard-write"] });

const title = (page) => page.locator("#made h2:visible");
const tiles = (page) => page.locator("[data-made]:visible");
const waves = (page) => page.locator("[data-wave]:visible");

/** Reads the QR code as it is on the glass. */
async function scan(page) {
    const qr = page.locator(".qr");
    await expect(qr).toHaveAttribute("src", /svg/);
    const read = async (bytes) => {
        const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        pen.drawImage(picture, 0, 0);
        const { data, width, height } = pen.getImageData(0, 0, picture.width, picture.height);
        return [btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join("")), width, height];
    };
    const [pixels, width, height] = await page.evaluate(read, [...(await qr.screenshot())]);
    return jsQR(new Uint8ClampedArray(Buffer.from(pixels, "base64")), width, height)?.data;
}

async function paste(page, field, text) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.locator(`input[name=${field}]`).selectText();
    await page.keyboard.press("ControlOrMeta+v");
    await page.keyboard.press("Enter");
}

test("a new player plays a link with one press, and keeps the stage until they remove it", async ({ arcade, page }) => {
    await page.goto(`${arcade.url}?made=${FIRST.code}`);
    await expect(title(page)).toHaveText(FIRST.name);
    await arcade.press("start");
    await arcade.reaches("playing");
    await arcade.find("good");

    await arcade.open("?game=flap");
    await arcade.press("workshop");
    await tiles(page).click();
    await arcade.press("remove-stage");
    await arcade.reaches("workshop");
    await expect(tiles(page)).toHaveCount(0);
    await arcade.press("put-back");
    await expect(tiles(page)).toContainText(FIRST.name);
});

test("a stage's QR code is its link, and can be read at the longest on the smallest screen", async ({
    arcade,
    page,
}) => {
    await page.goto(`${arcade.url}?made=${FIRST.code}`);
    await arcade.press("share");
    expect(await scan(page)).toBe(`${arcade.url}?made=${FIRST.code}`);

    const signs = MADE.map(({ code }) => code).join("");
    const query = `made=${signs.slice(0, LONGEST_CODE)}&beat=88888`;
    const lengthen = ([short, long]) => {
        const parse = JSON.parse;
        JSON.parse = (text) => parse(text.replaceAll(short, long));
        dispatchEvent(new Event("focus"));
    };
    await page.evaluate(lengthen, [`"query":"made=${FIRST.code}"`, `"query":"${query}"`]);
    await expect(page.locator("textarea")).toHaveValue(`${arcade.url}?${query}`);
    expect(await scan(page)).toBe(`${arcade.url}?${query}`);
});

test("on a portal a code stands for the link, and every field finds it in a message", async ({ arcade, page }) => {
    await page.route("**/sdk.js", (route) => route.fulfill({ contentType: "text/javascript", body: `(${standIn})()` }));
    await page.addInitScript(() => Object.assign(window, { platform: { language: "en" } }));
    await clearUpTo(page, 1);
    const message = ({ code }) => `${"Hello! ".repeat(200)}\nTry this: ${code.replace(/.{30}/g, "$&\n")}. Bye`;
    await arcade.open("");
    await arcade.press("workshop");
    await paste(page, "made", `Try this: ${FIRST.code.slice(0, -9)}`);
    await expect(page.getByRole("alert")).toContainText("cut short");
    await paste(page, "made", message(FIRST));
    await expect(title(page)).toHaveText(FIRST.name);

    await arcade.press("share");
    await expect(page.locator("textarea")).toHaveValue(FIRST.code);
    await expect(page.locator(".qr")).toHaveCount(0);
    await arcade.press("send");
    await expect(arcade.button("send")).toContainText("Copied");
    const sent = await page.evaluate(() => navigator.clipboard.readText());
    expect([sent.includes(FIRST.code), sent.includes("http")]).toEqual([true, false]);

    await arcade.open("?game=catch");
    await arcade.press("today");
    await arcade.press("friends-code");
    await paste(page, "seed", message(SECOND));
    await expect(title(page)).toHaveText(SECOND.name);
});

test("an edit outlasts a reload, Back and a second tab, and a full store is told at once", async ({
    arcade,
    page,
    context,
}) => {
    await clearUpTo(page, 10);
    await arcade.open("");
    await arcade.press("workshop");
    await arcade.press("new-stage");
    await waves(page).first().waitFor();
    const count = await waves(page).count();
    await arcade.press("add-wave");
    await expect(waves(page)).toHaveCount(count + 1);
    await page.reload();
    await expect(waves(page)).toHaveCount(count + 1);

    const other = new Arcade(await context.newPage(), arcade.url);
    await other.open("");
    await other.press("workshop");
    await tiles(other.page).click();
    await other.press("edit");
    await expect(waves(other.page)).toHaveCount(count + 1);
    await other.page.close();

    await arcade.press("add-wave");
    await page.goBack();
    await tiles(page).click();
    await arcade.press("edit");
    await expect(waves(page)).toHaveCount(count + 2);

    await page.evaluate(() => {
        Storage.prototype.setItem = () => {
            throw new DOMException("full", "QuotaExceededError");
        };
    });
    await arcade.press("add-wave");
    await expect(page.getByRole("alert")).toContainText("can’t save");
    await expect(waves(page)).toHaveCount(count + 3);
});

test("keys lead from Today to the remix of the day, and back out of its sheet", async ({ arcade, page }) => {
    await clearUpTo(page, 1);
    await arcade.open("");
    await arcade.press("today");
    await arcade.button("daily-remix").press("Enter");
    await expect(arcade.button("start")).toBeFocused();
    await expect(page.locator("#made")).toContainText("Remix of the day");
    await arcade.button("share").press("Enter");
    await expect(arcade.button("send")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(arcade.button("share")).toBeFocused();
    await page.keyboard.press("Escape");
    await arcade.reaches("today");
});
