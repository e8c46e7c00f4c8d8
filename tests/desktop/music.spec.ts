import { App, expect, test } from "./app.ts";
import { loudest } from "./desktop.ts";

/** The roots of the orchard's first two bars, A2 and D2. Catch's own sounds are all higher. */
const [FIRST_BAR, SECOND_BAR] = [110, 73.4];
const BASS_LEVEL = 0.012;

test("music is heard through cpal, stops for a pause, comes back, and can be turned off alone", async ({ desktop }) => {
    await desktop.startSound();
    const recording = desktop.record();
    const app = await App.launch(desktop);
    const isSilent = () =>
        recording()
            .subarray(-24_000)
            .every((sample) => sample === 0);
    const pause = async () => {
        await app.press("pause");
        await expect.poll(isSilent).toBe(true);
        return recording().length;
    };
    await app.start();
    for (const hz of [FIRST_BAR, SECOND_BAR]) {
        await expect.poll(() => loudest(recording(), hz, 4800)).toBeGreaterThan(BASS_LEVEL);
    }

    const firstPause = await pause();
    await app.press("resume");
    await expect.poll(() => loudest(recording().subarray(firstPause), FIRST_BAR, 4800)).toBeGreaterThan(BASS_LEVEL);

    const secondPause = await pause();
    await app.press("music");
    await app.press("resume");
    await expect(async () => {
        await app.score();
        expect(loudest(recording().subarray(secondPause), 880)).toBeGreaterThan(0.08);
    }).toPass({ intervals: [0] });
    const since = recording().subarray(secondPause);
    for (const hz of [FIRST_BAR, SECOND_BAR]) expect(loudest(since, hz, 4800)).toBeLessThan(BASS_LEVEL / 2);
});
