import { Arcade } from "../browser/arcade.ts";
import { autopilot, installProbe } from "../probe.ts";
import { GAMES, median, report, sleep, test } from "./bench.ts";

const MINUTES = 30;

test.use({ deviceScaleFactor: 1, viewport: { width: 320, height: 400 } });

/** Runs in the page. */
function catchTheWasmMemory() {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
        const loaded = await instantiate(...args);
        window.wasmMemory ??= loaded.exports.memory;
        return loaded;
    };
}

async function watch(browser, site, game) {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.addInitScript(catchTheWasmMemory);
    await page.addInitScript(installProbe);
    await new Arcade(page, site).open(`?game=${game}`);
    await page.evaluate(autopilot);
    const devtools = await page.context().newCDPSession(page);
    const samples = [];
    for (let minute = 1; minute <= MINUTES; minute++) {
        await sleep(60_000);
        await devtools.send("HeapProfiler.collectGarbage");
        const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
        const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
        const [wasm, calls] = await page.evaluate(() => [wasmMemory.buffer.byteLength, probe.calls]);
        samples.push({
            heap: (usedSize + embedderHeapUsedSize) / 1e6,
            wasm: wasm / 1e6,
            nodes,
            listeners: jsEventListeners,
            calls,
        });
    }
    const course = (figure, digits) =>
        [5, 15, 25]
            .map((from) => median(samples.slice(from, from + 5).map((sample) => sample[figure])).toFixed(digits))
            .join(", ");
    report(
        game,
        `heap ${course("heap", 1)} MB`,
        `wasm ${course("wasm", 1)} MB`,
        `nodes ${course("nodes", 0)}`,
        `listeners ${course("listeners", 0)}`,
        `${samples.at(-1).calls} engine calls`,
        `${errors.length} errors`,
    );
    await page.close();
}

test("memory in minutes 6 to 10, 16 to 20 and 26 to 30 of play", async ({ browser, site }) => {
    test.setTimeout(2 * MINUTES * 60_000);
    await Promise.all(GAMES.map((game) => watch(browser, site, game)));
});
