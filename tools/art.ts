import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { optimize } from "svgo";
import type { Plugin } from "vite";
import * as bindings from "../ui/bridge/types.ts";

const require = createRequire(import.meta.url);
const PREFIX = "virtual:art/";
/** The blue square behind ▶️ and its kin. Our buttons bring their own. */
const KEYCAP = /<path fill="#00a6ed" d="M2 6a4[^>]*>|<rect width="28" height="28" x="2" y="2" fill="#00a6ed"[^>]*>/;

/** Made of whole circles, which rounding would put off centre. */
const ROUND = /[🎯⚙🌙🌓🙂😂😎😍😜😠😱😢😵😖😋😴]/u;

/** What comes with the page. Any other pack is named after its folder. */
const MAIN = { sources: ["index.html", "games.ts", "menus", "catch"], game: "catch" };
/** The second look has everything that can be in play. */
const TWEMOJI = { sources: ["catch", "flap", "world"], game: "catch" };

/**
 * Serves `virtual:art/NAME`: a pack's pictures by character, cut from an emoji package. A pack holds every
 * emoji written in its sources, and those that the engine lists as NAME_EMOJI.
 */
export function art(root: string): Plugin {
    return {
        name: "art",
        resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
        load(id) {
            if (!id.startsWith(`\0${PREFIX}`)) return undefined;
            const name = id.slice(PREFIX.length + 1);
            const { sources, game } = { main: MAIN, twemoji: TWEMOJI }[name] ?? { sources: [name], game: name };
            const set = name === "twemoji" ? "twemoji" : "fluent-emoji-flat";
            const listed: unknown = Object.entries(bindings).find(
                ([key]) => key === `${game.toUpperCase()}_EMOJI`,
            )?.[1];
            const written = sources.flatMap((source) => emojiIn(join(root, source)));
            const wanted = new Set([...written, ...(Array.isArray(listed) ? listed : [])]);
            return `export default ${JSON.stringify(Object.fromEntries([...wanted].map((one) => [one, picture(one, set)])))};`;
        },
    };
}

function emojiIn(path: string): string[] {
    if (statSync(path).isDirectory()) return readdirSync(path).flatMap((name) => emojiIn(join(path, name)));
    return readFileSync(path, "utf8").match(/\p{RGI_Emoji}/gv) ?? [];
}

/** The inside of its SVG. */
function picture(emoji: string, set: string): string {
    const names: Record<string, string> = require(`@iconify-json/${set}/chars.json`);
    const { icons }: { icons: Record<string, { body: string }> } = require(`@iconify-json/${set}/icons.json`);
    const codes = [...emoji].map((character) => character.codePointAt(0)?.toString(16));
    const name = names[codes.join("-")] ?? names[codes.filter((code) => code !== "fe0f").join("-")];
    const body = icons[name ?? ""]?.body;
    if (!body) throw new Error(`${set} has no picture of ${emoji}`);
    // A tenth of a unit is a third of a percent of the picture. Rounding to it takes a third off the download.
    const svg = `<svg>${body.replace(KEYCAP, "")}</svg>`;
    const { data } = optimize(svg, {
        plugins: [
            {
                name: "convertPathData",
                params: {
                    floatPrecision: set !== "twemoji" && ROUND.test(emoji) ? 2 : 1,
                    makeArcs: { threshold: 0, tolerance: 0 },
                },
            },
        ],
    });
    return data.slice("<svg>".length, -"</svg>".length).replaceAll('"', "'");
}
