import init, { Engine } from "#engine/engine.js";
import wasm from "#engine/engine_bg.wasm?url";
import type { Connect } from "./link.ts";

export const connect: Connect = async () => {
    await init({ module_or_path: wasm });
    const engine = new Engine(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
    return (request) => JSON.parse(engine.update(JSON.stringify(request)));
};
