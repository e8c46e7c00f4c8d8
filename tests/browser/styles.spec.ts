// These tests need no browser. They give the build's check of the styles a small page, and then spoil one sheet of it.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { findLeaks, styles } from "../../tools/styles/check.ts";

const PAGE = {
    "index.html": '<div id="over"><p class="final shared"></p><p class="kicker"></p><p id="spoken"></p></div>',
    "style.css": '@import "base/base.css";',
    "rest.css": '@import "screens/result/result.css";',
    "base/base.css": ":root { --ink: #000 } button, .card { color: red } @keyframes bob { to { top: 0 } }",
    "screens/result/card.ts": 'find("#over")',
    "screens/result/result.css": "#over { --gap: 1px; .final, .kicker { top: 0 } }",
    "screens/album/album.ts": 'create("ul", "album unstyled")',
    "screens/album/album.css": ".album { gap: var(--space); li { top: 0 } }",
    "games/catch/field.ts": 'create("i", "flight"); create("i", "burst")',
    "games/catch/field.css": ".flight { top: 0 } @keyframes poke { to { top: 0 } }",
    "games/catch/classic/mode.ts": "",
    "games/catch/rush/mode.ts":
        'find("#over").append(create("i", "stroke")); say("trail album unstyled spoken giving")',
    "games/catch/journey/mode.ts": 'create("div", "trail")',
    "games/catch/journey/map.css": ".trail { top: 0 } @keyframes blow { to { top: 0 } }",
    "games/flap/classic/mode.ts": "",
};

const [CATCH, CLASSIC, RUSH, RESULT] = ["games/catch", "games/catch/classic", "games/catch/rush", "screens/result"];

/** A folder, a sheet that is added to it, and what the message about that sheet must say. */
const REFUSED = [
    [RUSH, ".trail { top: 0 }", ".trail is used in games/catch/journey"],
    [RUSH, ".unstyled { top: 0 }", ".unstyled is used in screens/album"],
    [RUSH, ".card { top: 0 }", "Nest it under a class or id that only games/catch/rush writes"],
    [RUSH, ".unwritten { top: 0 }", "no name of its own"],
    [RUSH, "#spoken { top: 0 }", "no name of its own"],
    [RUSH, "#over .kicker { top: 0 }", "no name of its own"],
    [RUSH, "li { top: 0 }", "no name of its own"],
    [RUSH, "* { top: 0 }", "no name of its own"],
    [RUSH, "[data-stage] { top: 0 }", "no name of its own"],
    [RUSH, '[class~="trail"] { top: 0 }', "no name of its own"],
    [RUSH, ".stroke, li { top: 0 }", "`li` has no name"],
    [RUSH, ":is(.stroke, li) { top: 0 }", "no name of its own"],
    [RUSH, "li:not(.stroke) { top: 0 }", "no name of its own"],
    [RUSH, "div:has(.stroke) { top: 0 }", "no name of its own"],
    [RUSH, "@media (hover: hover) { li { top: 0 } }", "no name of its own"],
    [RUSH, "li { @media (hover: hover) { top: 0 } }", "no name of its own"],
    [RUSH, ".stroke { :not(&) { top: 0 } }", "no name of its own"],
    [RUSH, ".stroke ~ p { top: 0 }", "can stray from .stroke"],
    [RUSH, "#over.giving p { top: 0 }", "can stray from .giving"],
    [RUSH, ".flight { top: 0 }", ".flight is used in games/catch"],
    [RUSH, ".final.shared { top: 0 }", "no name of its own"],
    [RUSH, '[data-mode="rush"] .card { top: 0 }', "no name of its own"],
    [RUSH, '[data-mode="rush"] { color: red }', "no name of its own"],
    [RUSH, '[data-mode="rush"] { @media (hover: hover) { color: red } }', "no name of its own"],
    [RUSH, '[data-game="catch"] .flight { top: 0 }', "no name of its own"],
    [RUSH, '[data-mode="journey"] .final.shared { top: 0 }', "no name of its own"],
    [CLASSIC, '[data-mode="classic"] .final.shared { top: 0 }', "no name of its own"],
    [RESULT, "#over p { top: 0 }", "Go on from it with `>`"],
    [RESULT, "#over .card { top: 0 }", "Go on from it with `>`"],
    [RUSH, ":root { --heat: red }", "no name of its own"],
    [RUSH, '[data-mode="rush"] { --space: 0 }', "--space would be inherited by screens/album"],
    [RESULT, "#over { --space: 0 }", "--space would be inherited by screens/album"],
    [RUSH, "@keyframes blow { to { top: 0 } }", "games/catch/journey uses `blow` too"],
    [RUSH, "@keyframes bob { to { top: 0 } }", "base uses `bob` too"],
    [RUSH, "@font-face { font-family: Nunito }", "@font-face is global"],
    [RUSH, '@import "../journey/map.css";', "@import is global"],
];

const ALLOWED = [
    [RUSH, ".stroke { --space: 0; animation: poke 1s; li, .card, & > i + i { top: 0 } .night & { top: 0 } }"],
    [RUSH, "#over .stroke { top: 0 }"],
    [RUSH, '[data-mode="rush"] { --ink: red; --heat: red; .flight, .final.shared { top: 0 } }'],
    [CLASSIC, ':where([data-game="catch"][data-mode="classic"]) .flight { top: 0 }'],
    [CATCH, '.burst li { top: 0 } [data-game="catch"] .final.shared { top: 0 }'],
    [`${CATCH}/lands`, ".flight li { top: 0 }"],
    [RESULT, "#over > p, #over .kicker > b { top: 0 }"],
    ["base", "li, [data-stage] { top: 0 }"],
];

let root = "";

test.beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), "styles-"));
    for (const [file, text] of Object.entries(PAGE)) write(file, text);
});

test.afterEach(() => rmSync(root, { recursive: true }));

function write(file, text) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
}

function leaksWith(folder, sheet) {
    write(`${folder}/added.css`, sheet);
    const leaks = findLeaks(root);
    rmSync(join(root, folder, "added.css"));
    return leaks;
}

test("a sheet that could reach another feature is refused, with its place and the cause", () => {
    for (const [folder, sheet, cause] of REFUSED) {
        const own = leaksWith(folder, sheet).filter((leak) => leak.includes("added.css:1:"));
        expect.soft(own.join("\n"), sheet).toContain(cause);
    }
});

test("an animation that only another feature has is refused", () => {
    expect(leaksWith(RUSH, ".stroke { animation: blow 1s }").join()).toContain("games/catch/rush uses `blow` too");
});

test("a sheet that keeps to its own feature is taken", () => {
    for (const [folder, sheet] of ALLOWED) expect.soft(leaksWith(folder, sheet), sheet).toEqual([]);
});

test("a leak fails the build", async () => {
    write(`${RUSH}/added.css`, ".trail { contain: strict }");
    const building = build({ root, configFile: false, logLevel: "silent", plugins: [styles(root)] });
    await expect(building).rejects.toThrow(".trail is used in games/catch/journey");
});
