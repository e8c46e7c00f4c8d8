import { readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binary } from "../binaries.ts";
import { dice } from "../dice.ts";
import { SLOW } from "../slow.ts";
import { expect, test } from "./app.ts";

const KILLS = process.env.ENDURANCE ? 200 : 5;

/** Resolves as a save begins, which is when it takes the lock. */
function saveBegins(folder) {
    return new Promise((resolve) => {
        const watcher = watch(folder, (_, name) => {
            if (name !== "profile.lock") return;
            watcher.close();
            resolve(performance.now());
        });
    });
}

test(`killed ${KILLS} times as it saves, the app leaves the old profile or the new one`, SLOW, async ({ desktop }) => {
    test.setTimeout(120_000 + KILLS * 10_000);
    const read = (name = "profile.json") => JSON.parse(readFileSync(join(desktop.data, name), "utf8"));
    const hasSound = (profile) => profile.settings?.sound[1];
    // Ten years of daily challenges, so that there is much to write.
    const days = Array.from({ length: 3650 }, (_, day) => [17_000 + day, day]);
    const profile = { version: 2, games: { catch: { best: 77, days } } };
    writeFileSync(join(desktop.data, "profile.json"), JSON.stringify(profile));

    /** Starts the app, toggles the sound, and kills the app once `wait` has resolved. */
    const visit = async (wait) => {
        const app = desktop.spawn(binary("emoji-arcade"), [], "ignore");
        await expect.poll(() => desktop.shownWindows(), { intervals: [30] }).toHaveLength(1);
        desktop.run("xdotool", "windowactivate", "--sync", desktop.shownWindows()[0]);
        const began = saveBegins(desktop.data);
        desktop.spawn("xdotool", ["key", "m"]);
        await wait(await began);
        await desktop.stop(app);
        await expect.poll(() => desktop.shownWindows(), { intervals: [30] }).toEqual([]);
    };

    let saveMs = 0;
    await visit(async (began) => {
        await expect.poll(() => hasSound(read()), { intervals: [1] }).toBe(false);
        saveMs = performance.now() - began;
    });
    const [{ roll }, found] = [dice(7), { old: 0, new: 0, midway: 0 }];
    for (let kill = 0; kill < KILLS; kill++) {
        const before = read();
        writeFileSync(join(desktop.data, "profile.backup.json"), JSON.stringify(before));
        const sound = [expect.any(Number), !hasSound(before)];
        const either = [before, { ...before, settings: { ...before.settings, sound } }];
        const delay = roll() * 1.3 * saveMs;
        await visit((began) =>
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, began + delay - performance.now()),
        );
        expect(either).toContainEqual(read());
        expect(either).toContainEqual(read("profile.backup.json"));
        found[hasSound(read()) === hasSound(before) ? "old" : "new"]++;
        if (hasSound(read()) !== hasSound(read("profile.backup.json"))) found.midway++;
    }
    console.log(`A save took ${saveMs.toFixed(0)} ms. The kills left`, found);
    expect(read().games.catch).toMatchObject(profile.games.catch);
    expect(readdirSync(desktop.data).filter((name) => name.includes("damaged"))).toEqual([]);
});
