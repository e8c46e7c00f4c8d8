import pictures from "virtual:art/screens/viewer";
import { chosenLook } from "../../base/art/look.ts";
import { picture, setPicture } from "../../base/art/pictures.ts";
import type { GameId, Language, ReplayView, Scene, Transport } from "../../base/bridge/types.ts";
import { type Component, modeOf, type PageContext, type Renderer } from "../../base/component.ts";
import { create, find, onChange, onNewValue } from "../../base/dom.ts";
import { stayAwake } from "../../base/input/awake.ts";
import { LOOKS, loadLook } from "../../base/looks/loader.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { replayMarks } from "../../base/menu/replay-marks.ts";
import { formatNumber, phrase, setLabel } from "../../base/text/text.ts";
import { formatDuration } from "../../base/text/time.ts";
import { button, control } from "../../base/widgets/widgets.ts";
import "./viewer.css";

/** Shows a replay in one look, or in all four. All are drawn from the same scene, so they cannot drift apart. */
export function load({ send, post, games }: PageContext): Component {
    addAssets(pictures);
    const sender = (transport: Transport) => () => send({ transport });
    const cells = create("div", "cells");
    const [score, time, notes, factor] = [
        create("b", ""),
        create("span", "time"),
        create("span", "marks"),
        create("span", ""),
    ];
    const seek = Object.assign(create("input", ""), { type: "range", name: "position", min: "0", step: "1" });
    setLabel(seek, "position");
    seek.addEventListener("input", () => post({ transport: { seek: Math.round(seek.valueAsNumber) } }));
    const play = button("⏸️", "pause", "go", sender("playOrPause"));
    const rate = control("rate", "plain", sender("nextRate"), phrase("speed", "unseen"), factor);
    const grid = button("🎨", "allLooks", "plain captioned", sender("toggleGrid"));
    const save = button("💾", "saveReplay", "plain captioned", () => send({ action: "save-replay" }));

    const caption = create("p", "caption", picture("🎯"), phrase("score", "unseen"), score, notes, time);
    const controls = create("div", "desk", caption, seek, create("div", "choices", play, rate, grid, save));
    const screen = create("section", "screen", create("h2", "unseen", phrase("replay")), cells, controls);
    Object.assign(screen, { id: "replay", hidden: true }).dataset.on = "replay";
    find("#tools").before(screen);
    let width = 1;
    new ResizeObserver(() => {
        if (cells.clientHeight === 0) return;
        width = cells.clientWidth;
        send({ resize: width / cells.clientHeight });
    }).observe(cells);

    let renderers: Renderer[] = [];
    /** Renderers are reused, because each has observers that last as long as the page. */
    const made = new Map<string, Renderer>();
    let builds = 0;
    const build = onChange(async (game: GameId, mode: string, scene: Scene["mode"] | undefined, isGrid: boolean) => {
        const thisBuild = ++builds;
        renderers = [];
        cells.replaceChildren();
        cells.classList.toggle("grid", isGrid);
        if (!scene) return;
        // Reading this lays the screen out now. WebKit would otherwise tell the observer a frame late, with an error.
        width = cells.clientWidth || width;
        try {
            const names = isGrid ? LOOKS : [chosenLook().name];
            const [make, ...looks] = await Promise.all([
                modeOf(games, { game, mode }).loadRenderer(scene),
                ...names.map(loadLook),
            ]);
            if (thisBuild !== builds) return;
            renderers = looks.map((look, index) => {
                const key = `${scene} ${look.name} ${index}`;
                const renderer = made.get(key) ?? make(look);
                made.set(key, renderer);
                renderer.reset();
                return renderer;
            });
            for (const [index, { root }] of renderers.entries()) {
                const name = names[index] ?? "bundled";
                const cell = cells.appendChild(create("div", `cell ${game}`, root));
                cell.dataset.look = name;
                if (isGrid) cell.append(phrase(name, "pill name"));
            }
            send("loaded");
        } catch (error) {
            console.debug(error);
            if (thisBuild === builds) send("loadFailed");
        }
    });
    const resetOnCut = onChange((_cut: number) => {
        for (const renderer of renderers) renderer.reset();
    });
    const showButtons = onChange((isPlaying: boolean, percent: number, isGrid: boolean) => {
        setPicture(find("img", play), isPlaying ? "⏸️" : "▶️");
        setLabel(play, isPlaying ? "pause" : "start");
        factor.textContent = `×${percent / 100}`;
        grid.setAttribute("aria-pressed", String(isGrid));
    });
    const showFigures = onChange((points: number, seconds: number, length: number, _language: Language) => {
        const words = `${formatDuration(1000 * seconds)} / ${formatDuration(length)}`;
        [score.textContent, time.textContent] = [formatNumber(points), words];
        score.dataset.value = String(points);
        seek.setAttribute("aria-valuetext", words);
    });
    const showPosition = onChange((position: number, length: number, isHeld: boolean) => {
        seek.max = String(Math.ceil(length));
        if (!isHeld) seek.valueAsNumber = position;
        seek.style.setProperty("--filled", `${(100 * seek.valueAsNumber) / Math.max(1, length)}%`);
    });
    const showMarks = onNewValue((replay: ReplayView, _language: Language) =>
        notes.replaceChildren(...replayMarks(replay)),
    );

    return {
        draw(view) {
            const { viewer } = view.content;
            build(view.game, view.mode, viewer ? view.scene?.mode : undefined, viewer?.isGrid ?? false);
            if (!viewer) return;
            if (viewer.isPlaying) stayAwake();
            const { replay, position } = viewer;
            showMarks(replay, view.language);
            resetOnCut(viewer.cut);
            for (const renderer of renderers) renderer.draw(view);
            showButtons(viewer.isPlaying, viewer.rate, viewer.isGrid);
            showFigures(view.score, Math.floor(position / 1000), replay.length, view.language);
            // Moving the slider costs a layout and a painting, so in play it moves by about a pixel at a time.
            const step = viewer.isPlaying ? replay.length / width : 0;
            showPosition(position - (position % step || 0), replay.length, seek.matches(":active"));
        },
    };
}
