import type { Plugin } from "vite";

/** Vite wraps each `import()` in this module's function, which fetches a failed file no second time. */
const VITES_HELPER = "\0vite/preload-helper.js";

/** Puts `file`'s `importLater` in its place, and has it told of every file that an import needs but the page's own. */
export function importLater(file: string): Plugin {
    const resolveDependencies = (wanted: string, needed: string[], { hostType }: { hostType: string }): string[] =>
        hostType === "html" ? needed : [...new Set([wanted, ...needed])].filter((name) => !/\/index-/.test(name));
    return {
        name: "import-later",
        apply: "build",
        enforce: "pre",
        config: () => ({ build: { modulePreload: { resolveDependencies } } }),
        load: (id) =>
            id === VITES_HELPER ? `export { importLater as __vitePreload } from ${JSON.stringify(file)};` : undefined,
    };
}
