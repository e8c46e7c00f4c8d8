import type { LoadMode } from "./base/bridge/bridge.ts";
import type { Screen, View } from "./base/bridge/types.ts";
import { type Component, modeOf, type PageContext } from "./base/component.ts";
import { setWaiting } from "./base/waiting.ts";
import { DRAWN_BY, type Fetched } from "./screens.ts";

/** A piece of the page that has a component: a game, a mode, the menus, the missions or the boards. */
interface Part {
    load(context: PageContext): Component | Promise<Component>;
}

/** From these the menus are fetched ahead, so that they open later with no network. */
const RESTFUL_SCREENS: Screen[] = ["settings", "over", "boards"];
/** From these the missions are fetched ahead. Nothing waits for them there, and a result does without them. */
const BEFORE_MISSIONS: Screen[] = ["ready", "playing", ...RESTFUL_SCREENS];
/** From these the music is fetched. Nothing waits for it. */
const WITH_MUSIC: Screen[] = ["ready", "playing", "over", "map", "replay"];

/** Loads each component when it is first wanted, and hands it the views. */
export class Components {
    private readonly components = new Map<Part, Component | "loading" | "failed">();
    /** Games by their names, and modes as `game-mode`. */
    private readonly parts = new Map<string, Part>();
    private readonly fetched: Record<Fetched, Part> = {
        menus: { load: async (context) => (await this.fetchMenus()).load(context) },
        missions: { load: async (context) => (await import("./screens/missions/missions.ts")).load(context) },
        boards: {
            load: async (context) => {
                const [{ load }] = await Promise.all([
                    import("./screens/boards/component.ts"),
                    this.loadMode("boards"),
                    // It opens an entry's replay.
                    this.loadMode("menus"),
                ]);
                return load(context);
            },
        },
    };
    private latest: View | undefined;
    /** Those of the chosen game and mode, if they have come. */
    private playing: (Component | undefined)[] = [];

    constructor(
        private readonly context: PageContext,
        private readonly loadMode: LoadMode,
        private readonly showLoading: (isLoading: boolean) => void,
    ) {
        this.obtain(this.part("catch", context.games.catch));
        this.obtain(this.part("catch-classic", modeOf(context.games, { game: "catch", mode: "classic" })));
    }

    /** While this is false, a run must not start: nobody could see it. */
    get isReady(): boolean {
        return this.latest !== undefined && this.partsOfPlay().every((part) => this.components.get(part) !== "loading");
    }

    draw(view: View): void {
        // A part that failed is fetched again when it is next wanted, but not at every view of one screen.
        const hasMoved = (["game", "mode", "screen"] as const).some((key) => view[key] !== this.latest?.[key]);
        if (hasMoved)
            for (const [part, component] of this.components) if (component === "failed") this.components.delete(part);
        if (hasMoved && RESTFUL_SCREENS.includes(view.screen)) this.fetchMenus().catch(console.debug);
        if (hasMoved && WITH_MUSIC.includes(view.screen)) this.loadMode("music")?.catch(console.debug);
        const lastRun = this.latest?.content.play?.number;
        this.latest = view;
        const components = this.partsOfPlay().map((part) => this.obtain(part));
        this.playing = components;
        // A run has been restarted from its pause. A game clears the last one away as it does on the way home.
        if (lastRun !== undefined && lastRun < (view.content.play?.number ?? 0))
            for (const component of components) component?.draw({ ...view, screen: "home", scene: null, content: {} });
        this.showLoading(components.includes(undefined));
        // A replay's scene is drawn by the viewer, not by the game's component.
        for (const component of components) component?.draw(view.content.viewer ? { ...view, scene: null } : view);
        const { menus, missions, boards } = this.fetched;
        this.drawFetched(menus, view, false);
        this.drawFetched(missions, view, BEFORE_MISSIONS.includes(view.screen));
        this.drawFetched(boards, view, view.needsBoards);
        this.showWaiting();
    }

    /** For a view of a run in which nothing else has changed. */
    drawMotion(view: View): void {
        this.latest = view;
        for (const component of this.playing) component?.draw(view);
    }

    private showWaiting(): void {
        const isAwaited = [...this.components].some(([part, state]) => state === "loading" && this.isWanted(part));
        setWaiting("part", isAwaited);
    }

    private async fetchMenus(): Promise<Part> {
        const [menus] = await Promise.all([import("./menus.ts"), this.loadMode("menus")]);
        return menus;
    }

    /** Once it has been fetched, it gets every view. */
    private drawFetched(part: Part, view: View, isNear: boolean): void {
        if (isNear || this.isWanted(part) || this.components.has(part)) this.obtain(part)?.draw(view);
    }

    /** The chosen game, and its mode. */
    private partsOfPlay(): Part[] {
        if (!this.latest) return [];
        const [{ games }, { game, mode }] = [this.context, this.latest];
        return [this.part(game, games[game]), this.part(`${game}-${mode}`, modeOf(games, this.latest))];
    }

    /** The engine's code comes first, so that a component never shows a button that the engine cannot answer. */
    private part(key: string, page: Part): Part {
        const loadComponent = () => page.load(this.context);
        const part = this.parts.get(key) ?? { load: () => this.loadMode(key)?.then(loadComponent) ?? loadComponent() };
        this.parts.set(key, part);
        return part;
    }

    /** Whether the latest view needs this part. */
    private isWanted(part: Part): boolean {
        // A portal draws its own boards.
        const drawer = !this.latest || this.latest.content.portalBoards ? "page" : DRAWN_BY[this.latest.screen];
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
        const component = part.load(context);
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
            if (this.isWanted(part)) context.send("loadFailed");
        });
    }
}
