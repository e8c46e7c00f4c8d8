import { countStamps, readSeats } from "../page-contract.ts";
import { App, expect, test } from "./app.ts";

test.use({ hasOpenGl: true });

test("World is played in the window: walk, draw, pause and finish", async ({ desktop }) => {
    const app = await App.launch(desktop);
    app.xdotool("windowsize", 480, 500);
    await expect.poll(() => app.size()).toEqual([480, 500]);
    await app.choose("world");
    await app.start();
    expect(await app.evaluate(readSeats)).toEqual(["you", "bot", "bot", "bot"]);
    await app.key("keyDown", "q");
    await app.key("keyUp", "q");
    await app.walk();
    await expect.poll(async () => (await app.evaluate(countStamps))[0]).toBeGreaterThan(1);

    await app.press("pause");
    // Until then, Finish is the one in the corner.
    await app.reaches("paused");
    await app.press("finish");
    await app.reaches("over");
    expect(await app.hud("score")).toBe(await app.hud("best"));
});
