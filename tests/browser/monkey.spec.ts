import { dice } from "../dice.ts";
import { MADE } from "../made-stages.ts";
import { startServer } from "../server.ts";
import { SLOW } from "../slow.ts";
import { Arcade, expect, returning, test } from "./arcade.ts";
import { LIVELY } from "./pace.ts";
import { headFor, PLACES, watchPlaces } from "./places.ts";

test.use(LIVELY);

const IS_LONG = Boolean(process.env.ENDURANCE);
const SECONDS = IS_LONG ? 600 : 25;
/** When its time is up, the long run heads for whatever it has missed. */
const MOST_LAST_TRIES = 60;
const SEED = Number(process.env.SEED ?? 1);
const KEYS = [
    ..."wasdpmneq1",
    "Space",
    "Space",
    "Enter",
    "Escape",
    "Tab",
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
];
const TYPED = [
    ...["123", "99999999999", "BCDFG", "<img src=x onerror=alert(1)>", "４２ 🍓", "-1", " "],
    ...[`Try ${MADE[0].code}.`, MADE[0].code.slice(0, -9)],
];
const FILES = [
    "tests/stored/bce6017/profiles/v1-everything.json",
    "tests/stored/version-2/profile.json",
    "LICENSE",
    ...["rush-duel", "flap-race", "party-match", "journey-made"].map(
        (name) => `tests/stored/unreleased/replays/${name}.emojireplay`,
    ),
    ...["journey", "party", "rush", "trek"].map((name) => `tests/stored/b9fd219/replays/v2-${name}.emojireplay`),
    ...["catch", "flap", "world", "online"].map((name) => `tests/stored/bce6017/replays/v1-${name}.emojireplay`),
];

/** Runs in the page. The controls that a press would reach. */
function findControls() {
    return [...document.querySelectorAll("button:enabled, input:enabled")].flatMap((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const centre = { x: x + width / 2, y: y + height / 2 };
        const isInReach = width > 0 && control.contains(document.elementFromPoint(centre.x, centre.y));
        const { action, mission, value } = control.dataset;
        const { game, mode, screen } = document.body.dataset;
        const name = [game, mode, screen, action, action === "mode" && value].join();
        const isGoal = mission !== undefined || ["missions", "swap", "wear", "follow"].includes(action);
        const isMaking = ["workshop", "new-stage", "edit", "remix", "leave"].includes(action);
        return isInReach ? [{ ...centre, action, name, isGoal, isMaking, isTyped: control.matches(".typed") }] : [];
    });
}

/** By the buttons on the screen alone. */
async function findTheWayOut({ page }) {
    const step = async () => {
        const screen = await page.getAttribute("body", "data-screen");
        const controls = await page.evaluate(findControls);
        const [way] = ["dismiss", "home", "leave", "back", "pause"].flatMap((action) =>
            controls.filter((one) => one.action === action),
        );
        if (way && screen !== "home") await page.mouse.click(way.x, way.y);
        return screen;
    };
    await expect.poll(step, { message: "there is a way home", intervals: [500] }).toBe("home");
}

/** What Chromium itself warns of when a player leaves `connecting` before the line is open. */
const HUNG_UP = "WebSocket is closed before the connection is established";

test(`a monkey finds no error and no dead end in ${SECONDS} seconds`, SLOW, async ({ page, context, complaints }) => {
    test.setTimeout((2 * SECONDS + 90) * 1000);
    const { roll, pick } = dice(SEED);
    const server = await startServer();
    // Whatever it types, it reaches no server but this one.
    await context.routeWebSocket(
        ({ port }) => Number(port) !== server.port,
        (socket) => socket.close(),
    );
    page.on("filechooser", (chooser) => chooser.setFiles(pick(FILES)));
    const arcade = new Arcade(page, server.url);

    const anywhere = () => [roll() * page.viewportSize().width, roll() * page.viewportSize().height];
    const presses = {};
    // Of three, it takes the one that it has pressed least.
    const pressAControl = async () => {
        const controls = await page.evaluate(findControls);
        if (controls.length === 0) return;
        const [control] = [1, 2, 3]
            .map(() => pick(controls))
            .sort((a, b) => (presses[a.name] ?? 0) - (presses[b.name] ?? 0));
        presses[control.name] = (presses[control.name] ?? 0) + 1;
        await page.mouse.click(control.x, control.y, { clickCount: pick([1, 1, 1, 2]) });
        if (!control.isTyped) return;
        await page.keyboard.insertText(pick(TYPED));
        await page.keyboard.press("Enter");
    };
    const pressOneThat = async (isWanted) => {
        const control = pick((await page.evaluate(findControls)).filter(isWanted));
        if (control) await page.mouse.click(control.x, control.y);
    };
    // Playing a friend's stage opens the workshop.
    const followALink = async () => {
        await page.goto(`${server.url}?made=${pick(MADE).code}`);
        await arcade.reaches("made");
        await arcade.press("start");
    };
    const moves = [
        [35, pressAControl],
        [5, () => pressOneThat(({ isGoal }) => isGoal)],
        [8, () => pressOneThat(({ isMaking }) => isMaking)],
        [20, () => page.mouse.click(...anywhere(), { button: pick(["left", "left", "left", "right"]) })],
        [
            5,
            () =>
                page.mouse
                    .down()
                    .then(() => page.mouse.move(...anywhere(), { steps: 3 }))
                    .then(() => page.mouse.up()),
        ],
        [20, () => page.keyboard.press(pick(KEYS), { delay: pick([0, 0, 120]) })],
        [3, () => page.evaluate((type) => dispatchEvent(new Event(type)), pick(["blur", "focus"]))],
        [
            3,
            () =>
                page.setViewportSize({ width: 320 + Math.floor(roll() * 600), height: 320 + Math.floor(roll() * 500) }),
        ],
        [4, () => page.waitForTimeout(roll() * 900)],
    ].flatMap(([weight, move]) => Array(weight).fill(move));

    // The wardrobe opens with a prize, which no monkey is sure to win.
    if (IS_LONG) await returning(page);
    const seen = await watchPlaces(page);
    const unseen = () => (IS_LONG ? PLACES.filter((place) => !seen.has(place)) : []);
    let count = 0;
    const romp = async (moveCount, end = Infinity) => {
        for (const last = count + moveCount; count < last && Date.now() < end; count++) await pick(moves)();
        await findTheWayOut(arcade);
    };
    try {
        await followALink();
        for (const end = Date.now() + SECONDS * 1000; Date.now() < end; ) {
            await romp(60, end);
            if (IS_LONG) await headFor(pick(unseen()) ?? pick(PLACES), arcade);
        }
        for (let tries = 0; tries < MOST_LAST_TRIES && unseen().length > 0; tries++) {
            await headFor(pick(unseen()), arcade);
            await romp(10);
        }
        expect(unseen(), "it has been everywhere").toEqual([]);
    } finally {
        console.log(`${count} moves, in ${seen.size} places: ${[...seen].sort().join(" ")}`);
        await page.close();
        await server.stop();
    }
    expect(complaints.splice(0).filter((complaint) => !complaint.includes(HUNG_UP))).toEqual([]);
});
