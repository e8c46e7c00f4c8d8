import { existsSync, mkdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App } from "../desktop/app.ts";
import { ORDINARY_USER, START_GREEN } from "../desktop/desktop.ts";
import { expect, knock, NEWER, reachesState, test } from "../desktop/publisher.ts";
import { asRoot, GAME, install, installer, installFile, remove, run } from "./deb.ts";

const RESOURCES = "usr/lib/emoji-arcade";

test.use({ user: ORDINARY_USER });
test.afterEach(remove);

const installedVersion = () =>
    run("dpkg", "--status", "emoji-arcade")
        .match(/(?<=^(Status|Version): ).*/gm)
        .join();

/** The same deb, as a publisher with updates would have made it, and with its control file changed. */
function repack(desktop, publisher, name, change = (control) => control) {
    const [tree, deb] = [name, `${name}.deb`].map((path) => join(desktop.home, path));
    run("dpkg-deb", "--raw-extract", installer(".deb"), tree);
    writeFileSync(join(tree, RESOURCES, "updates.json"), publisher.settings);
    const control = join(tree, "DEBIAN/control");
    writeFileSync(control, change(readFileSync(control, "utf8")));
    run("dpkg-deb", "-Zgzip", "-z1", "--root-owner-group", "--build", tree, deb);
    return deb;
}

const asNewer = (control) => control.replace(/^Version: .*/m, `Version: ${NEWER}`);

/** Stands in for pkexec. The function returned waits for its prompt, and runs its command as root or refuses to. */
function guardPassword(desktop) {
    const [bin, asked, answer] = ["bin", "asked", "answer"].map((name) => join(desktop.home, name));
    mkdirSync(bin);
    const script = `echo "$@" > ${asked}; until [ -s ${answer} ]; do sleep 0.1; done; read code < ${answer}`;
    writeFileSync(join(bin, "pkexec"), `#!/bin/sh\n${script}; rm -f ${answer}; exit $code\n`, { mode: 0o755 });
    desktop.env.PATH = `${bin}:${desktop.env.PATH}`;
    return async (isAllowed) => {
        await expect.poll(() => existsSync(asked) && readFileSync(asked, "utf8")).toMatch(/\n$/);
        const [flag, ...command] = readFileSync(asked, "utf8").trim().split(" ");
        expect(flag).toBe("--disable-internal-agent");
        rmSync(asked);
        let code = isAllowed ? 0 : 126;
        try {
            if (isAllowed) asRoot(...command);
        } catch ({ status }) {
            code = status;
        }
        writeFileSync(answer, `${code}\n`);
    };
}

test("with none set, the deb shows no update, and no variable can give it one", async ({ desktop, publisher }) => {
    install();
    mkdirSync(join(desktop.home, RESOURCES), { recursive: true });
    writeFileSync(join(desktop.home, RESOURCES, "updates.json"), publisher.settings);
    // Any request that it made, to whichever site, would come here.
    Object.assign(desktop.env, { APPDIR: desktop.home, HTTPS_PROXY: `https://${publisher.host}` });
    const app = await App.launch(desktop, GAME);
    await knock(app, publisher);
    expect(await app.attribute("[data-action=updates]", "data-action")).toBeNull();
    for (const action of ["settings", "privacy"]) await app.press(action);
    await app.waitFor(() => document.querySelector("[data-topic=summary]") && true);
    expect(await app.attribute("[data-topic=updates]", "data-topic")).toBeNull();
    expect(publisher.requests).toEqual([]);
});

test("an update waits for a password and for a run, is installed, restarts, and keeps the profile", async ({
    desktop,
    publisher,
}) => {
    installFile(repack(desktop, publisher, "old"));
    const before = installedVersion();
    const release = (deb) => publisher.release(readFileSync(deb), { installer: "-deb" });
    release(repack(desktop, publisher, "new", asNewer));
    const answer = guardPassword(desktop);

    let app = await App.launch(desktop, GAME, { args: ["emoji-arcade://open?game=catch"] });
    for (const action of ["updates", "proceed"]) await app.press(action);
    await answer(false);
    await reachesState(app, "refused");
    expect(installedVersion()).toBe(before);

    for (const action of ["proceed", "back"]) await app.press(action);
    await app.start();
    const score = await app.score();
    await app.press("pause");
    await answer(true);
    expect([installedVersion(), publisher.downloads]).toEqual([`install ok installed,${NEWER}`, 1]);
    for (const action of ["home", "updates"]) await app.press(action);
    await reachesState(app, "installed");

    await app.endBy("proceed");
    desktop.windows.delete(app.window);
    await expect(() => {
        [app.window] = desktop.shownWindows();
        expect(readlinkSync(`/proc/${app.pid}/exe`)).toBe(GAME);
    }).toPass();
    expect(readFileSync(`/proc/${app.pid}/cmdline`, "utf8")).toBe(`${GAME}\0`);
    await expect.poll(() => desktop.shows(START_GREEN)).toBe(true);
    await app.quit();
    app = await App.launch(desktop, GAME);
    expect(await app.hud("best")).toBe(score);
});

test("an update that this system cannot run leaves the old one installed", async ({ desktop, publisher }) => {
    installFile(repack(desktop, publisher, "old"));
    const before = installedVersion();
    const deb = repack(desktop, publisher, "new", (control) => asNewer(control).replace("libc6 (>= 2", "libc6 (>= 99"));
    publisher.release(readFileSync(deb), { installer: "-deb" });
    const answer = guardPassword(desktop);
    const app = await App.launch(desktop, GAME);
    for (const action of ["updates", "proceed"]) await app.press(action);
    await answer(true);
    await reachesState(app, "notInstalled");
    expect(installedVersion()).toBe(before);
});
