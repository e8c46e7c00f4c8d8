import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { EngineParts } from "../../ui/base/bridge/parts.ts";
import { binary } from "../binaries.ts";
import { slowUnless } from "../slow.ts";

const MAIN = new WebAssembly.Module(readFileSync("dist/engine/engine_bg.wasm"));
const BASES = JSON.parse(readFileSync("dist/engine/parts.json", "utf8"));
const YANDEX = JSON.parse(readFileSync("ui/portals/yandex/description.json", "utf8"));
const PARTS = Object.keys(BASES);
/** Every mode has one. */
const REPLAYS = readdirSync("tests/stored")
    .map((release) => `tests/stored/${release}/replays`)
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`)));
let instances = 0;

/** Of the name of an input or a screen. The app's own are compiled out of the wasm. */
const isOnTheWeb = (name) => !["arrival", "updates"].includes(name);

/** An instance of its own, with none of its parts. */
async function bareEngine() {
    const { Engine, initSync, modeOfReplay } = await import(`../../dist/engine/engine.js?${instances++}`);
    const main = initSync({ module: MAIN });
    const newEngine = () => new Engine(0, { keep() {}, offer() {} });
    const engine = newEngine();
    const parts = new EngineParts(engine, main, BASES, (key) =>
        WebAssembly.compile(readFileSync(`dist/engine/parts/${key}.wasm`)),
    );
    let now = 0;
    const send = (...inputs) => {
        now += 100;
        return JSON.parse(engine.update(JSON.stringify({ now, inputs: inputs.map((input) => ({ at: now, input })) })))
            .view;
    };
    return { engine, newEngine, parts, send, modeOfReplay };
}

function choose(key) {
    const [game, mode = game === "world" ? "roam" : "classic"] = key.split("-");
    return [{ home: { mode: [game, mode] } }];
}

// One worker runs them all, so that the native runs are simulated once.
test.describe.configure({ mode: "default" });
let nativeRuns = "";

for (const rate of [30, 60, 62.2, 120, 144]) {
    test(
        `at ${rate} frames a second, wasm ends each run on the native state hash`,
        slowUnless(rate === 30 || rate === 62.2),
        async () => {
            const { newEngine, parts } = await bareEngine();
            await Promise.all(PARTS.map((key) => parts.load(key)));
            nativeRuns ||= execFileSync(binary("sim"), ["traces"], { encoding: "utf8", maxBuffer: 1 << 28 });
            const traces = JSON.parse(nativeRuns);
            expect(traces.length).toBeGreaterThan(0);
            for (const { inputs, end, score, fingerprint } of traces) {
                const engine = newEngine();
                let answer = "";
                for (let frame = 0, now = -1; Math.round(now * 1000) < Math.round(end * 1000); frame++) {
                    now = (frame * 1000) / rate;
                    const later = inputs.findIndex((input) => input.at > now);
                    answer = engine.update(
                        JSON.stringify({ now, inputs: inputs.splice(0, later < 0 ? Infinity : later) }),
                    );
                }
                expect(JSON.parse(answer).view).toMatchObject({
                    score,
                    content: { result: { ending: { fingerprint } } },
                });
            }
        },
    );
}

test("nonsense is refused with a reason, and the engine carries on", async () => {
    const { engine } = await bareEngine();
    const request = (now, input) => JSON.stringify({ now, inputs: [{ at: 0, input }] });
    expect(() => engine.update("{")).toThrow(/EOF/);
    expect(() => engine.update(request(Number.NaN, { action: "start" }))).toThrow(/invalid type/);
    expect(() => engine.update(request(1e300, { action: "start" }))).toThrow(/a time must be/);
    expect(() => engine.update(request(1, { action: "win" }))).toThrow(/unknown variant/);
    expect(JSON.parse(engine.update(request(1, { action: "start" }))).view.screen).toBe("playing");
});

test("no input that is sent too soon reaches a reader that has not come", async () => {
    const { send } = await bareEngine();
    const types = readFileSync("ui/base/bridge/types.ts", "utf8");
    const nulls = (type) => {
        const names = types.match(`type ${type} =([^;]*)`)[1].match(/(?<=")\w+(?=":)/g);
        return names.filter(isOnTheWeb).map((name) => ({ [name]: null }));
    };
    const ignored = [...nulls("Input"), ...nulls("Control").map((control) => ({ control }))].filter((input) => {
        try {
            return send(input).screen === "home";
        } catch (error) {
            expect(error.message, JSON.stringify(input)).toMatch(/^invalid type: null/);
            return false;
        }
    });
    expect(ignored).toEqual(expect.arrayContaining([{ boards: null }, { control: { steer: null } }]));
});

test("each mode is refused without its part, and is played and watched with that part alone", async () => {
    const unseen = new Set(PARTS);
    for (const replay of REPLAYS) {
        const { parts, send, modeOfReplay } = await bareEngine();
        // The viewer is among them.
        await parts.load("menus");
        const key = modeOfReplay(replay);
        const watch = () => send({ action: "home" }, { go: "records" }, { records: { open: [...replay] } });
        const start = () => send({ action: "home" }, ...choose(key), { action: "start" });
        if (unseen.delete(key)) {
            expect(watch(), key).toMatchObject({ screen: "records", notice: { what: "cannotLoad" } });
            expect(start(), key).toMatchObject({ screen: "home", notice: { what: "cannotLoad" } });
        }
        await parts.load(key);
        const { length, score } = watch().content.viewer.replay;
        expect(send({ transport: { seek: Math.ceil(length) } }).score, key).toBe(score);
        start();
        for (let step = 0; step < 50; step++) expect(send({ control: "primary" }).scene, key).not.toBeNull();
    }
    expect([...unseen], "parts that are named after no mode").toEqual([
        "boards",
        "counters",
        "menus",
        "music",
        "portal",
        "privacy",
        "rest",
        "together",
        "workshop",
        "workshop-editor",
        "world-rooms",
    ]);
});

test("each match is played with the part that it names, which its solo mode does without", async () => {
    for (const solo of ["catch-rush", "flap-trek", "world-party"]) {
        const { parts, send } = await bareEngine();
        await Promise.all([parts.load(solo), parts.load("together")]);
        const pads = [{ pad: 0 }, { pad: 1 }];
        const { table } = send(...choose(solo), { go: "join" }, ...pads.map((join) => ({ table: { join } })));
        if (PARTS.includes(table.part)) expect(send({ action: "start" }).notice.what).toBe("cannotLoad");
        await parts.load(table.part);
        let view = send({ action: "start" });
        while (view.screen === "playing") view = send({ table: { control: [pads[0], "primary"] } });
        expect(view, solo).toMatchObject({ screen: "over", scores: { length: 2 } });
    }
});

test("with no part at all, a run of Classic is played to its end, and its result comes with the rest", async () => {
    const { parts, send } = await bareEngine();
    let view = send({ open: { query: "" } }, { action: "start" });
    while (view.screen !== "over") view = send();
    expect(send({ action: "confirm" }, { result: "follow" })).toMatchObject({ screen: "over", content: {} });
    await parts.load("rest");
    expect(send().content.result.ending.outcome).toBe("lost");
});

for (const loaded of ["nothing", "rest", "portal"]) {
    test(`no two presses from any home reach code that has not come, when ${loaded} has`, async () => {
        const [{ engine, parts, send }, reader] = [await bareEngine(), await bareEngine()];
        await reader.parts.load("rest");
        await parts.load(loaded);
        send({ portal: { ready: { description: YANDEX, language: "en" } } });
        const keys = REPLAYS.map((replay) => reader.modeOfReplay(replay));
        for (const [index, replay] of REPLAYS.entries()) {
            for (const shelf of ["best", "latest"]) engine.shelve(`${keys[index]}-${shelf}`, replay);
        }
        const types = readFileSync("ui/base/bridge/types.ts", "utf8");
        const namesOf = (type) => types.match(`type ${type} =([^;]*)`)[1].match(/[\w-]+/g);
        const buttons = [
            ...namesOf("Action").map((action) => ({ action })),
            ...namesOf("Screen")
                .filter(isOnTheWeb)
                .map((go) => ({ go })),
            ...[{ home: "ghost" }, { home: "online" }, { friends: "createRoom" }],
        ];
        const presses = [
            ...buttons,
            ...["best", "latest"].map((watch) => ({ records: { watch } })),
            ...REPLAYS.map((replay) => ({ records: { open: [...replay] } })),
            ...[{ challenge: "7" }, "loaded", "loadFailed"],
        ];
        const screens = new Set();
        for (const key of new Set(keys)) {
            for (const first of buttons) {
                for (const second of presses) {
                    const home = [{ action: "pause" }, { action: "home" }];
                    const view = send(...home, ...choose(key), first, second);
                    // Today offers Classic's daily to a mode that has none.
                    if (`${view.game}-${view.mode}` !== "catch-classic") screens.add(view.screen);
                }
            }
        }
        expect([...screens]).toEqual(expect.arrayContaining(["home", "today", "records", "friends"]));
        expect(screens).not.toContain("playing");
    });
}
