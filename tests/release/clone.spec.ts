import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "../desktop/app.ts";
import { ORDINARY_USER, START_GREEN } from "../desktop/desktop.ts";

test.use({ user: ORDINARY_USER });

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" }).trim();

test("the README's two commands work in a fresh clone, in a path with a space", async ({ desktop }) => {
    const { home, env } = desktop;
    const [origin, checkout, rust] = ["origin.git", "my games/emoji arcade", "rust"].map((name) => join(home, name));
    run("git", "clone", "--quiet", "--bare", "--no-hardlinks", ".", origin);
    // The user has Rust and nothing of ours: no crates, npm packages or tools.
    cpSync(run("rustc", "--print", "sysroot"), rust, {
        recursive: true,
        filter: (path) => !path.endsWith("share/doc"),
    });
    desktop.handOver(home);
    const toReachTheNetwork = Object.entries(process.env).filter(([name]) => /CERT|_CA_|PROXY/i.test(name));
    // The listing's check has named the whole browser, in which the tests take twice as long.
    const CHROMIUM = process.env.CHROMIUM_SHELL ?? process.env.CHROMIUM;
    Object.assign(env, Object.fromEntries(toReachTheNetwork), { CHROMIUM });
    env.PATH = `${rust}/bin:${process.env.PATH.replaceAll(/[^:]*(\.cargo|node_modules)[^:]*:/g, "")}`;
    desktop.run("git", "clone", "--quiet", pathToFileURL(origin).href, checkout);

    const xtask = (task) => {
        const child = desktop.spawn("sh", ["-c", `cd "$0" && exec cargo xtask ${task} 2>&1`, checkout]);
        child.stdout.pipe(process.stdout);
        return { child, exit: once(child, "exit").then(([code]) => code) };
    };
    const game = xtask("run");
    const isOpenOrGone = () => desktop.shownWindows().length > 0 || game.child.exitCode !== null;
    await expect.poll(isOpenOrGone, { timeout: 0, intervals: [1000] }).toBe(true);
    expect(game.child.exitCode).toBeNull();
    await expect.poll(() => desktop.shows(START_GREEN)).toBe(true);
    desktop.close(desktop.shownWindows()[0]);
    expect(await game.exit).toBe(0);

    expect(await xtask("test").exit).toBe(0);
    expect(desktop.run("git", "-C", checkout, "status", "--porcelain")).toBe("");
});
