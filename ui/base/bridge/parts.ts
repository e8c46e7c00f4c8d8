import type { Engine, InitOutput } from "#engine/engine.js";

/** The modules that the build has split off the engine. That of a mode is named by its key: `flap`, `catch-rush`. */
export class EngineParts {
    onAdded: ((part: string) => void) | undefined;
    private readonly missing: Set<string>;
    private readonly coming = new Map<string, Promise<void>>();
    /** A part imports the engine's memory and table, and functions by their slots in that table. */
    private readonly imports: WebAssembly.Imports;

    /** `main` is what the engine's own module exports. `bases` names every part, with those that it builds on. */
    constructor(
        private readonly engine: Engine,
        main: InitOutput,
        private readonly bases: Record<string, string[]>,
        private readonly read: (key: string) => Promise<WebAssembly.Module>,
    ) {
        const slots = new Proxy({}, { get: (_, slot) => main.table.get(Number(slot)) });
        this.imports = { main: { ...main }, slots };
        this.missing = new Set(Object.keys(bases));
        for (const key of this.missing) engine.setMissing(key, true);
    }

    /** Fetches whatever the engine lacks for a part or a mode, all side by side. After a failure it can be called again. */
    load(key: string): Promise<unknown> | undefined {
        const wanted = [...this.missing].filter((part) => key === part || key.startsWith(`${part}-`));
        for (const part of wanted) {
            if (this.coming.has(part)) continue;
            const coming = this.add(part).finally(() => this.coming.delete(part));
            this.coming.set(part, coming);
        }
        return wanted.length > 0 ? Promise.all(wanted.map((part) => this.coming.get(part))) : undefined;
    }

    /** Instantiating a part writes its functions and constants into the engine's table and memory. */
    private async add(part: string): Promise<void> {
        const bases = this.bases[part]?.map((base) => this.load(base)) ?? [];
        const [module] = await Promise.all([this.read(part), ...bases]);
        await WebAssembly.instantiate(module, this.imports);
        this.missing.delete(part);
        this.engine.setMissing(part, false);
        this.onAdded?.(part);
    }
}
