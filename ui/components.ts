import type { Screen, View } from "./base/bridge/types.ts";
import { type Code, type Component, modeOf, type PageContext } from "./base/component.ts";
import { afterNextFrame } from "./base/dom.ts";
import { fetchWordsOf } from "./base/text/text.ts";
import { setWaiting } from "./base/waiting.ts";
import { DRAWN_BY, type Fetched, type SharedScreen } from "./screens.ts";

/** A piece of the page that has a component: a game, a mode, or one of those that are `Fetched`. */
interface Part {
    code(): Code | Promise<Code>;
    /** The keys of the engine's code for it. */
    inEngine: string[];
}

type Choice = Pick<View, "game" | "mode">;

/** From these the menus are fetched ahead, so that they open later with no network. */
const RESTFUL_SCREENS: Screen[] = ["settings", "over", "boards"];
/** From these the missions are fetched ahead. Nothing waits for them there, and a result does without them. */
const BEFORE_MISSIONS: Screen[] = ["ready", "playing", ...RESTFUL_SCREENS];
/** From these the music is fetched. Nothing waits for it. */
const WITH_MUSIC: Screen[] = ["ready", "playing", "over", "map", "replay"];
/** From these the code that hears a room is fetched. A connection waits for it. */
const BEFORE_ROOMS: Screen[] = ["friends", "connecting"];

/** Loads each component when it is first wanted, and hands it the views. */
export class Components {
    private readonly components = new Map<Part, Component | "loading" | "failed">();
    /** Games by their names, and modes as `game-mode`. */
    private readonly parts = new Map<string, Part>();
    private readonly fetched: Record<Fetched, Part> = {
        menus: { code: () => import("./menus.ts"), inEngine: ["menus"] },
        missions: { code: () => import("./screens/missions/missions.ts"), inEngine: [] },
        // They open an entry's replay, which is a menu.
        boards: { code: () => import("./screens/boards/component.ts"), inEngine: ["boards", "menus"] },
        privacy: { code: () => import("./screens/privacy/component.ts"), inEngine: ["privacy"] },
        together: { code: () => import("./together.ts"), inEngine: ["together"] },
        workshop: { code: () => import("./games/catch/journey/workshop/component.ts"), inEngine: ["workshop"] },
        editor: { code: () => import("./games/catch/journey/editor/component.ts"), inEngine: ["workshop-editor"] },
    };
    private latest: View | undefined;
    private isOpeningJoin = false;
    /** Those that draw the run, if they have come. */
    private playing: (Component | undefined)[] = [];

    constructor(
        private readonly context: PageContext,
        private readonly loadRest: () => Promise<void> | undefined,
        private readonly showLoading: (isLoading: boolean, view: View) => void,
    ) {
        for (const part of this.partsOf({ game: "catch", mode: "classic" })) this.obtain(part);
    }

    /** While this is false, a run must not start: nobody could see it. */
    get isReady(): boolean {
        return this.latest !== undefined && this.partsOfPlay().every((part) => this.components.get(part) !== "loading");
    }

    /** For a mode that is about to be chosen. */
    fetchAhead(choice: Choice): void {
        for (const part of this.partsOf(choice)) this.prefetch(part);
    }

    /** Goes there only once its code has come, so that nobody's first press is lost. */
    openJoin(): void {
        this.isOpeningJoin = true;
        this.forgetFailures();
        this.context.send("loaded");
    }

    draw(view: View): void {
        // A part that failed is fetched again when it is next wanted, but not at every view of one screen.
        const hasMoved = (["game", "mode", "screen"] as const).some((key) => view[key] !== this.latest?.[key]);
        if (hasMoved) this.forgetFailures();
        if (hasMoved) this.isOpeningJoin = false;
        if (hasMoved && BEFORE_ROOMS.includes(view.screen)) this.loadRooms();
        if (hasMoved && view.screen !== "home") void afterNextFrame().then(() => this.fetchWhatFollows(view.screen));
        const lastRun = this.latest?.content.play?.number;
        this.latest = view;
        const components = this.partsOfPlay().map((part) => this.obtain(part));
        this.playing = components;
        // A run has been restarted from its pause. A game clears the last one away as it does on the way home.
        if (lastRun !== undefined && lastRun < (view.content.play?.number ?? 0))
            for (const component of components) component?.draw({ ...view, screen: "home", scene: null, content: {} });
        // A replay's scene is drawn by the viewer, not by the game's component.
        for (const component of components) component?.draw(view.content.viewer ? { ...view, scene: null } : view);
        this.showLoading(
            components.some((component) => !component || component.isLoading),
            view,
        );
        const { boards, together, ...others } = this.fetched;
        for (const part of Object.values(others)) this.drawFetched(part, view, false);
        this.drawFetched(boards, view, view.needsBoards);
        this.drawFetched(together, view, view.table !== null);
        if (view.table) this.playing.push(this.obtain(together));
        if (this.isOpeningJoin && this.obtain(together)) {
            this.isOpeningJoin = false;
            this.context.send({ go: "join" });
        }
        this.showWaiting();
    }

