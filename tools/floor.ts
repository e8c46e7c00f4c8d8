// Holds the web build to the oldest browsers that the README names, by MDN's compatibility data.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import type { Plugin } from "vite";
import { featuresWhere, findUsedBeyond } from "./floor-wasm.ts";

/**
 * The wasm that rustc emits sets the first two. It uses reference types, which came with Chrome 96. Safari has those,
 * bulk memory and the conversions of floats that do not trap only from 15.1.
 */
export const FLOOR = { chrome: 96, safari: 15.1, firefox: 100 } as const;
type Floor = Record<keyof typeof FLOOR, number>;

const compatData = (): CompatData => createRequire(import.meta.url)("@mdn/browser-compat-data");

const LOOKED_FOR_FIRST = [
    ...[".adoptedStyleSheets", ".getCoalescedEvents", ".globalPrivacyControl", ".persist", ".share"],
    ...[".storage", ".userActivation", ".vibrate", ".wakeLock", "BroadcastChannel", "OffscreenCanvas"],
];
/** A browser without one draws a little less finely. The two selectors only ever stand where nothing else falls with them. */
const HARMLESS_IF_MISSING = [
    ...[".imageSmoothingQuality", "contain:", "forced-color-adjust:", "overscroll-behavior:"],
    ...["scrollbar-color:", "scrollbar-width:", ":focus-visible", ":has"],
    ...["resize:", "user-select:all"],
];
/** Built code has no types, so a member is known by its name alone. The type checker's `lib` guards `.at` and the like. */
const OUR_OWN_NAMES = [
    ...[".address", ".animation", ".at", ".badge", ".command", ".connection", ".detached", ".dispose"],
    ...[".drop", ".icon", ".in", ".loading", ".number", ".percent", ".region", ".show"],
];
const EXCUSED = new Set([...LOOKED_FOR_FIRST, ...HARMLESS_IF_MISSING, ...OUR_OWN_NAMES]);

/** In a regular expression. The build lowers other syntax, but this it only turns into an error at run time. */
const LOOKBEHIND = ["(?<=", "(?<!"];

/**
 * By how it is written: `.name` for a member and `Name` for a global, and in CSS `property:`, `property:keyword`,
 * `:name`, `@name` or `name(`.
 */
function tooNew(): Set<string> {
    const data = compatData();
    const [old, recent] = [new Set<string>(), new Set<string>()];
    const note = (name: string, feature: Identifier, mayHavePrefix = false): void => {
        const { __compat } = feature;
        if (__compat?.status?.experimental || __compat?.status?.standard_track === false) return;
        if (__compat) (isAt(FLOOR, feature, mayHavePrefix) ? old : recent).add(name);
    };
    const parts = (parent: Identifier | undefined): [string, Identifier][] =>
        Object.entries(parent ?? {}).filter(([name]) => name !== "__compat") as [string, Identifier][];
    for (const [name, type] of [...parts(data.api), ...parts(data.javascript.builtins)]) {
        note(name, type);
        // A member of a type that is itself too new can be reached only through something that is caught, or by a tag.
        if (!isAt(FLOOR, type) && !/^HTML\w+Element$/.test(name)) continue;
        for (const [member, feature] of parts(type)) note(`.${member.replace(/_static$/, "")}`, feature);
    }
    for (const [, feature] of parts(data.javascript.regular_expressions).filter(([name]) => /lookbehind/.test(name))) {
        for (const opening of LOOKBEHIND) note(opening, feature);
    }
    // The build adds the prefixes of CSS, and not those of a script.
    for (const [name, property] of parts(data.css.properties)) {
        note(`${name}:`, property, true);
        // An iPhone has no cursor to give a shape to.
        if (name === "cursor" || !isAt(FLOOR, property, true)) continue;
        for (const [keyword, feature] of parts(property)) note(`${name}:${keyword}`, feature, true);
    }
    for (const [name, feature] of parts(data.css.selectors)) note(`:${name}`, feature, true);
    for (const [name, feature] of parts(data.css["at-rules"])) note(`@${name}`, feature, true);
    for (const [name, feature] of [data.css.types, data.css.types?.color].flatMap(parts))
        note(`${name}(`, feature, true);
    const sides = (box: string): string[] => ["w", "h", "i", "b", "min", "max"].map((side) => box + side);
    const units = [...["cq", "dv", "sv", "lv"].flatMap(sides), "lh", "rlh", "cap", "ic"];
    return new Set([...[...recent].filter((name) => !old.has(name)), ...units.map((unit) => `0${unit}`)]);
}

