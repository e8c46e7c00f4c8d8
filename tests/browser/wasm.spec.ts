import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Engine, initSync } from "../../dist/engine/engine.js";
import { binary } from "../binaries.ts";

initSync({ module: readFileSync("dist/engine/engine_bg.wasm") });

// One worker runs them all, so that the native runs are simulated once.
test.describe.configure({ mode: "default" });
let nativeRuns = "";

for (const rate of [30, 60, 62.2, 120, 144]) {
    test(`at ${rate} frames a second, wasm ends each run on the native state hash`, () => {
        nativeRuns ||= execFileSync(binary("sim"), ["traces"], { encoding: "utf8", maxBuffer: 1 << 28 });
        const traces = JSON.parse(nativeRuns);
        expect(traces.length).toBeGreaterThan(0);
        for (const { inputs, end, score, fingerprint } of traces) {
            const engine = new Engine(0, { keep() {} });
            let answer = "";
            for (let frame = 0, now = -1; Math.round(now * 1000) < Math.round(end * 1000); frame++) {
                now = (frame * 1000) / rate;
                const later = inputs.findIndex((input) => input.at > now);
                answer = engine.update(JSON.stringify({ now, inputs: inputs.splice(0, later < 0 ? Infinity : later) }));
            }
            expect(JSON.parse(answer)).toMatchObject({ score, result: { fingerprint } });
        }
    });
}

test("nonsense is refused with a reason, and the engine carries on", () => {
    const engine = new Engine(0, { keep() {} });
    const request = (now, input) => JSON.stringify({ now, inputs: [{ at: 0, input }] });
    expect(() => engine.update("{")).toThrow(/EOF/);
    expect(() => engine.update(request(Number.NaN, { action: "start" }))).toThrow(/invalid type/);
    expect(() => engine.update(request(1e300, { action: "start" }))).toThrow(/a time must be/);
    expect(() => engine.update(request(1, { action: "win" }))).toThrow(/unknown variant/);
    expect(JSON.parse(engine.update(request(1, { action: "start" }))).screen).toBe("playing");
});
