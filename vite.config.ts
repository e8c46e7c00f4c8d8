import { fileURLToPath } from "node:url";
import { defineConfig, type UserConfig } from "vite";
import { art } from "./tools/art.ts";
import { boot, FILE_SCRIPT } from "./tools/boot.ts";
import { brand } from "./tools/brand.ts";
import { brotli } from "./tools/brotli.ts";
import { firstWords } from "./tools/first-words.ts";
import { FLOOR, floor } from "./tools/floor.ts";
import { font } from "./tools/font.ts";
import { importLater } from "./tools/import-later.ts";
import { licences } from "./tools/licences.ts";
import { maps } from "./tools/maps.ts";
import { offline } from "./tools/offline/plugin.ts";
import { chosenPortal, PLAIN } from "./tools/portals.ts";
import { gamePreview, previews } from "./tools/previews/plugin.ts";
import { server } from "./tools/server.ts";
import { stages } from "./tools/stages.ts";
import { stats } from "./tools/stats.ts";
import { styles } from "./tools/styles/check.ts";
import { words } from "./tools/words.ts";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const portal = chosenPortal();

const MODES: Record<string, UserConfig> = {
    /** The page inside the native app. */
    app: { build: { outDir: path("dist/app") } },
    /** The web game, for the chosen portal. */
    web: {
        build: { outDir: path(portal.folder) },
        plugins: [
            importLater(path("ui/base/import-later.ts")),
            boot(path("ui"), portal),
            server(),
            portal.isServed && offline(path(".")),
            (portal.isServed || portal === PLAIN) && gamePreview(path("icons/icon.png")),
            floor(path("dist/engine/.at-floor")),
        ],
    },
    /** One classic script with the engine inside, for a web build opened from disk. It finishes dist/web. */
    file: {
        define: { "import.meta.url": "location.href" },
        build: {
            outDir: path("dist/web"),
            emptyOutDir: false,
            lib: { entry: "main.ts", formats: ["iife"], name: "arcade", fileName: () => FILE_SCRIPT },
        },
        plugins: [brotli(path("dist/web"), path("dist/brotli")), previews(path("ui"), path("dist/previews"))],
    },
};

export default defineConfig(({ mode }) => {
    const { build, plugins = [], define } = MODES[mode] ?? {};
    const { name: portalName, hasAccounts = false } = mode === "app" || mode === "file" ? PLAIN : portal;
    return {
        root: path("ui"),
        base: "./",
        define: {
            ...define,
            "import.meta.env.PORTAL": JSON.stringify(portalName),
            "import.meta.env.HAS_ACCOUNTS": hasAccounts,
        },
        plugins: [
            art(path("ui")),
            brand(path(".")),
            firstWords(path("ui")),
            font(path("dist/fonts"), path("ui/base/text")),
            licences(),
            mode !== "file" && maps(path("dist/maps"), path("dist/engine/names")),
            stages(),
            stats(),
            styles(path("ui")),
            words(path("ui"), mode === "web"),
            ...plugins,
        ],
        resolve: {
            alias: {
                "#link": path(mode === "app" ? "ui/base/bridge/native.ts" : "ui/base/bridge/web.ts"),
                "#portal": path(`ui/portals/${portalName}/load.ts`),
                "#engine": path("dist/engine"),
                "#fonts": path("dist/fonts"),
            },
        },
        preview: { host: "127.0.0.1" },
        build: {
            target: Object.entries(FLOOR).map(([browser, version]) => `${browser}${version}`),
            emptyOutDir: true,
            cssCodeSplit: true,
            // Our plugins are most of the work, so this would warn of them at every build.
            rolldownOptions: { checks: { bundlerTimings: false } },
            modulePreload: { polyfill: false },
            assetsInlineLimit: (file) => file.endsWith(".svg"),
            ...build,
        },
    };
});
