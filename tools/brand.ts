import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import written from "../brand.json" with { type: "json" };
import { LANGUAGES } from "../ui/base/bridge/types.ts";

/** What the publisher has set in brand.json. */
export interface Brand {
    /** By language. One that has none takes the English. */
    name: { en: string } & Record<string, string>;
    site: string | null;
    /** As `GAME-MODE`. */
    firstMode: string;
    /** A square SVG, by its path in the repository. */
    icon: string;
    publisher: string | null;
    contact: string | null;
    /** The address of the desktop app's latest.json, and the public key from `tauri signer generate`. */
    updates: { address: string; key: string } | null;
}

export const BRAND: Brand = written;

export const nameIn = (language: string): string => BRAND.name[language] ?? BRAND.name.en;

/** In characters. The home shows a longer name in smaller letters, and the longest in the smallest that may be used. */
const [FULL_SIZE_NAME, LONGEST_NAME] = [13, 20];
/** The phones' icons are cut from the picture by these coordinates. */
const ICON_BOX = 'viewBox="0 0 512 512"';
/** No name holds a sign that HTML, JSON or a file's name would have to escape, but for `&`. */
const NAME = new RegExp(`^(?! )[^\\p{C}<>"\\\\/:*?|{}]{1,${LONGEST_NAME}}(?<! )$`, "u");

export function findBrandFaults(root: string, brand: Brand): string[] {
    const { name, site, firstMode, icon, publisher, contact, updates, ...unknown } = brand;
    const checks: (readonly [holds: boolean, fault: string])[] = [
        ...Object.keys(unknown).map((key) => [false, `${key} is not a setting`] as const),
        [name?.en !== undefined, "name needs at least an English one, as name.en"],
        ...Object.entries(name ?? {}).flatMap(([code, text]) => [
            [LANGUAGES.some((known) => known === code), `name.${code} is in none of the game's languages`] as const,
            [
                typeof text === "string" && NAME.test(text),
                `name.${code} must have 1 to ${LONGEST_NAME} characters, none of <>"\\/:*?|{}`,
            ] as const,
        ]),
        [site === null || isFolderAddress(site), "site must be null, or look like https://example.org/ with its slash"],
        [
            /^[a-z]+-[a-z]+$/.test(firstMode) && existsSync(join(root, "ui/games", ...firstMode.split("-"), "mode.ts")),
            "firstMode must name a game and one of its modes, such as catch-classic or flap-trek",
        ],
        [/^[\w/.-]+\.svg$/.test(icon) && isIcon(join(root, icon)), `icon must be the path of an SVG with ${ICON_BOX}`],
        [publisher === null || /^\P{C}+$/u.test(publisher ?? ""), "publisher must be null, or a name"],
        [
            contact === null || /^[\w.+-]+@[\w-]+(\.[\w-]+)+$/.test(contact),
            "contact must be null, or an e-mail address",
        ],
        [
            !updates || String(Object.keys(updates).sort()) === "address,key",
            "updates must be null, or have both an address and a key",
        ],
        [
            !updates || isFileAddress(updates.address),
            "updates.address must look like https://example.org/latest.json, with no query and no {{variable}}",
        ],
        [!updates || isPublicKey(updates.key), "updates.key must be all that is in the signer's .pub file"],
    ];
    return checks.filter(([holds]) => !holds).map(([, fault]) => fault);
}

function isIcon(file: string): boolean {
    return existsSync(file) && readFileSync(file, "utf8").includes(ICON_BOX);
}

function isPlainAddress(text: string): boolean {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    return url?.protocol === "https:" && text === url.origin + url.pathname;
}

const isFolderAddress = (text: string): boolean => isPlainAddress(text) && text.endsWith("/");
const isFileAddress = (text: string): boolean => isPlainAddress(text) && !text.endsWith("/");

/** Minisign's file in base64: a comment, and then 42 bytes that begin with the algorithm's name. */
function isPublicKey(text: string): boolean {
    const file = Buffer.from(String(text), "base64");
    return file.toString("base64") === text && /^untrusted comment: .*\nRW[Q-T][A-Za-z\d+/]{53}\n?$/.test(String(file));
}

/** Checks brand.json, and gives the page its title, its icon and the site's address. */
export function brand(root: string): Plugin {
    const faults = findBrandFaults(root, BRAND);
    if (faults.length > 0) throw new Error(`brand.json: ${faults.join("; ")}`);
    const scale = FULL_SIZE_NAME / Math.max(...Object.values(BRAND.name).map(({ length }) => length));
    return {
        name: "brand",
        enforce: "pre",
        transform: {
            filter: { id: /\/ui\/style\.css/ },
            handler: (sheet) => (scale < 1 ? `${sheet}\n:root { --name-scale: ${scale.toFixed(2)}; }` : undefined),
        },
        config: () => ({ define: { "import.meta.env.SITE": JSON.stringify(BRAND.site) } }),
        transformIndexHtml: {
            order: "pre",
            handler: (page) =>
                page
                    .replace("{name}", () => BRAND.name.en.replaceAll("&", "&amp;"))
                    .replace("{icon}", `../${BRAND.icon}`),
        },
    };
}
