import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Clock } from "./clock.ts";

const FRAMES_A_SECOND = 30;

/** Films pages one after another, frame by frame of their own clocks, into one silent MP4. */
export class Camera {
    private readonly folder = mkdtempSync(join(tmpdir(), "film-"));
    private frames = 0;

    /** Films the page from now until it closes. */
    async follow(page: Page, clock: Clock): Promise<void> {
        const session = await page.context().newCDPSession(page);
        clock.watch(1000 / FRAMES_A_SECOND, async () => {
            const { data } = await session.send("Page.captureScreenshot", { format: "jpeg", quality: 90 });
            writeFileSync(join(this.folder, `${this.frames++}.jpg`), data, "base64");
        });
    }

    save(file: string, longestSeconds: number): void {
        const input = ["-loglevel", "error", "-y", "-r", String(FRAMES_A_SECOND), "-i", join(this.folder, "%d.jpg")];
        const format = ["-vf", "scale=out_range=tv,format=yuv420p", "-preset", "veryfast", "-movflags", "+faststart"];
        execFileSync("ffmpeg", [...input, "-t", String(longestSeconds), ...format, file]);
    }

    discard(): void {
        rmSync(this.folder, { recursive: true });
    }
}
