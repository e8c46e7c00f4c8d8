import type { Engine } from "#engine/engine.js";

/** The modules that the build has split off the engine. Each is named by the key of its mode: `flap`, `catch-rush`. */
export class EngineParts {
    private readonly missing: Set<string>;
    private readonly coming = new Map<string, Promise<void>>();

    /** `main` is what the engine's own module exports. */
    constructor(
        private readonly engine: Engine,
        private readonly main: object,
        keys: string[],
        private readonly read: (key: string) => Promise<BufferSource>,
    ) {
        this.missing = new Set(keys);
        for (const key of keys) engine.setMissing(key, true);
    }

    /** Fetches a mode's part and its game's, if the engine lacks either. After a failure it can be called again. */
    load(key: string): Promise<unknown> | undefined {
        const wanted = [...this.missing].filter((part) => key === part || key.startsWith(`${part}-`));
        for (const part of wanted.filter((part) => !this.coming.has(part))) {
            this.coming.set(
                part,
                this.add(part).finally(() => this.coming.delete(part)),
            );
        }
        return wanted.length > 0 ? Promise.all(wanted.map((part) => this.coming.get(part))) : undefined;
    }

    /** Instantiating a part writes its functions and constants into the engine's table and memory. */
    private async add(part: string): Promise<void> {
        await WebAssembly.instantiate(await this.read(part), { main: this.main as WebAssembly.ModuleImports });
        this.missing.delete(part);
        this.engine.setMissing(part, false);
    }
}
