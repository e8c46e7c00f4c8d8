import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binary } from "../binaries.ts";
import { App, expect, test } from "../desktop/app.ts";
import { ORDINARY_USER } from "../desktop/desktop.ts";
import { GAME, install, installer, remove, run } from "./deb.ts";

const DEB_BUDGET = 5_000_000;
const SHIPPED = [
    GAME,
    "/usr/lib/emoji-arcade/licences.txt",
    "/usr/share/applications/emoji-arcade.desktop",
    "/usr/share/icons/hicolor/128x128/apps/emoji-arcade.png",
    "/usr/share/icons/hicolor/scalable/apps/emoji-arcade.svg",
    "/usr/share/metainfo/games.emojiarcade.arcade.metainfo.xml",
    "/usr/share/mime/packages/games.emojiarcade.arcade.xml",
];

test("the rpm has the same files as the deb, and names its libraries", () => {
    expect(run("rpm", "--query", "--package", "--list", installer(".rpm")).split("\n")).toEqual(
        expect.arrayContaining(SHIPPED),
    );
    const requires = run("rpm", "--query", "--package", "--requires", installer(".rpm"));
    for (const library of ["libasound", "libwebkit2gtk-4.1", "libgtk-3"]) expect(requires).toContain(library);
});

test.describe("the deb", () => {
    test.use({ user: ORDINARY_USER });
    test.beforeEach(install);
    test.afterEach(remove);

    test("is within budget, well described, and depends on all that the game links", () => {
        expect(statSync(installer(".deb")).size).toBeLessThanOrEqual(DEB_BUDGET);
        expect(run("dpkg-query", "--listfiles", "emoji-arcade").split("\n")).toEqual(expect.arrayContaining(SHIPPED));
        const control = run("dpkg-deb", "--field", installer(".deb"));
        for (const field of ["Maintainer: The Emoji", "Section: games", "Description: Three", "libc6 (>= 2."]) {
            expect(control).toContain(field);
        }
        expect(run("desktop-file-validate", SHIPPED[2])).toBe("");
        expect(run("appstreamcli", "validate", "--no-net", SHIPPED[5])).toContain("successful");
        for (const credit of ["Fluent Emoji", "Nunito", "cpal v", "ring v", "wasm-bindgen v"]) {
            expect(readFileSync(SHIPPED[1], "utf8")).toContain(credit);
        }

        const soft = ["recommends", "suggests", "conflicts", "breaks", "replaces", "enhances"].map(
            (kind) => `--no-${kind}`,
        );
        const pulledIn = run("apt-cache", "depends", "--recurse", "--installed", ...soft, "emoji-arcade").split("\n");
        const libraries = run("objdump", "--private-headers", GAME).match(/(?<=NEEDED +)\S+/g);
        expect(libraries).toContain("libasound.so.2");
        for (const library of libraries) {
            const owners = run("dpkg-query", "--search", `*/${library}`).match(/^[^:]+/gm);
            expect(
                owners.filter((owner) => pulledIn.includes(owner)),
                library,
            ).not.toEqual([]);
        }
    });

    test("knows that it is a deb, and the build keeps no format's mark for the next bundle", () => {
        const markOf = (program) => readFileSync(program, "latin1").match(/(?<=__TAURI_BUNDLE_TYPE_VAR_).../g);
        expect(markOf(GAME)).toEqual(["DEB"]);
        expect(markOf(binary("../release/emoji-arcade"))).toEqual(["UNK"]);
    });

    test("is played with no emoji font, and a reinstall keeps the profile", async ({ desktop }) => {
        desktop.env.FONTCONFIG_FILE = join(desktop.home, "fonts.conf");
        const only = "<rejectfont><glob>*</glob></rejectfont><acceptfont><glob>*/DejaVuSerif.ttf</glob></acceptfont>";
        const fonts = `<dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>${desktop.home}</cachedir>`;
        writeFileSync(desktop.env.FONTCONFIG_FILE, `<fontconfig>${fonts}<selectfont>${only}</selectfont></fontconfig>`);
        expect(desktop.run("fc-list").split("\n")).toEqual([expect.stringContaining("DejaVuSerif.ttf")]);
        expect(desktop.run("fc-list", ":charset=1f353")).toBe("");

        let app = await App.launch(desktop, GAME);
        expect(statSync(`/proc/${app.pid}`).uid).not.toBe(0);
        await app.start();
        const score = await app.score();
        const pictures = await app.waitFor(() => {
            const images = [...document.querySelectorAll("[data-emoji] img")];
            return images.length && images.every((image) => image.complete)
                ? images.map((image) => image.naturalWidth)
                : null;
        });
        expect(pictures).not.toContain(0);
        await app.quit();

        remove();
        install();
        app = await App.launch(desktop, GAME);
        expect(await app.hud("best")).toBe(score);
    });

    test("has no key that reloads the page or opens an inspector", async ({ desktop }) => {
        const app = await App.launch(desktop, GAME);
        const page = () => app.evaluate(() => [performance.timeOrigin, innerWidth, innerHeight]);
        await expect.poll(() => app.size()).toEqual([1024, 720]);
        const before = await page();
        // M comes last, and shows that the keys before it have been dealt with.
        desktop.run("xdotool", "key", "F5", "ctrl+r", "ctrl+shift+r", "F12", "ctrl+shift+i", "Menu", "m");
        await expect.poll(() => app.attribute("[data-action=sound]", "aria-pressed")).toBe("false");
        await app.start();
        expect(await page()).toEqual(before);
        expect(desktop.shownWindows("Inspector")).toEqual([]);
    });
});
