import pictures from "virtual:art/main";
import { loadPortal, store } from "#portal";
import { Address, recallPlace } from "./address.ts";
import { Announcer } from "./announcer.ts";
import { dressMascot } from "./base/art/mascot.ts";
import { dropHiddenFlourishes } from "./base/art/motion.ts";
import { addPictures, fillPictures } from "./base/art/pictures.ts";
import { watchFrames } from "./base/art/shedding.ts";
import { setWorn, wornIn } from "./base/art/worn.ts";
import { Bridge, type Update } from "./base/bridge/bridge.ts";
import { type Action, PARAMETERS, type PageCommand, type View } from "./base/bridge/types.ts";
import { applyComfort, changeComfort, isOn, vibrate } from "./base/comfort.ts";
import type { Component, PageContext } from "./base/component.ts";
import { afterNextFrame, find } from "./base/dom.ts";
import { keepProportions } from "./base/fit.ts";
import { DoubleTaps } from "./base/input/double-taps.ts";
import { clickForEveryFinger } from "./base/input/fingers.ts";
import { keepFocus, keepScrollPositions } from "./base/input/place.ts";
import { routeCommands } from "./base/input/routing.ts";
import { StrayTaps } from "./base/input/stray-taps.ts";
import { Components } from "./components.ts";
import { Curtain } from "./curtain.ts";
import { GAMES } from "./games.ts";
import { LanguageLoader } from "./language.ts";
import { keepForOffline } from "./offline.ts";
import type { Connection } from "./portals/portal.ts";
import { present, presentMotion } from "./present.ts";
import { RestLoader } from "./rest-loader.ts";
import { isCrashShown, watchForCrashes } from "./screens/crash/crash.ts";
import { UIManager } from "./ui-manager.ts";

const failure = find("#failure");
failure.hidden = true;
addPictures(pictures);
keepProportions();
keepScrollPositions();
clickForEveryFinger();

const bridge = new Bridge(draw);
const { send, post, sendFile, setClock, loadMode } = bridge;
const ui = new UIManager(send);
const announcer = new Announcer();
const address = new Address(() => send({ action: "system-back" }));
const doubleTaps = new DoubleTaps();
const strayTaps = new StrayTaps(() => {
    send({ control: "primary" });
    ui.cards?.result.askToLetGo();
});
let portal: Connection | undefined;
let app: Component | undefined;
let latest: View | undefined;

function draw(update: Update): void {
    const view = rest.adapt(languages.adapt(update.view));
    if (view.screen === "over" && latest?.screen !== "over") strayTaps.raise();
    latest = view;
    if (update.hasOnlyMoved) drawMotion(view);
    else drawWhole(view);
    doubleTaps.update();
    dropHiddenFlourishes();
    watchFrames(view);
    announcer.update(view);
    update.commands.forEach(run);
}

/** This is all that most frames of play need. */
function drawMotion(view: View): void {
    presentMotion(ui, view);
    components.drawMotion(view);
}

function drawWhole(view: View): void {
    applyComfort(view.comfort);
    setWorn(view.worn);
    dressMascot(wornIn("hat"));
    keepFocus(() => {
        present(ui, view);
        components.draw(view);
        portal?.draw(view);
        if (import.meta.env.MODE === "app") app?.draw(view);
    });
    address.update(view);
}

const languages = new LanguageLoader(send);
const curtain = new Curtain(() => opened.then(() => languages.settled()));
const rest = new RestLoader(async () => {
    const engine = opened.then(() => loadMode("rest"));
    const [{ load }] = await Promise.all([import("./rest.ts"), languages.fetchWhole(), engine]);
    load(
        ui,
        context,
        () => latest,
        () => components.openJoin(),
    );
}, send);
const act = (action: Action) => () => send({ action });

function run(command: PageCommand): void {
    if (command.type === "vibrate") vibrate(command.milliseconds);
    else if (command.type === "markMissions") ui.missionMark.show(command.missions);
    else portal?.run(command.command);
}

const { query, ticket } = recallPlace();
const server = document.querySelector<HTMLMetaElement>("meta[name=server]");
// A server that serves the page puts its own word first.
const statsTag = document.querySelector<HTMLMetaElement>("meta[data-stats]");
const stats = statsTag?.dataset.stats === "true" ? new URL(statsTag.content, location.href).href : null;
const refusesTracking = "globalPrivacyControl" in navigator && navigator.globalPrivacyControl === true;
const dark = matchMedia("(prefers-color-scheme: dark)");
dark.addEventListener("change", () => send({ prefersDark: dark.matches }));
send({
    open: {
        query,
        ticket,
        server: server?.content ? new URL(server.content, location.href).href : null,
        lacksBoards: server?.dataset.boards === "false",
        stats,
        refusesTracking,
        locales: [...navigator.languages],
        prefersDark: dark.matches,
    },
});
routeCommands((action, at) => {
    if (!curtain.isUp || isCrashShown()) return;
    if (ui.isLoading && action === "confirm" && latest?.screen === "home") ui.home.play.press();
    else if (components.isReady) send({ action }, at);
}, strayTaps);
const context: PageContext = { send, post, sendFile, setClock, loadMode, ui, games: GAMES };
const components = new Components(context, rest.load, ui.updateLoading);
ui.home.modes.onTouch = (choice) => components.fetchAhead(choice);

ui.onStartButtonClick(act("start"));
ui.onRestartButtonClick(act("restart"));
ui.onRestartAdButtonClick(act("continue"));
ui.onSoundButtonClick(act("sound"));
ui.onButtonClick("music", () => changeComfort(send, { music: !isOn("music") }));
ui.onPauseButtonClick(act("pause"));
ui.onResumeButtonClick(act("resume"));
for (const action of ["home", "back", "night", "dismiss", "save-replay"] as const)
    ui.onButtonClick(action, act(action));
ui.onScreenChosen((go) => send({ go }));
ui.setupWindowEvents(
    () => send({ focus: false }),
    () => send({ focus: true }),
);

const isLinked = PARAMETERS.some((name) => new URLSearchParams(query).has(name));
const opened = bridge.open(languages.first, { isLinked, store }).then((link) => watchForCrashes(link, send));
// Whatever the first frame can do without waits for it.
const shown = curtain.raised.then(afterNextFrame);
fillPictures("[data-action=start]", shown);
void shown.then(rest.request);
if (stats && !refusesTracking)
    shown.then(() => import("./counters.ts")).then(({ load }) => load(context), console.debug);
opened.then(
    () => failure.remove(),
    (error: unknown) => {
        console.error(error);
        Object.assign(failure, { hidden: false, className: "certain" });
    },
);
if (import.meta.env.MODE === "web") {
    const loadCode = () => loadMode("portal");
    loadPortal(context, { engine: opened, loadCode, proceed: curtain.raise }, (connected) => {
        portal = connected;
    });
    // A friend's computer that is hosting will be gone by the next visit.
    if (server?.dataset.boards === "true") opened.then(keepForOffline, () => {});
} else {
    void curtain.raise();
}
if (import.meta.env.MODE === "app") {
    // Its words come with the rest.
    void Promise.all([import("./app.ts"), shown.then(rest.load)]).then(([{ load }]) => {
        app = load(context);
        send("loaded");
    });
}