/** Safari's floor is also that of the iPhone, which lacks some of what the Mac has. */
function isAt(floor: Floor, { __compat }: Identifier, mayHavePrefix = false): boolean {
    return Object.entries({ ...floor, safari_ios: floor.safari }).every(([browser, oldest]) =>
        [__compat?.support[browser as BrowserName] ?? []]
            .flat()
            .filter(({ flags, prefix, alternative_name }) => !flags && (mayHavePrefix || !(prefix ?? alternative_name)))
            .some(({ version_added: since }) => Number(String(since).replace("≤", "")) <= oldest),
    );
}

function namesInScript(text: string): string[] {
    const member = /(?<!\.)\.[a-zA-Z]\w*/;
    const global = /(?<![\w$'"`]|(?<!\.)\.)[A-Za-z]\w{4,}(?=[(.])|(?<=\b(?:new|instanceof|extends) )[A-Z]\w{3,}/;
    return text.match(new RegExp(`${member.source}|${global.source}|\\(\\?<[=!]`, "g")) ?? [];
}

function namesInStyles(text: string): string[] {
    const names = text.match(/(?<=[{;])[a-z-]+:|:[a-z-]+|@[a-z-]+|[a-z-]+\(|(?<=\d)[a-z]+\b/g) ?? [];
    const keywords = text.match(/(?<=[{;])[a-z-]+:[a-z-]+(?=[;}!])/g) ?? [];
    return [...names.map((name) => (/^\w+$/.test(name) ? `0${name}` : name)), ...keywords];
}

/** The features in a built script or style sheet that some browser at the floor lacks. */
export function findTooNew(file: string, text: string, known: Set<string> = tooNew()): string[] {
    const names = file.endsWith(".css") ? namesInStyles(text) : namesInScript(text);
    return [...new Set(names)].filter((name) => known.has(name) && !EXCUSED.has(name));
}

/** The features of WebAssembly that every browser at this floor has. */
export function wasmFeaturesAt(floor: Floor): string[] {
    return featuresWhere(compatData(), (feature) => isAt(floor, feature));
}

/** Reading the engine takes a second, so the file `passed` remembers the last one that had no fault. */
async function faultsInWasm(modules: [name: string, wasm: Uint8Array][], passed: string): Promise<string[]> {
    const allowed = wasmFeaturesAt(FLOOR);
    const digest = modules.reduce((hash, [, wasm]) => hash.update(wasm), createHash("sha256").update(String(allowed)));
    const mark = digest.digest("hex");
    if (existsSync(passed) && readFileSync(passed, "utf8") === mark) return [];
    const faults = [];
    for (const [name, wasm] of modules) faults.push(...describe(name, await findUsedBeyond(allowed, wasm)));
    if (faults.length === 0) writeFileSync(passed, mark);
    return faults;
}

function describe(file: string, found: string[]): string[] {
    return found.length > 0 ? [`${file}: ${[...new Set(found)].join(" ")}`] : [];
}

/** `passed` is a file in which the check keeps a note between builds. */
export function floor(passed: string): Plugin {
    return {
        name: "floor",
        async writeBundle(_, bundle) {
            const files = Object.values(bundle).sort((a, b) => a.fileName.localeCompare(b.fileName));
            const named = (pattern: RegExp): [string, Buffer][] =>
                files
                    .filter(({ fileName }) => pattern.test(fileName))
                    .map((file) => [file.fileName, Buffer.from(file.type === "chunk" ? file.code : file.source)]);
            const known = tooNew();
            const faults = [
                ...named(/\.(js|css)$/).flatMap(([name, text]) => describe(name, findTooNew(name, `${text}`, known))),
                ...(await faultsInWasm(named(/\.wasm$/), passed)),
            ];
            if (faults.length > 0) throw new Error(`too new for ${JSON.stringify(FLOOR)}:\n${faults.join("\n")}`);
        },
    };
}
