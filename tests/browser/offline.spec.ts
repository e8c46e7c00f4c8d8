// A page from our own server, with its service worker allowed.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { startServer } from "../server.ts";
import { Arcade, expect, listen, test } from "./arcade.ts";
import { installClock } from "./clock.ts";

test.use({ serviceWorkers: "allow" });

const isStored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Runs in the page. The latest build that is stored, once no worker is on its way in. */
async function activeBuild() {
    const names = await caches.keys();
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return !installing && !waiting && active.state === "activated" && names.pop();
}

/** Runs in the page. Looks for a new worker, and returns the state in which its installation ends. */
async function updateWorker() {
    const registration = await navigator.serviceWorker.ready;
    const next = (target, name) => new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));
    const found = next(registration, "updatefound");
    registration.update();
    await found;
    const worker = registration.installing;
    await next(worker, "statechange");
    return worker.state;
}

test("a second visit needs no server, even for a mode and a language not yet seen", async ({ page, complaints }) => {
    const server = await startServer();
    const arcade = new Arcade(page, server.url);
    await installClock(page);
    try {
        await arcade.open("");
        await isStored(page);
        const session = await page.context().newCDPSession(page);
        const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
        expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    } finally {
        await server.stop("SIGKILL");
    }
    await arcade.open("?game=world&mode=party");
    await arcade.press("settings");
    await page.getByText("Deutsch").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await page.keyboard.press("Escape");
    await arcade.press("start");
    await arcade.reaches("playing");

    await page.context().setOffline(true);
    await arcade.start();
    await page.locator("#missions").waitFor({ state: "attached" });
    await arcade.skipToResult();
    await expect(page.locator("#over [data-mission]").first()).toBeAttached();
    complaints.splice(
        0,
        Infinity,
        ...complaints.filter((text) => !/ERR_CONNECTION_REFUSED|ERR_INTERNET_DISCONNECTED/.test(text)),
    );
});

test("a new build is shown on the very next visit, and stored in place of the old", async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), "site-"));
    cpSync("dist/web", folder, { recursive: true });
    const edit = (file, ...change) =>
        writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(...change));
    edit("index.html", "</head>", '<meta name="server" data-boards="true"><meta name="build" content="0"></head>');
    writeFileSync(join(folder, "sdk.js"), "");
    const { origin, close } = await listen(sirv(folder, { dev: true }));
    const arcade = new Arcade(page, `${origin}/`);
    const build = page.locator("meta[name=build]");
    await arcade.open("");
    await isStored(page);
    for (const name of ["1", "2"]) {
        edit("index.html", /(?<=name="build" content=")\d/, name);
        edit("worker.js", /(?<="name":")\w+/, name);
        await arcade.open("");
        await expect(build).toHaveAttribute("content", name);
        await expect.poll(() => page.evaluate(activeBuild)).toBe(`emoji-arcade-${name}`);
    }
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["emoji-arcade-1", "emoji-arcade-2"]);

    // As in an upgrade, when the worker comes from one server and the page from another.
    edit("index.html", /(?<=assets\/boot-)/, "other");
    edit("worker.js", /(?<="name":")\w+/, "3");
    expect(await page.evaluate(updateWorker)).toBe("redundant");
    expect(await page.evaluate(() => caches.keys())).toEqual(["emoji-arcade-1", "emoji-arcade-2"]);
    close();
    rmSync(folder, { recursive: true });
    await arcade.open("");
    await expect(build).toHaveAttribute("content", "2");
});

test("the worker gets by a stalled page, a busy server, and storage that is emptied or broken", async ({
    page,
    context,
}) => {
    const files = sirv("dist/web", { dev: true });
    const own = readFileSync("dist/web/index.html", "utf8").replace(
        "</head>",
        '<meta name="server" data-boards="true">$&',
    );
    const html = { "content-type": "text/html" };
    const sendPage = (response) => response.writeHead(200, html).end(own);
    let answer = sendPage;
    const { origin, close } = await listen((request, response) => {
        if (request.url === "/sdk.js") return response.writeHead(200, { "content-type": "text/javascript" }).end();
        return /^\/(\?|$)/.test(request.url) ? answer(response) : files(request, response);
    });
    const arcade = new Arcade(page, `${origin}/`);
    await arcade.open("");
    await isStored(page);

    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await arcade.open("");
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);

    const stall = (response) => response.writeHead(200, html).write(own.slice(0, 100));
    for (answer of [stall, (response) => response.writeHead(429).end()]) await arcade.open("");

    answer = sendPage;
    await context.serviceWorkers()[0].evaluate(() => {
        caches.match = caches.open = () => Promise.reject(new DOMException("", "UnknownError"));
    });
    await arcade.open("");
    await page.close();
    close();
});
