// What is played in each mode while it is measured. A load has `scenes`, each of which gets a fresh page. `begin` brings
// the page to a scene, `play` plays on for some seconds, and `progress` reads a number that grows while play goes on.
import { clearUpTo, startWith } from "../browser/arcade.ts";
import { startDuel } from "../browser/duel.ts";
import { PROFILE, sleep } from "./bench.ts";
import { cue, installDeck, release, startHeld } from "./deck.ts";
import { duelFor, tapFor } from "./finger.ts";
import { throttle } from "./meters.ts";
import { flapsOf, wandering } from "./tape.ts";

const score = ({ arcade }) => arcade.hud("score");
const timeSpent = async ({ arcade }) => -(await arcade.hud("time"));

async function framesDrawn({ page }, seconds) {
    const read = () => page.evaluate(() => [deck.frames, performance.now()]);
    const [before, start] = await read();
    await sleep(seconds * 1000);
    const [after, end] = await read();
    return { drawn: (1000 * (after - before)) / (end - start) };
}

/** A mode with a frame loop. Each scene is a seed's run from some second on. */
function taped(query, scenes, progress) {
    const begin = async (visitor, scene) => {
        await cue(visitor, query, { ...scene, from: 1000 * scene.from });
        await release(visitor);
    };
    // A bird that has crashed is still playing until it lands.
    const end = ({ page }) => page.evaluate(() => deck.skip(2000));
    return { scenes, begin, play: framesDrawn, end, progress, screen: "playing" };
}

const flights = (path, ...starts) => starts.map((from) => ({ ...flapsOf(`tests/stored/${path}.emojireplay`), from }));
const walk = (seed, from) => ({ seed, touches: wandering(seed, from + 60), from });

const CORNERS = [90, 270].flatMap((x) => [160, 480].map((y) => ({ x, y })));

/**
 * Four people at one phone play only this game of Party's, from halfway through its round on this arena. The last
 * `slowSeconds` before that are played throttled, so the page has had them to shed in.
 */
function fourThumbs(game, arena, slowSeconds = 0) {
    const begin = async (visitor, { seed }) => {
        const { arcade, page } = visitor;
        await startHeld(visitor, `game=world&mode=party&seed=${seed}v2`, async () => {
            await arcade.press("together");
            await arcade.reaches("join");
            await arcade.press("choices");
            for (const other of await page.locator(`[data-action=choose-game]:not([data-value=${game}])`).all())
                await other.tap();
            await arcade.press("dismiss");
            for (const [joined, corner] of CORNERS.entries()) {
                while ((await page.locator("[data-player]").count()) === joined) await arcade.tap(corner);
            }
        });
        const hands = CORNERS.map((centre, at) => ({ centre, spot: centre, pointerId: 1 + 2 * at }));
        const touches = hands.flatMap((hand, at) => wandering(seed + at, 220, hand)).sort((a, b) => a.at - b.at);
        await page.evaluate(`deck.load(${JSON.stringify(touches)})`);
        while ((await page.locator(`.intro [data-text=${arena}Hint]`).count()) === 0)
            await page.evaluate(() => deck.skip(3000));
        await page.evaluate((ms) => deck.skip(ms), 18_000 - 1000 * slowSeconds);
        await release(visitor);
        await throttle(visitor.devtools);
        await sleep(1000 * slowSeconds);
        await throttle(visitor.devtools, 1);
    };
    return {
        scenes: [{ seed: 1 }],
        begin,
        play: framesDrawn,
        progress: timeSpent,
        screen: "playing",
        isOursAlone: true,
    };
}

/** A mode of Catch, which is played in real time from its start. */
function tapped(scenes, prepare = (page) => startWith(page, PROFILE)) {
    const begin = async ({ arcade, page, devtools }, { query, from }) => {
        await prepare(page);
        await page.goto(`${arcade.url}?game=catch&${query}`);
        await arcade.press("start");
        await arcade.reaches("playing");
        await tapFor(devtools, from);
    };
    const play = ({ devtools }, seconds) => tapFor(devtools, seconds);
    return { scenes, begin, play, progress: score, screen: "playing" };
}

export const stages = (from, ...numbers) =>
    tapped(
        numbers.map((stage) => ({ query: `mode=journey&stage=${stage}`, from })),
        (page) => clearUpTo(page, 60),
    );

/** Two people across a phone. By its 15th second both have frenzies, and gifts fly. The other build may have no duel. */
const duel = {
    scenes: [{ from: 15 }],
    async begin({ arcade, page, devtools }, { from }) {
        await startWith(page, PROFILE);
        await arcade.open("?game=catch&mode=rush&seed=1");
        await startDuel(arcade);
        await duelFor(devtools, from);
    },
    play: ({ devtools }, seconds) => duelFor(devtools, seconds),
    progress: ({ page }) =>
        page
            .locator("[data-player]")
            .evaluateAll((all) => Math.min(...all.map(({ dataset }) => Number(dataset.value)))),
    screen: "playing",
    isOursAlone: true,
};

/** A replay in all four looks at once, from some second on. */
function watched(path, from, play = framesDrawn) {
    const position = (page) => page.locator("[name=position]");
    const begin = async ({ arcade, page }) => {
        await startWith(page, PROFILE);
        await page.addInitScript(installDeck);
        await arcade.open("");
        await arcade.press("records");
        await arcade.upload("open-replay", `tests/stored/${path}.emojireplay`);
        await arcade.press("all-looks");
        await page.locator(".cell:nth-child(4) > *").first().waitFor();
        await position(page).fill(String(from * 1000));
    };
    const progress = async ({ page }) => Number(await position(page).inputValue());
    return { scenes: [{}], begin, play, progress, screen: "replay" };
}

export const LOADS = {
    Classic: tapped([{ query: "seed=1", from: 1 }]),
    Rush: tapped([{ query: "mode=rush&seed=1", from: 1 }]),
    Duel: duel,
    Journey: stages(1, 54),
    Flap: taped("game=flap", flights("bce6017/runs/flap-platinum", 10, 35), score),
    // Rain, the dark, wind on the moon, and gusts.
    Trek: taped("game=flap&mode=trek", flights("b9fd219/replays/v2-trek", 113, 54, 64, 75), score),
    // Each begins just before a fight.
    Roam: taped("game=world", [walk(1, 11), walk(3, 5)], score),
    // Paint, Hot potato, Crown and the fruit baskets.
    Party: taped(
        "game=world&mode=party",
        [4, 1, 3, 5].map((seed) => walk(seed, 15)),
        timeSpent,
    ),
    // Every belt's arrows move, and paint changes the ground.
    "Party for four": fourThumbs("paint", "belts"),
    "Party for four, settled": fourThumbs("paint", "belts", 10),
    // It has no frame loop, so only the compositor's frames count.
    "Viewer of Catch": watched("bce6017/runs/catch-strong", 100, (_, seconds) => sleep(1000 * seconds)),
    "Viewer of Flap": watched("b9fd219/replays/v2-trek", 65),
    "Viewer of World": watched("bce6017/runs/world-2", 40),
};
