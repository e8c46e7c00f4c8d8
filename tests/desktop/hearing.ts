import { expect } from "@playwright/test";
import { loudest } from "./desktop.ts";

/** The catch peaks at 0.2, of which its fundamental averages about 0.14 over the loudest 50 ms. */
export const CATCH_LEVEL = 0.08;

/** A busy machine's sound server drops samples, and a short sound can go with them. */
export function catchUntilHeard(app, recording) {
    return expect(async () => {
        if ((await app.attribute("body", "data-screen")) === "over") await app.press("restart");
        await app.score();
        await expect.poll(() => loudest(recording(), 880), { timeout: 700 }).toBeGreaterThan(CATCH_LEVEL);
    }).toPass({ intervals: [0] });
}
