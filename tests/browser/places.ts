// Every screen of the web game and the play of every mode, with a way to each. The lists are the game's own.

import { MODES } from "../../ui/base/bridge/types.ts";
import { DRAWN_BY } from "../../ui/screens.ts";
import { MADE } from "../made-stages.ts";

const ONLY_IN_THE_APP = ["hosting"];
const PATIENCE = { timeout: 4000 };
const MADE_LINK = `?made=${MADE[0].code}`;

const TWO_JOIN = ["Space", "Enter"].map((key) => ({ key, on: "#join [data-action=start]:visible" }));
const FIRST_MOVE = { key: "Space", on: "body:is([data-screen=ready], [data-screen=playing])" };

/** A way is an address and then steps. Each is a button's `data-action`, or a key with what must be there first. */
const WAYS_TO_SCREENS = {
    home: [""],
    ready: ["?game=flap", "start"],
    playing: ["?game=catch", "start"],
    paused: ["?game=catch", "start", "pause"],
    over: ["?game=world", "start", "pause", "finish"],
    map: ["?mode=journey", "map"],
    made: [MADE_LINK],
    workshop: ["?edit="],
    editor: ["?edit=", "new-stage"],
    join: ["?mode=rush", "together"],
    friends: ["?game=world", "friends"],
    connecting: ["?game=world", "online"],
    replay: ["?game=world", "start", FIRST_MOVE, "pause", "finish", "home", "records", "watch-latest"],
};

/** Any other screen is looked for behind a button of its name, on the home and on these. */
const waysTo = (screen) =>
    WAYS_TO_SCREENS[screen]
        ? [WAYS_TO_SCREENS[screen]]
        : [[], ["settings"], ["records"]].map((menus) => ["?game=catch", ...menus, screen]);

function playsOf({ game, name, hasMatch, hasMade }) {
    const [place, home] = [`${game}/${name}`, `?game=${game}&mode=${name}`];
    return [
        [place, [[home, "start", FIRST_MOVE]]],
        hasMatch && [`${place} match`, [[home, "together", ...TWO_JOIN, "start", FIRST_MOVE]]],
        hasMade && [`${place} made`, [[MADE_LINK, "start", FIRST_MOVE]]],
    ].filter(Boolean);
}

const SCREENS = Object.keys(DRAWN_BY)
    .filter((screen) => !ONLY_IN_THE_APP.includes(screen))
    .map((screen) => (screen === "boards" ? "leaders" : screen));
const WAYS = new Map([...SCREENS.map((screen) => [screen, waysTo(screen)]), ...MODES.flatMap(playsOf)]);
export const PLACES = [...WAYS.keys()];

/** Runs in the page. A screen may last for only a moment, so each is reported as it comes. */
function reportPlaces() {
    const report = () => {
        const { game, mode, screen } = document.body.dataset;
        window.notePlace(screen);
        if (screen !== "playing") return;
        const isMatch = [...document.querySelectorAll("[data-player][data-value]")].some((it) => it.checkVisibility());
        const isMade = /[?&](made|edit)=/.test(location.search);
        window.notePlace(`${game}/${mode}${isMatch ? " match" : isMade ? " made" : ""}`);
    };
    new MutationObserver(report).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
}

/** Call this before the page opens. The set that it returns grows as places are reached. */
export async function watchPlaces(page) {
    const seen = new Set();
    await page.exposeFunction("notePlace", (place) => void seen.add(place));
    await page.addInitScript(reportPlaces);
    return seen;
}

async function follow([address, ...steps], { page, url }) {
    await page.goto(url + address);
    await page.locator("body[data-screen]:not(.curtained)").waitFor({ state: "attached" });
    for (const step of steps) {
        if (step.key) {
            await page.locator(step.on).waitFor({ state: "attached", ...PATIENCE });
            await page.keyboard.press(step.key);
        } else {
            await page.locator(`button[data-action=${step}]:visible`).first().click(PATIENCE);
        }
    }
}

/** It may fail to get there, if what the player has done before has hidden a button. */
export async function headFor(place, arcade) {
    for (const way of WAYS.get(place)) {
        try {
            return await follow(way, arcade);
        } catch (error) {
            if (error.name !== "TimeoutError") throw error;
        }
    }
}
