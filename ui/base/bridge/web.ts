import init, { Engine } from "#engine/engine.js";
import wasm from "#engine/engine_bg.wasm?url";
import { FILES, keptReplays } from "./files.ts";
import type { Connect } from "./link.ts";

export const connect: Connect = async (wake) => {
    const kept = keptReplays();
    await init({ module_or_path: wasm });
    const engine = new Engine(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0, FILES);
    // Stored replays load in the background.
    void kept.then((replays) => {
        for (const [name, replay] of replays) engine.shelve(name, replay);
        if (replays.length > 0) wake();
    });
    return (request) => JSON.parse(engine.update(JSON.stringify(request)));
};
