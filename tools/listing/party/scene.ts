import type { Player, Scene } from "../players.ts";

const LAPS = "DDDSSSAAWWDDDSAAAASSDDWWWWAAS";

/** Runs about Party's arena, and dashes now and then. */
const runner: Player = (page, clock) => {
    let step = 0;
    return async () => {
        const key = `Key${LAPS[step++ % LAPS.length]}`;
        await page.keyboard.down(key);
        if (step % 6 === 0) await page.keyboard.press("Space");
        await clock.pass(400);
        await page.keyboard.up(key);
    };
};

export const SCENE: Scene = { name: "party", query: "game=world&mode=party&seed=4", player: runner, moment: 30 };
