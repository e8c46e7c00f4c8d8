import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";

/** Films the page while `action` runs, into an MP4 of at most `seconds`. */
export async function film(page: Page, file: string, seconds: number, action: () => Promise<void>): Promise<void> {
    const folder = mkdtempSync(join(tmpdir(), "film-"));
    const session = await page.context().newCDPSession(page);
    const times: number[] = [];
    session.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
        writeFileSync(join(folder, `${times.length}.jpg`), data, "base64");
        times.push(metadata.timestamp ?? 0);
        session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
    });
    await session.send("Page.startScreencast", { format: "jpeg", quality: 90 });
    await action();
    await session.detach();

    const frames = times.map(
        (time, index) => `file ${index}.jpg\nduration ${Math.max(0.001, (times[index + 1] ?? time) - time)}\n`,
    );
    writeFileSync(join(folder, "frames.txt"), frames.join(""));
    const input = ["-loglevel", "error", "-y", "-f", "concat", "-i", join(folder, "frames.txt")];
    const output = [
        "-t",
        String(seconds),
        "-vf",
        "fps=30,format=yuv420p",
        "-preset",
        "veryfast",
        "-movflags",
        "+faststart",
    ];
    execFileSync("ffmpeg", [...input, ...output, file]);
    rmSync(folder, { recursive: true });
}
