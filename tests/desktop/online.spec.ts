import { createServer } from "node:tls";
import { seriousFaults } from "../axe.ts";
import { Arcade } from "../browser/arcade.ts";
import { countStamps, readRoom, readSeats } from "../page-contract.ts";
import { NOON_ZONE, startProxy, startServer } from "../server.ts";
import { App, expect, test } from "./app.ts";

test.use({ viewport: { width: 320, height: 400 } });

async function launch(desktop) {
    const app = await App.launchReturning(desktop);
    app.xdotool("windowsize", 480, 560);
    await expect.poll(() => app.size()).toEqual([480, 560]);
    await app.choose("world");
    return app;
}

test("the window hosts two browsers, everyone sees everyone's stamps, and going home stops the server", async ({
    desktop,
    context,
}) => {
    const app = await launch(desktop);
    for (const action of ["friends", "host"]) await app.press(action);
    await app.reaches("hosting");
    await app.waitFor(() => (document.querySelector("#hosting .card").getAnimations().length ? null : true));
    expect(
        await seriousFaults((script) => app.call("POST", "/execute/sync", { script: `return ${script}`, args: [] })),
    ).toEqual([]);
    await app.press("agree");
    await app.reaches("playing");
    const link = await app.waitFor(() => document.querySelector(".invitation .link").textContent || null);
    expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?game=world&room=\w{5}$/);

    const friends = [];
    for (const stamp of ["gem", "flame"]) {
        const friend = new Arcade(await context.newPage(), link);
        await friend.page.goto(link);
        await friend.reaches("playing");
        await expect(friend.page.locator("meta[name=server]")).toHaveAttribute("data-boards", "false");
        await friend.press("stamps");
        await friend.press(stamp);
        friends.push(friend);
    }
    await expect.poll(() => app.evaluate(readSeats)).toEqual(["you", "human", "human", "bot"]);
    // A figure that is knocked out cannot stamp, so each takes up the brush until all have been heard from.
    await expect(async () => {
        await app.key("keyDown", "q");
        await app.key("keyUp", "q");
        for (const { page } of friends) await page.keyboard.press("KeyQ");
        for (const viewer of [app, ...friends.map(({ page }) => page)]) {
            expect(Math.min(...(await viewer.evaluate(countStamps)).slice(0, 3))).toBeGreaterThan(0);
        }
    }).toPass();

    await app.press("pause");
    await app.press("home");
    await expect(friends[0].page.getByRole("alert")).toContainText("Your friend has stopped hosting");
    await expect(fetch(link)).rejects.toThrow();
});

test("the app joins a server named in its settings, over TLS, shares a room with a browser, and enters a board", async ({
    desktop,
    page,
}) => {
    const [key, cert] = desktop.trustNewCertificate();
    desktop.env.TZ = NOON_ZONE;
    const server = await startServer();
    const proxy = await startProxy(server.port, (carry) => createServer({ key, cert }, carry));
    try {
        const app = await launch(desktop);
        await app.press("settings");
        await app.type("#server input", `wss://127.0.0.1:${proxy.port}`);
        await app.press("back");
        await app.press("online");
        await app.reaches("playing");

        const browser = new Arcade(page, server.url);
        await browser.open("?game=world");
        await browser.press("online");
        await expect.poll(() => app.evaluate(readSeats)).toEqual(["you", "human", "bot", "bot"]);
        await expect.poll(() => page.evaluate(readRoom)).toBe(await app.evaluate(readRoom));

        await page.close();
        for (const action of ["pause", "home"]) await app.press(action);
        await app.reaches("home");
        await app.choose("catch");
        for (const action of ["leaders", "submit"]) await app.press(action);
        await app.start();
        const score = await app.score();
        for (const action of ["pause", "home", "leaders"]) await app.press(action);
        await expect.poll(() => app.attribute(".you[data-rank='1']", "data-value")).toBe(String(score));
        await app.press("watch");
        await app.reaches("replay");
    } finally {
        proxy.stop();
        await server.stop();
    }
});
