import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readSource, type Source } from "./sources.ts";

/** It lists the parts that are fetched when they are first wanted, each as `name: { code: () => import(…)`. */
const LIST = "components.ts";
/** The part that only the native app has. */
export const APP = "app";
const PART = /(\w+): \{\s*code: \(\) => import\("\.\/(.+?)"\)/g;
const LANGUAGE_FILE = /^base\/text\/..\.ts$/;

/** The text of every script and page under `root`, by its path there. The languages' own files spell every key. */
export function readPage(root: string): Map<string, string> {
    const files = readdirSync(root, { recursive: true, encoding: "utf8" }).map((file) => file.replaceAll("\\", "/"));
    const sources = files.filter((file) => /\.(ts|html)$/.test(file) && !LANGUAGE_FILE.test(file));
    return new Map(sources.map((file) => [file, readFileSync(join(root, file), "utf8")]));
}

/** For each part, the keys that it spells and that nothing outside the parts does. Two parts may share one. */
export function keysOfParts(page: Map<string, string>, keys: string[]): Map<string, string[]> {
    const sources = new Map([...page].map(([file, code]) => [file, readSource(file, code)]));
    const reach = (roots: string[]): Map<string, Source> => {
        const reached = new Map<string, Source>();
        const add = (file: string): void => {
            const source = sources.get(file);
            if (source) reached.set(file, source);
        };
        roots.forEach(add);
        for (const [file, { imports, fetches }] of reached)
            [...imports, ...(file === LIST ? [] : fetches.filter((one) => one !== `${APP}.ts`))].forEach(add);
        return reached;
    };
    const parts = [...(page.get(LIST) ?? "").matchAll(PART)].map(([, name = "", entry = ""]) => ({
        name,
        files: reach([entry]),
    }));
    if (page.has(`${APP}.ts`)) parts.push({ name: APP, files: reach([`${APP}.ts`]) });
    const outside = [...sources.keys()].filter((file) => !parts.some(({ files }) => files.has(file)));
    const kept = new Set(spelled(reach(outside), keys));
    return new Map(parts.map(({ name, files }) => [name, spelled(files, keys).filter((key) => !kept.has(key))]));
}

function spelled(files: Map<string, Source>, keys: string[]): string[] {
    const names = new Set([...files.values()].flatMap(({ names }) => names));
    const patterns = [...files.values()].flatMap(({ patterns }) => patterns);
    return keys.filter((key) => names.has(key) || patterns.some((pattern) => pattern.test(key)));
}
