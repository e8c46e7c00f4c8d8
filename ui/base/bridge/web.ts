import init, { Engine } from "#engine/engine.js";
import wasm from "#engine/engine_bg.wasm?url";
import type { Connect } from "./link.ts";
import { keep, keptReplays, onKeptElsewhere } from "./replays.ts";

declare global {
    interface Window {
        /** From tools/boot.ts. There is none on disk, or from a host that gives wasm the wrong type. */
        compiledEngine?: Promise<WebAssembly.Module | undefined>;
    }
}

function offer(name: string, file: Uint8Array<ArrayBuffer>): void {
    const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const connect: Connect = async (wake) => {
    await init({ module_or_path: (await window.compiledEngine) ?? wasm });
    /** Stored replays load in the background. */
    const reload = async (): Promise<void> => {
        const replays = await keptReplays();
        for (const [name, replay] of replays) engine.shelve(name, replay);
        if (replays.length > 0) wake();
    };
    const engine = new Engine(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0, { keep, offer, reload });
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
        giveFile: (kind, bytes) => engine.giveFile(kind, bytes),
    };
};
