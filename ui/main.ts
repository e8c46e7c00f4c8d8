import pictures from "virtual:art/main";
import { Announcer } from "./announcer.ts";
import { addPictures, fillPictures } from "./base/art/pictures.ts";
import { Bridge } from "./base/bridge/bridge.ts";
import type { Action, View } from "./base/bridge/types.ts";
import { applyComfort } from "./base/comfort.ts";
import { find } from "./base/dom.ts";
import { routeCommands } from "./base/input/routing.ts";
import type { Stage, StageContext } from "./base/stage.ts";
import { GAMES } from "./games.ts";
import { present } from "./present.ts";
import { share } from "./result/share.ts";
import { SeatMemory } from "./seat.ts";
import { Stages } from "./stages.ts";
import { UIManager } from "./ui-manager.ts";
import { loadPortal } from "./yandex/load.ts";

addPictures(pictures);

const ui = new UIManager();
const announcer = new Announcer();
const seat = new SeatMemory();
let portal: Stage | undefined;
let latest: View | undefined;
const bridge = new Bridge((view: View) => {
    latest = view;
    applyComfort(view);
    present(ui, view);
    stages.draw(view);
    portal?.draw(view);
    announcer.update(view);
    seat.update(view);
});
const { send } = bridge;
const act = (action: Action) => () => send({ action });

const parameters = new URLSearchParams(location.search);
const server = document.querySelector<HTMLMetaElement>("meta[name=server]")?.content;
send({
    open: {
        game: parameters.get("game"),
        seed: parameters.get("seed"),
        room: parameters.get("room"),
        server: server ? new URL(server, location.href).href : null,
        locale: navigator.language,
        prefersDark: matchMedia("(prefers-color-scheme: dark)").matches,
    },
});
const linkedMode = parameters.get("mode");
if (linkedMode !== null) send({ linkedMode });
const ticket = seat.recall();
if (ticket !== undefined) send({ ticket });
routeCommands((input, at) => stages.isReady && send(input, at));
const context: StageContext = { send, post: bridge.post, sendFile: bridge.sendFile, ui, games: GAMES };
const stages = new Stages(context, ui.updateLoading);

ui.onStartButtonClick(act("start"));
ui.onRestartButtonClick(act("restart"));
ui.onRestartAdButtonClick(act("continue"));
ui.onSoundButtonClick(act("sound"));
ui.onPauseButtonClick(act("pause"));
ui.onResumeButtonClick(act("resume"));
const PLAIN: Action[] = ["home", "night", "settings", "leaders", "dismiss", "daily", "records", "save-replay"];
for (const action of [...PLAIN, "looks", "comfort", "keys", "data"] as const) ui.onButtonClick(action, act(action));
const shareButton = find<HTMLButtonElement>("[data-action=share]");
shareButton.addEventListener("click", () => latest && share(latest, GAMES, shareButton));
ui.settings.onVolume((volume) => send({ volume }));
ui.settings.onLanguage((language) => send({ language }));
ui.settings.onServer((server) => send({ server }));
ui.setupWindowEvents(
    () => send({ focus: false }),
    () => send({ focus: true }),
);
ui.home.onGameChosen((choose) => send({ choose }));
ui.home.modes.onChosen((mode) => {
    send({ mode });
    // A link names its own mode, so without this a reload would undo the choice.
    const query = new URLSearchParams(location.search);
    if (!latest || window !== window.top || !["game", "mode", "seed"].some((name) => query.has(name))) return;
    query.set("game", latest.game);
    query.set("mode", mode);
    history.replaceState(null, "", `?${query}`);
});

const opened = bridge.open();
fillPictures("#home .hero", opened);
opened.catch((error: unknown) => {
    console.error(error);
    find("#failure").hidden = false;
});
if (import.meta.env.MODE === "web") {
    loadPortal(context, opened, (connected) => {
        portal = connected;
    });
}
