// The page's layers are base ← features ← the files at the top of ui/, and biome.json enforces them. These tests need
// no browser: they add files to a copy of ui/ and lint it.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { packEmoji } from "../../tools/art.ts";

const CYCLE = "noImportCycles";
const LAYER = "noRestrictedImports";

/** A file in ui/, its text, and the rule that must refuse it, if any. The folder `novel` stands for a new feature. */
const PLANTED: [file: string, source: string, rule?: string][] = [
    ["novel/cycle-a.ts", 'import "./cycle-b.ts";', CYCLE],
    ["novel/cycle-b.ts", 'import "./cycle-a.ts";', CYCLE],
    ["novel/type-cycle-a.ts", 'import type { B } from "./type-cycle-b.ts"; export type A = B[];', CYCLE],
    ["novel/type-cycle-b.ts", 'import type { A } from "./type-cycle-a.ts"; export type B = { a: A };', CYCLE],
    ["novel/lazy-cycle-a.ts", 'await import("./lazy-cycle-b.ts");', CYCLE],
    ["novel/lazy-cycle-b.ts", 'import "./lazy-cycle-a.ts";', CYCLE],

    ["base/up.ts", 'import "../flap/stage.ts";', LAYER],
    ["base/text/up-for-a-type.ts", 'import type { Hud } from "../../world/hud.ts";', LAYER],
    ["base/art/up-lazily.ts", 'await import("../../flap/stage.ts");', LAYER],
    ["novel/up.ts", 'import { GAMES } from "../games.ts";', LAYER],
    ["novel/sideways.ts", 'export { CatchStage } from "../catch/stage.ts";', LAYER],
    ["novel/sideways-for-css.ts", 'import "../flap/flap.css";', LAYER],
    ["catch/novel/sideways.ts", 'import "../../flap/stage.ts";', LAYER],
    ["catch/novel/deep/sideways.ts", 'import "../../../flap/stage.ts";', LAYER],

    ["novel/allowed.ts", 'import "../base/dom.ts"; import "../base/text/text.ts";'],
    ["catch/novel/allowed.ts", 'import "../../base/dom.ts"; import "../playfield.ts";'],
    ["catch/novel/deep/allowed.ts", 'import "../../../base/dom.ts"; import "../../playfield.ts";'],
];

let copy = "";

test.beforeEach(() => {
    copy = mkdtempSync(join(tmpdir(), "layers-"));
    for (const name of ["ui", "biome.json", "package.json"]) cpSync(name, join(copy, name), { recursive: true });
});

test.afterEach(() => rmSync(copy, { recursive: true }));

function plant(file: string, source: string): void {
    const path = join(copy, "ui", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
}

test("the linter refuses a cycle, an upward import and a sideways import, and nothing else", () => {
    for (const [file, source] of PLANTED) plant(file, source);
    const biome = resolve("node_modules/@biomejs/biome/bin/biome");
    const options = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
    const { stdout } = spawnSync(process.execPath, [biome, "lint", ...options], { cwd: copy, encoding: "utf8" });
    const errors = stdout
        .replaceAll("\\", "/")
        .matchAll(/^::error title=lint\/\w+\/(\w+),file=(?:[^,]*\/)?ui\/([^,]+)/gm);
    const refused = [...errors].map(([, rule, file]) => `${file}: ${rule}`);
    const expected = PLANTED.filter(([, , rule]) => rule).map(([file, , rule]) => `${file}: ${rule}`);
    expect(refused.sort()).toEqual(expected.sort());
});

test("a mode's folder has its own art pack, and only the emoji of its mode.ts come with the page", () => {
    const pack = (name: string): string[] => packEmoji(join(copy, "ui"), name);
    const [main, flap] = [pack("main"), pack("flap")];
    plant("catch/novel/mode.ts", '"🦩"');
    plant("catch/novel/stage.ts", '"🦚"');
    plant("flap/novel/mode.ts", '"🦜"');
    plant("flap/novel/stage.ts", '"🦢"');
    expect(pack("main").sort()).toEqual([...main, "🦩", "🦜"].sort());
    expect(pack("flap")).toEqual(flap);
    expect(pack("catch/novel")).toEqual(["🦚"]);
    expect(pack("flap/novel")).toEqual(["🦢"]);
    expect(pack("twemoji")).toEqual(expect.arrayContaining(["🦚", "🦢"]));
});
