import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binary } from "../binaries.ts";
import { App } from "./app.ts";
import { expect, knock, NEWER, reachesState, test } from "./publisher.ts";

/** A program that is in no package is replaced whole, as an AppImage is. */
const NEW_PROGRAM = readFileSync("/bin/true");

/** A copy of the program, laid out as a bundle with updates is. */
function installCopy(desktop, publisher) {
    const [bin, lib] = ["bin", "lib/emoji-arcade"].map((folder) => join(desktop.home, "app", folder));
    for (const folder of [bin, lib]) mkdirSync(folder, { recursive: true });
    writeFileSync(join(lib, "updates.json"), publisher.settings);
    copyFileSync(binary("emoji-arcade"), join(bin, "emoji-arcade"));
    return join(bin, "emoji-arcade");
}

test("a room's other version leads to the update, which outlasts a bad signature and a cut download", async ({
    desktop,
    publisher,
}) => {
    const program = installCopy(desktop, publisher);
    const before = statSync(program).size;
    publisher.release(NEW_PROGRAM, { key: "other" });
    const app = await App.launch(desktop, program);
    await knock(app, publisher);
    await app.push("#notice [data-action=updates]");
    await reachesState(app, "offered");
    // The privacy statement promises that there is no more in it.
    const headers = { accept: "*/*", host: publisher.host };
    expect(publisher.requests).toEqual(["/latest.json", "/release/latest.json"].map((url) => ({ url, headers })));

    await app.press("proceed");
    await reachesState(app, "untrusted");

    publisher.release(NEW_PROGRAM);
    const whole = publisher.deliver;
    const halfway = new Promise((resolve) => {
        publisher.deliver = (response, file) =>
            response.write(file.subarray(0, file.length * 0.505), () => resolve(response));
    });
    await app.press("proceed");
    await expect.poll(() => app.attribute("#updates [role=meter]", "aria-valuenow")).toBe("50");
    (await halfway).destroy();
    await reachesState(app, "cut");
    expect(statSync(program).size).toBe(before);

    publisher.deliver = whole;
    await app.endBy("proceed");
    expect(readFileSync(program).equals(NEW_PROGRAM)).toBe(true);
});

test("an older or an endless file is refused, and a stalled one given up @slow", async ({ desktop, publisher }) => {
    const program = installCopy(desktop, publisher);
    const before = statSync(program).size;
    publisher.release(NEW_PROGRAM, { signedAs: "0.0.1" });
    const app = await App.launch(desktop, program);
    await app.press("updates");
    const fails = async (failure) => {
        const { downloads } = publisher;
        await app.press("proceed");
        await expect.poll(() => publisher.downloads).toBe(downloads + 1);
        await reachesState(app, failure);
    };
    await fails("untrusted");

    publisher.release(NEW_PROGRAM);
    publisher.deliver = (response) => response.write("a");
    await fails("cut");
    publisher.deliver = (response) => response.setHeader("content-length", 2 ** 40).write("a");
    await fails("untrusted");

    for (const [changes, state] of [
        [{ notes: "a".repeat(70_000) }, "unanswered"],
        [{ notes: "", version: "0.0.1" }, "newest"],
    ]) {
        Object.assign(publisher.manifest, changes);
        await app.press("proceed");
        await reachesState(app, state);
    }
    expect(statSync(program).size).toBe(before);

    // A release that lacks this system.
    publisher.manifest = { version: NEWER, platforms: {} };
    const asked = publisher.requests.length;
    for (const action of ["back", "settings", "updates"]) await app.press(action);
    await expect.poll(() => publisher.requests.length).toBe(asked + 2);
    await reachesState(app, "newest");
});
