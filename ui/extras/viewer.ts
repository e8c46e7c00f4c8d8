import { chosenLook, LOOKS, loadLook } from "../art/look.ts";
import { picture, setPicture } from "../art/pictures.ts";
import type { GameId, Transport, View } from "../bridge/types.ts";
import { create, find, onChange } from "../dom.ts";
import { GAMES } from "../games.ts";
import { button } from "../menus/widgets.ts";
import type { Monitor, StageContext } from "../stage.ts";
import { formatNumber, phrase, setLabel } from "../text/text.ts";
import { clock, type Draw } from "./parts.ts";
import { marks } from "./records.ts";

/** Shows a replay on one monitor, or on four. All are drawn from the same scene, so they cannot drift apart. */
export function viewer({ send, post }: StageContext): Draw {
    const order = (transport: Transport) => () => send({ transport });
    const wall = create("div", "wall");
    const [score, time, notes, factor] = [
        create("b", ""),
        create("span", "time"),
        create("span", "marks"),
        create("span", ""),
    ];
    const seek = Object.assign(create("input", ""), { type: "range", name: "position", min: "0", step: "1" });
    setLabel(seek, "position");
    seek.addEventListener("input", () => post({ transport: { seek: Math.round(seek.valueAsNumber) } }));
    const play = button("⏸️", "pause", "go", order("playOrPause"));
    const rate = create("button", "plain", phrase("speed", "unseen"), factor);
    rate.dataset.action = "rate";
    rate.addEventListener("click", order("nextRate"));
    const grid = button("🎨", "allLooks", "plain", order("toggleGrid"));
    const save = button("💾", "saveReplay", "plain", () => send({ action: "save-replay" }));
    const back = button("⬅️", "back", "calm", () => send({ action: "back" }));

    const caption = create("p", "caption", picture("🎯"), phrase("score", "unseen"), score, notes, time);
    const desk = create("div", "desk", caption, seek, create("div", "choices", back, play, rate, grid, save));
    const screen = create("section", "screen", create("h2", "unseen", phrase("replay")), wall, desk);
    Object.assign(screen, { id: "replay", hidden: true }).dataset.on = "replay";
    find("#tools").before(screen);
    new ResizeObserver(() => wall.clientHeight && send({ resize: wall.clientWidth / wall.clientHeight })).observe(wall);

    let monitors: Monitor[] = [];
    /** A canvas is watched for as long as the page lives, so each is made once. */
    const made = new Map<string, Monitor>();
    let builds = 0;
    const build = onChange(async (game: GameId | undefined, isGrid: boolean) => {
        const mine = ++builds;
        monitors = [];
        wall.replaceChildren();
        wall.classList.toggle("grid", isGrid);
        if (!game) return;
        try {
            const names = isGrid ? LOOKS : [chosenLook().name];
            const [make, ...looks] = await Promise.all([GAMES[game].monitor(), ...names.map(loadLook)]);
            if (mine !== builds) return;
            monitors = looks.map((look, index) => {
                const key = `${game} ${look.name} ${index}`;
                const monitor = made.get(key) ?? make(look);
                made.set(key, monitor);
                monitor.forget();
                return monitor;
            });
            for (const [index, { root }] of monitors.entries()) {
                const name = names[index] ?? "bundled";
                const cell = wall.appendChild(create("div", `cell ${game}`, root));
                cell.dataset.look = name;
                if (isGrid) cell.append(phrase(name, "pill name"));
            }
            send("loaded");
        } catch (error) {
            console.debug(error);
            send("loadFailed");
        }
    });
    const forget = onChange((_cut: number) => {
        for (const monitor of monitors) monitor.forget();
    });
    const showButtons = onChange((isPlaying: boolean, percent: number, isGrid: boolean) => {
        setPicture(find("img", play), isPlaying ? "⏸️" : "▶️");
        setLabel(play, isPlaying ? "pause" : "start");
        factor.textContent = `×${percent / 100}`;
        grid.setAttribute("aria-pressed", String(isGrid));
    });
    const showFigures = onChange((points: number, words: string) => {
        [score.textContent, time.textContent] = [formatNumber(points), words];
        score.dataset.value = String(points);
        seek.setAttribute("aria-valuetext", words);
    });
    let described = "";

    return (view: View) => {
        const { viewer } = view;
        build(viewer ? view.game : undefined, viewer?.isGrid ?? false);
        if (!viewer) return;
        const { replay, position } = viewer;
        const key = JSON.stringify(replay) + view.language;
        if (key !== described) notes.replaceChildren(...marks(replay));
        described = key;
        forget(viewer.cut);
        for (const monitor of monitors) monitor.draw(view);
        showButtons(viewer.isPlaying, viewer.rate, viewer.isGrid);
        showFigures(view.score, `${clock(position)} / ${clock(replay.length)}`);
        seek.max = String(Math.ceil(replay.length));
        if (!seek.matches(":active")) seek.valueAsNumber = position;
        seek.style.setProperty("--filled", `${(100 * seek.valueAsNumber) / Math.max(1, replay.length)}%`);
    };
}
