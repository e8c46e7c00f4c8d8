import { type Browser, expect, type Page } from "@playwright/test";
import { Clock } from "./clock.ts";
import type { Move, Point, Scene } from "./players.ts";

const SPREAD_MS = 200;

export interface Screen {
    width: number;
    height: number;
    scale: number;
}

export function newPage(
    browser: Browser,
    locale: string,
    { width, height, scale }: Screen,
    scene?: Scene,
): Promise<Page> {
    return browser.newPage({
        locale,
        hasTouch: !!scene?.people,
        viewport: { width, height },
        deviceScaleFactor: scale,
    });
}

export async function openHome(page: Page, url: string): Promise<void> {
    await page.goto(url);
    await page.locator("body[data-screen=home]").waitFor();
    await page.evaluate(() => document.fonts.ready);
}

function clearStages(page: Page, count: number): Promise<unknown> {
    const stages = Object.fromEntries(Array.from({ length: count }, (_, at) => [at + 1, { stars: 1 }]));
    const profile = JSON.stringify({ version: 1, games: { "catch-journey": { stages } } });
    return page.addInitScript((text) => localStorage.setItem("emoji-arcade.profile", text), profile);
}

async function join(page: Page, people: Point[]): Promise<void> {
    await page.locator("button[data-action=together]:visible").tap();
    await page.locator("#join button[data-action=start]").waitFor();
    const size = await page.evaluate(() => ({ x: innerWidth, y: innerHeight }));
    for (const [index, { x, y }] of people.entries()) {
        await page.touchscreen.tap(x * size.x, y * size.y);
        await page.locator(`[data-player="${index + 1}"]`).waitFor();
    }
}

/** One run of a scene, which stands still between calls. */
export class Take {
    private constructor(
        private readonly page: Page,
        readonly clock: Clock,
        private readonly move: Move,
    ) {}

    static async begin(page: Page, site: string, scene: Scene): Promise<Take> {
        const clock = await Clock.install(page);
        if (scene.cleared) await clearStages(page, scene.cleared);
        await openHome(page, `${site}?${scene.query}`);
        if (scene.people) await join(page, scene.people);
        const start = page.locator("button[data-action=start]:enabled:visible");
        await start.waitFor();
        if (scene.isNight) await page.keyboard.press("KeyN");
        await page.waitForLoadState("networkidle");
        await clock.stop();
        await start.click();
        await page.locator("body:is([data-screen=playing], [data-screen=ready])").waitFor();
        return new Take(page, clock, scene.player(page, clock));
    }

    async playTo(second: number): Promise<void> {
        while (this.clock.now < 1000 * second) await this.move();
        await this.expectPlay();
    }

    /** Plays on until this many emoji are in the air, and have spread out. */
    async playToCrowd(count: number): Promise<void> {
        while ((await this.page.locator("[data-kind][data-emoji]").count()) < count) {
            await this.move();
            await this.expectPlay();
        }
        await this.clock.pass(SPREAD_MS);
    }

    /** Presses the button in Settings without opening them, and lets one frame redraw the words. */
    async speak(language: string): Promise<void> {
        await this.page.locator(`[data-language=${language}]`).dispatchEvent("click");
        await expect(async () => {
            await this.clock.pass(1);
            expect(await this.page.getAttribute("html", "lang")).toBe(language);
        }).toPass({ intervals: [100], timeout: 30_000 });
        await this.page.evaluate(() => document.fonts.ready);
        await this.clock.pass(16);
        await this.expectPlay();
    }

    /** Fails if the run has ended, so that no picture shows a menu. */
    private async expectPlay(): Promise<void> {
        expect(await this.page.getAttribute("body", "data-screen")).toBe("playing");
    }
}
