import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const range = (first: number, last: number): string =>
    String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const SUBSETS = {
    latin: `${range(0x20, 0x7e)}\u00a0©×−–—…’«»·`,
    cyrillic: `${range(0x410, 0x44f)}Ёё`,
};

/** Of the layout features only kerning is used, and lettering this heavy needs no hints. */
const OPTIONS = { targetFormat: "woff2" as const, keepFeatures: ["kern"], noHinting: true };

/** Writes Nunito, cut down to English and Russian, for the style sheet to pick up. */
export function font(folder: string): Plugin {
    return {
        name: "font",
        async buildStart() {
            mkdirSync(folder, { recursive: true });
            for (const [name, text] of Object.entries(SUBSETS)) {
                const file = `@fontsource/nunito/files/nunito-${name}-800-normal.woff2`;
                const whole = readFileSync(createRequire(import.meta.url).resolve(file));
                writeFileSync(join(folder, `${name}.woff2`), await subsetFont(whole, text, OPTIONS));
            }
        },
    };
}
