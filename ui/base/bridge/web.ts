import init, { Engine, modeOfReplay } from "#engine/engine.js";
import wasm from "#engine/engine_bg.wasm?url";
import type { Connect } from "./link.ts";
import { EngineParts } from "./parts.ts";
import { keep, keptReplays, onKeptElsewhere } from "./replays.ts";

declare global {
    interface Window {
        /** From tools/boot.ts. There is none on disk, or from a host that gives wasm the wrong type. */
        compiledEngine?: Promise<WebAssembly.Module | undefined>;
    }
}

const PART_FILES = import.meta.glob<string>("#engine/parts/*.wasm", { eager: true, query: "?url", import: "default" });
const PARTS = new Map(Object.entries(PART_FILES).map(([path, url]) => [path.replace(/.*\/|\.wasm$/g, ""), url]));

async function fetchPart(key: string): Promise<ArrayBuffer> {
    return (await fetch(PARTS.get(key) ?? "")).arrayBuffer();
}

function offer(name: string, file: Uint8Array<ArrayBuffer>): void {
    const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const connect: Connect = async (wake) => {
    const main = await init({ module_or_path: (await window.compiledEngine) ?? wasm });
    /** Stored replays load in the background. */
    const reload = async (): Promise<void> => {
        const replays = await keptReplays();
        for (const [name, replay] of replays) engine.shelve(name, replay);
        if (replays.length > 0) wake();
    };
    const engine = new Engine(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0, { keep, offer, reload });
    const parts = new EngineParts(engine, main, [...PARTS.keys()], fetchPart);
    const show = (): void => {
        engine.show();
        void reload();
        wake();
    };
    document.addEventListener("visibilitychange", () => (document.hidden ? engine.hide() : show()));
    // A page that the browser keeps for Back may yet resume its run.
    addEventListener("pagehide", ({ persisted }) => (persisted ? engine.hide() : engine.close()));
    addEventListener("storage", () => {
        if (document.hidden) return;
        engine.refresh();
        wake();
    });
    onKeptElsewhere(() => document.hidden || reload());
    if (document.hidden) void reload();
    else requestAnimationFrame(() => setTimeout(show));
    return {
        update: (request) => JSON.parse(engine.update(JSON.stringify(request))),
        async giveFile(kind, bytes) {
            const key = kind === "replay" && modeOfReplay(bytes);
            // If its code does not come, the engine says so.
            if (key) await parts.load(key)?.catch(console.debug);
            engine.giveFile(kind, bytes);
        },
        loadMode: (key) => parts.load(key),
    };
};