    /** For a view of a run in which nothing else has changed. */
    drawMotion(view: View): void {
        this.latest = view;
        for (const component of this.playing) component?.draw(view);
    }

    private forgetFailures(): void {
        for (const [part, component] of this.components) if (component === "failed") this.components.delete(part);
    }

    private showWaiting(): void {
        const isAwaited = [...this.components].some(([part, state]) => state === "loading" && this.isWanted(part));
        setWaiting("part", isAwaited);
    }

    private loadRooms(): void {
        this.context.loadMode("world-rooms")?.catch((error: unknown) => {
            console.debug(error);
            if (this.latest?.screen === "connecting") this.context.send("loadFailed");
        });
    }

    private fetchWhatFollows(screen: Screen): void {
        if (RESTFUL_SCREENS.includes(screen)) this.prefetch(this.fetched.menus);
        if (screen === "workshop") this.prefetch(this.fetched.editor);
        if (WITH_MUSIC.includes(screen)) this.context.loadMode("music")?.catch(console.debug);
        if (BEFORE_MISSIONS.includes(screen)) this.obtain(this.fetched.missions);
    }

    private prefetch(part: Part): void {
        Promise.resolve(this.fetch(part)).catch(console.debug);
    }

    /** All that it needs comes side by side. So a component never shows a button that the engine cannot answer. */
    private fetch(part: Part): Code | Promise<Code> {
        const coming = part.code();
        if (!(coming instanceof Promise)) return coming;
        const [name] = Object.entries(this.fetched).find(([, one]) => one === part) ?? [];
        const words = Promise.resolve(this.loadRest()).then(() => name && fetchWordsOf(name));
        return Promise.all([coming, words, ...part.inEngine.map(this.context.loadMode)]).then(([fetched]) => fetched);
    }

    /** Once it has been fetched, it gets every view. */
    private drawFetched(part: Part, view: View, isNear: boolean): void {
        if (isNear || this.isWanted(part) || this.components.has(part)) this.obtain(part)?.draw(view);
    }

    private partsOfPlay(): Part[] {
        return this.latest ? this.partsOf(this.latest) : [];
    }

    /** Its game, and its mode. */
    private partsOf(choice: Choice): Part[] {
        const [{ games }, { game, mode }] = [this.context, choice];
        return [this.part(game, games[game].code), this.part(`${game}-${mode}`, modeOf(games, choice).code)];
    }

    private part(key: string, code: Part["code"]): Part {
        const part = this.parts.get(key) ?? { code, inEngine: [key] };
        this.parts.set(key, part);
        return part;
    }

    /** Whether the latest view needs this part. */
    private isWanted(part: Part): boolean {
        // A portal draws its own boards.
        const drawer =
            !this.latest || this.latest.content.portalBoards
                ? "page"
                : DRAWN_BY[this.isOpeningJoin ? "join" : (this.latest.screen as SharedScreen)];
        return (
            this.partsOfPlay().includes(part) ||
            (drawer !== "page" && drawer !== "game" && this.fetched[drawer] === part)
        );
    }

    private obtain(part: Part): Component | undefined {
        if (!this.components.has(part)) this.load(part);
        const component = this.components.get(part);
        return typeof component === "string" ? undefined : component;
    }

    private load(part: Part): void {
        const { context } = this;
        const code = this.fetch(part);
        const component = code instanceof Promise ? code.then(({ load }) => load(context)) : code.load(context);
        this.components.set(part, component instanceof Promise ? "loading" : component);
        if (!(component instanceof Promise)) return;
        const onLoaded = (loaded: Component): void => {
            this.components.set(part, loaded);
            context.ui.showWhatApplies();
            // The engine answers by sending the whole scene again, which a run in play has no need of.
            const canWait =
                part === this.fetched.missions || (part === this.fetched.boards && !this.latest?.needsBoards);
            if (!canWait || this.isWanted(part)) context.send("loaded");
            else if (this.latest) loaded.draw(this.latest);
        };
        component.then(onLoaded, (error: unknown) => {
            console.debug(error);
            this.components.set(part, "failed");
            // The engine answers by going home, which must not happen to a player who has moved on to something else.
            if (!this.isWanted(part)) return;
            // On the home it would take the failure for the game's, and choose another.
            if (this.isOpeningJoin && part === this.fetched.together) context.send({ go: "join" });
            this.isOpeningJoin = false;
            context.send("loadFailed");
        });
    }
}
