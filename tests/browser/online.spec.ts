import jsQR from "jsqr";
import { readRoom, readSeats } from "../page-contract.ts";
import { startProxy } from "../server.ts";
import { Arcade, test as base, closePages, expect } from "./arcade.ts";

const test = base.extend({
    visit: async ({ context }, use) => {
        await use(async (url, query = "?game=world") => {
            const arcade = new Arcade(await context.newPage(), url);
            await arcade.page.goto(url + query);
            return arcade;
        });
    },
});

const seats = (arcade) => expect.poll(() => arcade.page.evaluate(readSeats));
const connection = (arcade, state) => expect(arcade.button("invite")).toHaveAttribute("data-connection", state);

async function goOnline(arcade) {
    await arcade.press("online");
    await arcade.reaches("playing");
    return arcade;
}

test("a page with no server hides online play, and says so to an invitation", async ({ arcade, page }) => {
    await arcade.open("?game=world&room=BCDFG");
    await expect(page.getByRole("alert")).toContainText("no server");
    await expect(arcade.button("online").or(arcade.button("friends"))).toHaveCount(0);
});

test("if the code for rooms cannot be fetched, the page says so, and the next try fetches it", async ({
    arcade,
    page,
    server,
    complaints,
}) => {
    await page.route("**/assets/world-rooms-*.wasm", (route) => route.abort());
    await page.goto(`${server.url}?game=world`);
    await arcade.press("online");
    await expect(page.getByRole("alert")).toContainText("That didn’t load");
    await expect(page.locator("body")).toHaveAttribute("data-game", "world");
    await page.unroute("**/assets/world-rooms-*.wasm");
    await goOnline(arcade);
    for (const complaint of complaints.splice(0)) expect(complaint).toMatch(/ERR_FAILED|WebSocket is closed/);
});

test("strangers share a public room, and a bot comes back when one leaves", async ({ server, visit, complaints }) => {
    const first = await goOnline(await visit(server.url));
    const second = await goOnline(await visit(server.url));
    await seats(first).toEqual(["you", "human", "bot", "bot"]);
    await seats(second).toEqual(["human", "you", "bot", "bot"]);
    expect(await second.page.evaluate(readRoom)).toBe(await first.page.evaluate(readRoom));
    await second.goHome();
    await seats(first).toEqual(["you", "bot", "bot", "bot"]);

    await server.stop();
    await first.reaches("over");
    await expect(first.page.getByRole("alert")).toContainText("The server has closed");
    // A result tries to fetch the menus ahead.
    await closePages(first.page.context());
    for (const complaint of complaints.splice(0)) expect(complaint).toContain("ERR_CONNECTION_REFUSED");
});

test("a private room is joined by its QR code's link and by its code, and not by a wrong one", async ({
    server,
    visit,
}) => {
    const maker = await visit(server.url);
    await maker.press("friends");
    await maker.press("create-room");
    await maker.reaches("playing");
    const code = await maker.page.evaluate(readRoom);
    const pixels = await maker.page.locator(".qr[src]").evaluate(async (qr) => {
        await qr.decode();
        const pen = new OffscreenCanvas(400, 400).getContext("2d");
        pen.imageSmoothingEnabled = false;
        pen.drawImage(qr, 0, 0, 400, 400);
        return btoa(Array.from(pen.getImageData(0, 0, 400, 400).data, (byte) => String.fromCharCode(byte)).join(""));
    });
    const link = jsQR(new Uint8ClampedArray(Buffer.from(pixels, "base64")), 400, 400).data;
    expect(link).toBe(`${server.url}?game=world&room=${code}`);
    const linked = await visit(link, "");
    await linked.reaches("playing");

    const typist = await visit(server.url);
    const enter = async (text) => {
        await typist.page.getByLabel("Room code").fill("");
        await typist.page.keyboard.type(`${text}\n`);
    };
    await typist.press("friends");
    await enter(code === "MNPQR" ? "MNPQS" : "mnpqr");
    await expect(typist.page.getByRole("alert")).toContainText("no room with that code");
    await expect(typist.page.getByLabel("Room code")).toHaveValue(/^mnpq/i);
    expect(await typist.page.locator("#tools [data-action=sound]").getAttribute("aria-pressed")).toBe("true");
    await enter(code.toLowerCase());
    await seats(maker).toEqual(["you", "human", "human", "bot"]);

    // The invitation closed when a friend came, and stays closed when they have gone.
    for (const friend of [linked, typist]) await friend.goHome();
    await seats(maker).toEqual(["you", "bot", "bot", "bot"]);
    await expect(maker.page.locator(".invitation")).toBeHidden();
});

/** Presses a key, and returns whether the ground had moved by the end of the next frame, having been still before. */
async function answersInTheNextFrame({ page }, key) {
    await page.evaluate(() => {
        const canvas = document.querySelector(".world canvas");
        const look = () =>
            canvas.getContext("2d", { willReadFrequently: true }).getImageData(0, 0, canvas.width, canvas.height).data;
        const change = (a, b) => a.reduce((sum, value, index) => sum + Number(value !== b[index]), 0);
        const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(look()))));
        window.answer = async (code) => {
            const [first, second] = [await frame(), await frame()];
            dispatchEvent(new KeyboardEvent("keydown", { code }));
            const third = await frame();
            dispatchEvent(new KeyboardEvent("keyup", { code }));
            return change(second, third) > 2 * change(first, second);
        };
    });
    return page.evaluate((key) => window.answer(key), key);
}

test("over a slow line the figure answers at once, and play outlasts a stall and a cut", async ({
    server,
    visit,
    complaints,
}) => {
    const proxy = await startProxy(server.port);
    const arcade = await goOnline(await visit(proxy.url));
    // A frame in which a bot or a blow stirs the picture tells nothing, and neither does walking into a tree.
    const keys = ["KeyD", "KeyS", "KeyA", "KeyW"];
    const answers = () =>
        expect.poll(() => answersInTheNextFrame(arcade, keys[keys.push(keys.shift()) - 1])).toBe(true);
    await expect.poll(async () => Number(await arcade.button("invite").getAttribute("data-ping"))).toBeGreaterThan(100);
    await answers();

    proxy.stall(5000);
    await connection(arcade, "stalled");
    await connection(arcade, "good");
    await answers();

    proxy.cut();
    await connection(arcade, "rejoining");
    await connection(arcade, "good");
    await seats(arcade).toEqual(["you", "bot", "bot", "bot"]);
    await answers();
    await arcade.page.close();
    proxy.stop();
    expect(complaints.splice(0).filter((text) => !/WebSocket|willReadFrequently/.test(text))).toEqual([]);
});
