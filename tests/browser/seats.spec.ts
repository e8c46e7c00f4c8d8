import { readRoom, readSeats } from "../page-contract.ts";
import { startServer } from "../server.ts";
import { SLOW } from "../slow.ts";
import { Arcade, test as base, closePages, expect } from "./arcade.ts";

const test = base.extend({
    flags: [[], { option: true }],
    server: async ({ context, flags }, use) => {
        const server = await startServer(...flags.flatMap((flag) => flag.split(" ")));
        await use(server);
        await closePages(context);
        await server.stop();
    },
    visit: async ({ context, server }, use) => {
        await use(async (query) => {
            const arcade = new Arcade(await context.newPage(), server.url);
            await arcade.page.goto(server.url + query);
            return arcade;
        });
    },
});
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const seats = (arcade) => expect.poll(() => arcade.page.evaluate(readSeats));
const ownName = (arcade) =>
    arcade.page.locator("[data-seat=you]").evaluate((row) => row.textContent.replace(/\d/g, ""));

async function makeRoom(arcade) {
    await arcade.press("friends");
    await arcade.press("create-room");
    await arcade.reaches("playing");
    return arcade.page.evaluate(readRoom);
}

async function reload(arcade) {
    await arcade.page.reload();
    await arcade.reaches("playing");
    return arcade.page.evaluate(readRoom);
}

test(
    "a reload returns to the same room and figure, however often, and a closed tab's seat is freed",
    SLOW,
    async ({ visit }) => {
        const maker = await visit("");
        await maker.choose("world");
        const code = await makeRoom(maker);
        const name = await ownName(maker);
        expect([await reload(maker), await ownName(maker)]).toEqual([code, name]);

        const guest = await visit(`?game=world&room=${code}`);
        await guest.reaches("playing");
        for (let count = 0; count < 3; count++) await reload(guest);
        await seats(guest).toEqual(["human", "you", "bot", "bot"]);
        await guest.page.goto("about:blank");
        await expect
            .poll(() => maker.page.evaluate(readSeats), { timeout: 20_000 })
            .toEqual(["you", "bot", "bot", "bot"]);
    },
);

test("a reload follows the player from a link's room to their own, and then home", async ({ visit }) => {
    const maker = await visit("?game=world");
    const guest = await visit(`?game=world&room=${await makeRoom(maker)}`);
    await maker.page.close();
    await guest.reaches("playing");
    await guest.goHome();
    const own = await makeRoom(guest);
    expect(await reload(guest)).toBe(own);
    await guest.goHome();
    await guest.page.reload();
    await expect(guest.button("friends")).toBeVisible();
    await guest.reaches("home");
});

test("a reload with no network keeps the code and the seat, and the others are told who goes", async ({ visit }) => {
    const maker = await visit("?game=world");
    const code = await makeRoom(maker);
    const guest = await visit(`?game=world&room=${code}`);
    await guest.reaches("playing");
    const news = maker.page.locator(".room .room-news");
    await expect(news).toContainText("is here");
    const name = (await news.textContent()).replace(" is here", "");

    let isOffline = true;
    await guest.page.routeWebSocket("**/ws", (route) => (isOffline ? route.close() : route.connectToServer()));
    for (let count = 0; count < 2; count++) {
        await guest.page.reload();
        await expect(guest.page.getByRole("alert")).toContainText("does not answer");
        expect(guest.page.url()).toContain(`room=${code}`);
    }
    isOffline = false;
    await guest.press("back-to-room");
    await guest.reaches("playing");
    await seats(guest).toEqual(["human", "you", "bot", "bot"]);
    await guest.goHome();
    await expect(news).toContainText(`${name} has left`);
});

test.describe("with seats held for a moment", () => {
    test.use({ flags: ["--seat-timeout 4"] });

    test(
        "a player who was away too long has the code, an invitation and a labelled way back",
        SLOW,
        async ({ visit }) => {
            const arcade = await visit("?game=world");
            const code = await makeRoom(arcade);
            const stayAway = async () => {
                await arcade.page.evaluate(() => dispatchEvent(new Event("blur")));
                await arcade.reaches("over");
            };
            await stayAway();
            await expect(arcade.page.locator("#over [data-hud=room]")).toHaveText(code);
            for (const viewport of [
                { width: 568, height: 320 },
                { width: 320, height: 480 },
            ]) {
                await arcade.page.setViewportSize(viewport);
                await arcade.button("restart").click({ trial: true });
            }
            await arcade.press("share");
            const shared = () => arcade.page.evaluate(() => navigator.clipboard.readText());
            await expect.poll(shared).toContain(`?game=world&room=${code}`);
            expect(await shared()).not.toContain("seed");
            await arcade.page.getByRole("button", { name: "Back to the room" }).click();
            await arcade.reaches("playing");
            expect(await arcade.page.evaluate(readRoom)).toBe(code);

            await stayAway();
            expect(await reload(arcade)).toBe(code);
        },
    );
});

test("a killed server is reported as a lost connection, at once and after its restart", async ({
    visit,
    server,
    complaints,
}) => {
    const arcade = await visit("?game=world");
    await makeRoom(arcade);
    await server.stop("SIGKILL");
    await expect(arcade.page.locator(".trouble")).toContainText("connection was lost", { timeout: 10_000 });
    const restarted = await startServer("--listen", `127.0.0.1:${server.port}`);
    await arcade.reaches("over");
    await expect(arcade.page.getByRole("alert")).toContainText("connection was lost");
    await arcade.page.close();
    await restarted.stop();
    // The missions and the music may have been on their way when the server was killed.
    expect(complaints.splice(0).filter((text) => !/WebSocket|net::ERR_/.test(text))).toEqual([]);
});
