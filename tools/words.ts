import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { LANGUAGES } from "../ui/base/bridge/types.ts";
import type { LaterWords } from "../ui/base/text/translation.ts";
import { ENGLISH, type Named, readLanguages } from "./languages.ts";
import { APP, keysOfParts, readPage } from "./later-words.ts";

const ID = "virtual:words/";
/** The part that words the missions. */
const MISSIONS = "missions";

/**
 * Serves each language's file with the game's name in it. If `isSplit`, what only the parts of the page say is left out,
 * and is in a file for each part. What only the app says is then in none.
 */
export function words(root: string, isSplit: boolean): Plugin {
    const folder = normalizePath(join(root, "base/text"));
    const fileOf = (code: string): string => `${folder}/${code}.ts`;
    const write = async (): Promise<Map<string, string>> => {
        const parts = isSplit ? keysOfParts(readPage(root), Object.keys(ENGLISH.phrases)) : new Map();
        const modules = new Map<string, string>();
        for (const [code, translation] of await readLanguages(folder)) {
            const { kept, later } = split(translation, parts);
            const idOf = (part: string): string => `${ID}${part}-${code}`;
            const fetchers = [...later.keys()].map((part) => `${part}: () => import("${idOf(part)}")`);
            // English has its stages' captions in their own data.
            const file = JSON.stringify(code === "en" ? { ...kept, stages: undefined } : kept);
            modules.set(fileOf(code), `export default { ...${file}, later: {${fetchers}} };`);
            for (const [part, own] of later) modules.set(`\0${idOf(part)}`, `export default ${JSON.stringify(own)};`);
        }
        return modules;
    };
    let modules: ReturnType<typeof write> | undefined;
    return {
        name: "words",
        enforce: "pre",
        resolveId: (id) => (id.startsWith(ID) ? `\0${id}` : undefined),
        watchChange() {
            modules = undefined;
        },
        async load(id) {
            if (!id.startsWith(`\0${ID}`) && !LANGUAGES.some((code) => id === fileOf(code))) return undefined;
            modules ??= write();
            return (await modules).get(id);
        },
    };
}

function split(whole: Named, parts: Map<string, string[]>): { kept: object; later: Map<string, LaterWords> } {
    const only = (isWanted: (key: string) => boolean): Record<string, string> =>
        Object.fromEntries(Object.entries(whole.phrases).filter(([key]) => isWanted(key)));
    const later = new Map<string, LaterWords>();
    for (const [part, keys] of parts) {
        if (part === APP) continue;
        const missions = part === MISSIONS ? whole.missions : undefined;
        if (missions || keys.length > 0) later.set(part, { phrases: only((key) => keys.includes(key)), missions });
    }
    const moved = new Set([...parts.values()].flat());
    const missions = later.has(MISSIONS) ? undefined : whole.missions;
    return { kept: { ...whole, phrases: only((key) => !moved.has(key)), missions }, later };
}
