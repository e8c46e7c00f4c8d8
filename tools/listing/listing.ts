// Makes the store listing's pictures and videos by playing the web build. `cargo xtask listing` runs it.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type PreviewServer, preview } from "vite";
import { LANGUAGES } from "../../ui/base/bridge/types.ts";
import { BRAND, nameIn } from "../brand.ts";
import { Camera } from "./camera.ts";
import { SCENES } from "./scenes.ts";
import { STRIPS, saveStrip, screenshotName } from "./strips.ts";
import { newPage, openHome, type Screen, Take } from "./take.ts";

const OUT = "dist/listing";
const CLIP_SECONDS = 4;
const LONGEST_VIDEO_SECONDS = 27;

const COVER: Screen = { width: 800, height: 470, scale: 1 };
const VIDEO: Screen = { width: 1280, height: 720, scale: 1 };
const PLATFORMS: Record<string, Screen> = {
    desktop: { width: 1280, height: 720, scale: 1.5 },
    mobile: { width: 360, height: 640, scale: 3 },
};

let server: PreviewServer;
let site: string;

test.beforeAll(async () => {
    for (const language of LANGUAGES) mkdirSync(`${OUT}/${language}`, { recursive: true });
    server = await preview({
        configFile: false,
        build: { outDir: "dist/web" },
        preview: { host: "127.0.0.1", port: 0 },
    });
    site = String(server.resolvedUrls?.local[0]);
});
test.afterAll(() => server.close());

test("icon", async ({ page }) => {
    await page.setViewportSize({ width: 512, height: 512 });
    // The platform rounds the corners itself.
    await page.setContent(`<body style="margin:0">${readFileSync(BRAND.icon, "utf8").replace(/ rx="112"/, "")}`);
    await page.screenshot({ path: `${OUT}/icon.png` });
});

test("texts", () => {
    for (const language of LANGUAGES) {
        const texts = { title: nameIn(language), ...JSON.parse(readFileSync(`listing/${language}.json`, "utf8")) };
        writeFileSync(`${OUT}/${language}/texts.json`, `${JSON.stringify(texts, null, 4)}\n`);
    }
});

for (const language of LANGUAGES) {
    test(`${language} cover`, async ({ browser }) => {
        const page = await newPage(browser, language, COVER);
        await openHome(page, site);
        await page.locator(`html[lang=${language}]`).waitFor();
        await page.addStyleTag({ path: "tools/listing/cover.css" });
        await page.waitForFunction(() => !document.querySelector(".hero .diorama:not([hidden]) img:not([src])"));
        await page.screenshot({ path: `${OUT}/${language}/cover.png` });
        await page.close();
    });
}

for (const [platform, screen] of Object.entries(PLATFORMS)) {
    for (const scene of SCENES) {
        test(`${platform} screenshots of ${scene.name}`, async ({ browser }) => {
            const page = await newPage(browser, "en", screen, scene);
            const take = await Take.begin(page, site, scene);
            await take.playTo(scene.moment);
            if (scene.crowd) await take.playToCrowd(scene.crowd);
            for (const language of LANGUAGES) {
                await take.speak(language);
                await page.screenshot({ path: `${OUT}/${language}/${screenshotName(platform, scene.name)}` });
            }
            await page.close();
        });
    }
}

test("the README's pictures", () => {
    for (const strip of STRIPS) saveStrip(strip, `${OUT}/en`, `${OUT}/${strip.name}.webp`);
});

for (const language of LANGUAGES) {
    test(`${language} video`, async ({ browser }) => {
        const camera = new Camera();
        try {
            for (const scene of SCENES) {
                const page = await newPage(browser, language, VIDEO, scene);
                const take = await Take.begin(page, site, scene);
                await take.playTo(scene.moment - CLIP_SECONDS / 2);
                await expect(page.locator("html")).toHaveAttribute("lang", language);
                await camera.follow(page, take.clock);
                await take.playTo(scene.moment + CLIP_SECONDS / 2);
                await page.close();
            }
            camera.save(`${OUT}/${language}/video.mp4`, LONGEST_VIDEO_SECONDS);
        } finally {
            camera.discard();
        }
    });
}
