import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { create, type Font } from "fontkit";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { lettersOf, readLanguages } from "./languages.ts";

const range = (first: number, last: number): string =>
    String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const LATIN = `${range(0x20, 0x7e)}\u00a0×−–—…’«»·“”„¡¿${range(0xc0, 0xd6)}${range(0xd8, 0xff)}ıŒœ`;
/** No first screen has these, in any language. */
const RARE = "#$&*<=>@[\\]^_`{|}~©ªºÆÐØÞæðøþ";

/** Each with the package's file that it is cut from. theme.css has their ranges. */
const SUBSETS = {
    latin: ["latin", [...LATIN].filter((sign) => !RARE.includes(sign)).join("")],
    rare: ["latin", RARE],
    signs: ["latin", "\u00a0 !%+,-./0123456789:?«·»×−"],
    turkish: ["latin-ext", "ĞğİŞş"],
    cyrillic: ["cyrillic", `${range(0x410, 0x44f)}Ёё`],
} as const;

/** Of the layout features only kerning is used, and lettering this heavy needs no hints. */
const OPTIONS = { targetFormat: "woff2" as const, keepFeatures: ["kern"], noHinting: true };

/** Writes Nunito, cut down, for the style sheet to pick up. It fails if a language lacks a phrase or a glyph. */
export function font(folder: string, texts: string): Plugin {
    return {
        name: "font",
        async buildStart() {
            mkdirSync(folder, { recursive: true });
            const glyphs = new Set<number>();
            for (const [name, [source, text]] of Object.entries(SUBSETS)) {
                const file = `@fontsource/nunito/files/nunito-${source}-800-normal.woff2`;
                const cut = await subsetFont(readFileSync(createRequire(import.meta.url).resolve(file)), text, OPTIONS);
                writeFileSync(join(folder, `${name}.woff2`), cut);
                for (const point of (create(cut) as Font).characterSet) glyphs.add(point);
            }
            for (const [code, translation] of await readLanguages(texts)) {
                const missing = missingGlyphs(lettersOf(code, translation), glyphs);
                if (missing) throw new Error(`${code}.ts needs glyphs that tools/font.ts does not cut: ${missing}`);
            }
        },
    };
}

/** Letters that make a browser fetch the subsets that this text is written in. A Latin name in Russian does not count. */
export function sampleOf(text: string): string {
    return [" 0", text[0], [...text].find((sign) => SUBSETS.turkish[1].includes(sign))].join("");
}

/** A space of any width needs none. */
export function missingGlyphs(text: string, glyphs: Set<number>): string {
    return [...new Set(text.replace(/\s/g, ""))].filter((sign) => !glyphs.has(sign.codePointAt(0) ?? 0)).join("");
}
