import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";

interface Pack {
    emoji: readonly string[];
    /** Files and folders under ui/. */
    sources: readonly string[];
}

const require = createRequire(import.meta.url);
const PREFIX = "virtual:art/";
/** The blue square behind ▶️ and its kin. Our buttons bring their own. */
const KEYCAP = /<path fill="#00a6ed" d="M2 6a4[^>]*>|<rect width="28" height="28" x="2" y="2" fill="#00a6ed"[^>]*>/;

/** Serves `virtual:art/NAME`: a pack's pictures by character, cut from the Fluent Emoji package. */
export function art(root: string, packs: Record<string, Pack>): Plugin {
    return {
        name: "art",
        resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
        load(id) {
            const pack = id.startsWith(`\0${PREFIX}`) ? packs[id.slice(PREFIX.length + 1)] : undefined;
            if (!pack) return undefined;
            const written = pack.sources.flatMap((source) => emojiIn(join(root, source)));
            const pictures = [...new Set([...pack.emoji, ...written])].map((emoji) => [emoji, picture(emoji)]);
            return `export default ${JSON.stringify(Object.fromEntries(pictures))};`;
        },
    };
}

function emojiIn(path: string): string[] {
    if (statSync(path).isDirectory()) return readdirSync(path).flatMap((name) => emojiIn(join(path, name)));
    return readFileSync(path, "utf8").match(/\p{RGI_Emoji}/gv) ?? [];
}

/** The inside of an SVG whose view box is 32 by 32. */
function picture(emoji: string): string {
    const names: Record<string, string> = require("@iconify-json/fluent-emoji-flat/chars.json");
    const {
        icons,
    }: { icons: Record<string, { body: string }> } = require("@iconify-json/fluent-emoji-flat/icons.json");
    const codes = [...emoji].map((character) => character.codePointAt(0)?.toString(16));
    const name = names[codes.join("-")] ?? names[codes.filter((code) => code !== "fe0f").join("-")];
    const body = icons[name ?? ""]?.body;
    if (!body) throw new Error(`Fluent Emoji has no picture of ${emoji}`);
    return body.replace(KEYCAP, "").replaceAll('"', "'");
}
